import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Burst } from '../../../contract/swarm.js';
import type { Vector } from '../../../core/motion.js';
import { lasting } from '../../../kit/actors.js';
import { stratumAt } from '../rules/ground.js';
import type { BombState } from '../rules/state.js';
import { CHUNK, FIREBALL, PLAYER_TINTS, SMOKE, SPARK } from './art/sprites.js';
import { lookOf } from './art/strata.js';
import { LAYER } from './layers.js';
import type { Shaft } from './shaft.js';

const FIREBALL_FRAME_SECONDS = 0.055;
const FIRST_HOLLOW_FRAME = 3;
const SECONDS_BETWEEN_FLASHES = 0.34;

const UP = -Math.PI / 2;
const DUST: Burst = { sprite: SPARK, count: 5, speed: 30, seconds: 0.35, angle: UP, spread: 3 };
const REMAINS: Burst = { sprite: CHUNK, count: 24, speed: 110, seconds: 1.3, gravity: 160 };
const FUMES: Burst = { sprite: SMOKE, count: 9, speed: 70, seconds: 0.9, drag: 3, gravity: -25, alpha: 0.5 };
const CLODS: Burst = {
  sprite: CHUNK,
  count: 34,
  speed: 170,
  seconds: 0.85,
  gravity: 300,
  angle: UP,
  spread: 3.4,
};
const EMBERS: Burst = { sprite: SPARK, count: 16, speed: 200, seconds: 0.45, drag: 3 };

/** The picture's answer to each thing that happens. */
export function addEffects(k: Kaboom, run: RunView<BombState>, shaft: Shaft): void {
  const fireballs = lasting(k, 'fireballs', () => k.add([{ flashedAt: -Infinity }, k.z(LAYER.fireballs)]));
  const emit = (x: number, y: number, burst: Burst, tints: number[]): void =>
    run.particles.emit(x, y, { ...burst, tints, upright: true });
  k.add([k.swarm((batch) => run.particles.draw(batch)), k.z(LAYER.particles)]);

  function addFireball(centre: Vector, firstFrame: number): void {
    const fireball = fireballs.add([k.painted(FIREBALL[firstFrame]), k.pos(shaft.snap(centre)), k.timer()]);
    const seconds = (FIREBALL.length - firstFrame) * FIREBALL_FRAME_SECONDS;
    const show = (frame: number): unknown =>
      (fireball.picture = FIREBALL[Math.floor(frame)] ?? fireball.picture);
    fireball.tween(firstFrame, FIREBALL.length, seconds, show).onEnd(() => fireball.destroy());
  }

  function blast({ x, y }: Vector): void {
    const { shades, speck } = lookOf(stratumAt(y + 10));
    // In a chain most blasts skip to their hollow flames, so that nothing large flashes over 3 times a second.
    const flashes = k.time() - fireballs.flashedAt > SECONDS_BETWEEN_FLASHES;
    addFireball({ x, y }, flashes ? 0 : FIRST_HOLLOW_FRAME);
    if (flashes) {
      fireballs.flashedAt = k.time();
      k.shake(2);
    }
    emit(x, y, FUMES, [0x8c84a0, 0x5c5470]);
    emit(x, y + 6, CLODS, [...shades, speck]);
    emit(x, y, EMBERS, [0xffe68a, 0xff8a2a]);
  }

  run.onCue((cue) => {
    if (cue.type === 'blast') {
      blast(cue);
    } else if (cue.type === 'landed' || cue.type === 'jumped') {
      const { x, y } = cue.player;
      emit(x, y + 4, DUST, [lookOf(stratumAt(y)).shades[3]]);
    } else if (cue.type === 'died') {
      const { player } = cue;
      emit(player.x, player.y, REMAINS, [PLAYER_TINTS[run.state.players.indexOf(player)], 0xffffff]);
    }
  });
}
