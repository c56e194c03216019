import type { Sprite } from '../../../../contract/sprite.js';
import { approach } from '../../../../kit/motion.js';
import { BLAZE_CHAIN } from '../../rules/freefall/blast.js';
import { OPENING_TICKS } from '../../rules/freefall/hazards.js';
import type { Miner } from '../../rules/freefall/state.js';
import { DISCS, UP } from '../fire.js';
import { LAYER } from '../layers.js';
import { chainTint, FLAME, MINER, RELIC_PICTURES } from './art.js';
import type { StageSet } from './set.js';

const HERO_SIZE = 17;
const MOODS = { gem: 'happy', relic: 'thrilled', hurt: 'hurt' } as const;

function poseOf({ grounded, diving, x, vx, vy }: Miner): Sprite {
  if (grounded) return vx && x % 16 < 8 ? MINER.striding : MINER.standing;
  return diving ? MINER.diving : vy < 0.6 ? MINER.rising : MINER.falling;
}

export function addMiner({ k, run, shaft, cave, placeOf }: StageSet): void {
  const { state } = run;
  const { miner } = state;
  const actor = k.add([
    k.painted(MINER.falling),
    k.pos(),
    k.scale(),
    k.rotate(0),
    k.opacity(),
    k.z(LAYER.players),
  ]);
  const pictureNow = run.own.hero?.reacting(k, run, MOODS, HERO_SIZE);
  let facing = 1;
  let squash = 0;
  let beam = -UP;
  /** The degrees of a somersault that are still to turn. */
  let spin = 0;

  run.onCue(({ type }) => {
    if (type === 'stomp' || type === 'landed' || type === 'bounced') squash = 0.45;
    if (type === 'stomp' && state.stomps % 3 === 0 && !run.calm) spin = 360;
  });

  actor.onUpdate(() => {
    const { x, y } = placeOf(miner);
    if (miner.vx) facing = Math.sign(miner.vx);
    // A host's picture may have words on it.
    actor.flipX = !pictureNow && facing < 0;
    squash = approach(squash, miner.diving ? -0.25 : 0, 14, k.dt());
    beam = approach(beam, -UP - facing * (miner.grounded ? 1.1 : 0.2) - miner.vx * 0.25, 9, k.dt());
    spin = miner.diving ? 0 : Math.max(0, spin - k.dt() * 900);
    actor.angle = miner.daze ? 16 * Math.sin(miner.daze / 4) : miner.vx * 7 - spin * facing;
    actor.picture = pictureNow?.() ?? poseOf(miner);
    actor.pos = shaft.snap({ x, y: y - 1 + squash * 7 });
    actor.scaleTo(1 + squash, 1 - squash);
    actor.opacity =
      state.tick > OPENING_TICKS && state.tick < miner.safeUntil && state.tick % 22 < 9 ? 0.4 : 1;
    if (state.outcome === 'over') {
      actor.angle = Math.min(90, run.sinceEnd * 400) * -facing;
      actor.opacity = 1;
    }
    cave.lights.push(
      { x, y, radius: 75, colour: 0xffe0b0, strength: 1.1 },
      { x: x + facing * 4, y: y - 5, radius: 125, colour: 0xfff0b8, strength: 1.3, beam },
    );
    const isAblaze = state.chain >= BLAZE_CHAIN;
    if ((isAblaze || miner.diving) && !state.outcome && k.dt())
      run.particles.emit(x, y, {
        sprite: DISCS[isAblaze ? 8 : 3],
        count: 1,
        speed: 30,
        seconds: 0.3,
        endScale: 0.1,
        gravity: -500,
        glow: true,
        alpha: 0.5,
        tints: [chainTint(state.chain)],
        upright: true,
      });
  });

  actor.onDraw(() => {
    for (let star = 0; miner.daze && star < 3; star++)
      k.drawPainted(FLAME, { pos: k.vec2(8 * Math.sin(miner.daze / 5 + star * 2), -12), scale: 0.6 });
    if (state.relics.includes('bounce') && miner.bounceWait <= 0)
      k.drawPainted(RELIC_PICTURES.bounce, { pos: k.vec2(0, 9), scale: 0.6 });
  });
}
