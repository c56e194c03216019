import { collide } from './collisions.js';
import { beginWave } from './rocks.js';
import { awaitSaucer, pilotSaucer } from './saucer.js';
import { fly, respawn } from './ship.js';
import { drift, type RocksState } from './state.js';

export const TICKS_BETWEEN_WAVES = 110;

export function step(state: RocksState, input: number): void {
  if (state.ship) fly(state, state.ship, input);
  else respawn(state);
  if (state.saucer) pilotSaucer(state, state.saucer);
  else awaitSaucer(state);

  if (state.ship) drift(state.ship);
  if (state.saucer) drift(state.saucer);
  for (const shot of state.shots) drift(shot);
  for (const rock of state.rocks) {
    drift(rock);
    rock.angle += rock.spin;
  }
  collide(state);
  if (state.shots.length) state.shots = state.shots.filter((shot) => --shot.ticksLeft > 0);

  if (state.lives === 0) {
    state.outcome = 'over';
  } else if (!state.rocks.length && ++state.clearTicks >= TICKS_BETWEEN_WAVES) {
    state.wave++;
    beginWave(state);
    state.cues.push({ type: 'wave' });
  }
}
