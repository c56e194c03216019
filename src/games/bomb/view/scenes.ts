import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import { lasting } from '../../../kit/actors.js';
import { CRATER_RADIUS } from '../rules/bombs.js';
import type { BombState } from '../rules/state.js';
import { addBombs, addFatalRing } from './bombs.js';
import { addEffects } from './effects.js';
import { addBestDepth, addWalls, earth } from './ground.js';
import { LAYER } from './layers.js';
import { addGhost, addPlayer } from './players.js';
import { Shaft } from './shaft.js';

const FATAL_RING_DELAY_SECONDS = 0.2;

/** A unit is one of the game's pixels. */
export function scenes(k: Kaboom, run: RunView<BombState>): void {
  const { state } = run;
  const shaft = new Shaft(k, run);

  function setTheShaft(): void {
    shaft.aimCamera();
    k.onUpdate(() => shaft.aimCamera());
    const ground = lasting(k, 'ground', () => k.add([earth(k, state.ground, shaft), k.z(LAYER.ground)]));
    run.onCue((cue) => cue.type === 'blast' && ground.repaintCrater(cue, CRATER_RADIUS));
    if (run.best) addBestDepth(k, run.best);
    addBombs(k, state, shaft);
    addEffects(k, run, shaft);
    addWalls(k, shaft);
    state.players.forEach((player, index) =>
      player.alive ? addPlayer(k, run, shaft, index) : addGhost(k, shaft, player, index),
    );
  }

  /** The fatal ring stays, with the player's ghost inside it, so that the cause is plain. */
  function showTheEnd(): void {
    setTheShaft();
    // A run ends in the tick of a death, so its cues are still the state's.
    for (const cue of state.cues) {
      if (cue.type !== 'died' || !cue.blast) continue;
      const ring = addFatalRing(k, shaft, cue.blast);
      ring.onUpdate(() => (ring.hidden = run.sinceEnd <= FATAL_RING_DELAY_SECONDS));
    }
  }

  k.scene('play', setTheShaft);
  k.scene('won', showTheEnd);
  k.scene('over', showTheEnd);
}
