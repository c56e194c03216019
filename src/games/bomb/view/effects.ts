import type { Burst } from '../../../contract/swarm.js';
import { CRATER_RADIUS } from '../rules/bombs.js';
import { stratumAt } from '../rules/ground.js';
import { PLAYER_TINTS } from './art/sprites.js';
import { lookOf } from './art/strata.js';
import { addFire, CHUNK, SPARK, UP } from './fire.js';
import type { StageSet } from './set.js';

const DUST: Burst = { sprite: SPARK, count: 5, speed: 30, seconds: 0.35, angle: UP, spread: 3 };
const REMAINS: Burst = { sprite: CHUNK, count: 24, speed: 110, seconds: 1.3, gravity: 160 };

/** The picture's answer to each thing that happens. */
export function addEffects({ k, run, cave }: StageSet): void {
  const ignite = addFire(k, run, cave);
  const emit = (x: number, y: number, burst: Burst, tints: number[]): void =>
    run.particles.emit(x, y, { ...burst, tints, upright: true });

  run.onCue((cue) => {
    if (cue.type === 'blast') {
      cave.scorch(cue, CRATER_RADIUS);
      ignite(cue, CRATER_RADIUS - 4, lookOf(stratumAt(cue.y + 10)).shades);
    } else if (cue.type === 'landed' || cue.type === 'jumped') {
      const { x, y } = cue.player;
      emit(x, y + 4, DUST, [lookOf(stratumAt(y)).shades[4]]);
    } else if (cue.type === 'died') {
      const { player } = cue;
      const tint = run.own.hero?.colour ?? PLAYER_TINTS[run.state.players.indexOf(player)];
      emit(player.x, player.y, REMAINS, [tint, 0xffffff]);
    }
  });
}
