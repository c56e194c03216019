import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import { FIELD, type RocksState } from '../rules/state.js';
import { TICKS_BETWEEN_WAVES } from '../rules/step.js';
import { addRocks, addSaucer, addShip, addShots, addSpawnMark } from './bodies.js';
import { addEffects } from './effects.js';
import { Field } from './field.js';

export function sceneFor({ outcome, rocks }: RocksState): string {
  if (outcome) return 'over';
  return rocks.length ? 'play' : 'between-waves';
}

export function scenes(k: Kaboom, run: RunView<RocksState>): void {
  const field = new Field(k, run);

  function addField(): void {
    field.add();
    addSaucer(field);
    addEffects(field);
  }

  function addPlayer(): void {
    addShots(field);
    addShip(field);
    addSpawnMark(field);
  }

  k.scene('play', () => {
    addField();
    addRocks(field);
    addPlayer();
  });

  k.scene('between-waves', () => {
    addField();
    addPlayer();
    // The empty field swells with light, and sinks again as the next wave comes.
    k.onDraw(() => {
      const swell = Math.sin((Math.PI * run.state.clearTicks) / TICKS_BETWEEN_WAVES);
      field.light(FIELD / 2, FIELD / 2, FIELD * swell, field.beams.rock.colour);
    });
  });

  k.scene('over', () => {
    addField();
    addRocks(field);
  });
}
