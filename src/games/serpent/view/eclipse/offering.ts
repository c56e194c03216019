import type { Kaboom } from '../../../../contract/kaboom.js';
import type { Batch, Burst } from '../../../../contract/swarm.js';
import { clamp, mix, overshoot, smooth } from '../../../../kit/motion.js';
import { type EclipseCue, SIZE } from '../../rules/eclipse/state.js';
import { MOON_SKIN, SUN_SKIN } from '../art/palette.js';
import { hide } from '../art/serpent.js';
import { HALO, RIPPLE, SPARK } from '../art/shared.js';
import { LAYER } from '../layers.js';
import { Ribbon } from '../ribbon.js';
import { Spine, vertebra } from '../spine.js';
import { FLAME, pictureOf, TILE } from './art.js';
import type { Run } from './court.js';
import { drawFigures } from './figures.js';
import { SUN_IN_SKY as sun } from './sky.js';

const BURNING_HIDE = hide(SUN_SKIN, MOON_SKIN);
const FIRE: Burst = {
  sprite: FLAME,
  count: 4,
  speed: 4,
  seconds: 0.6,
  gravity: -7,
  scale: 0.8,
  endScale: 0.1,
  upright: true,
  tints: [0xff8a1e, 0xffb020, 0xfff8d0],
};
/** In seconds. Each captive rises a `stagger` after the one before it, as its note sounds. */
const OFFERING = { stagger: 0.04, flight: 0.55, lasts: 1.9 };

const ribbon = new Ribbon();

/** The ring turns to gold and burns away like a fuse, and its captives fly up into the sun. */
export function addOffering(k: Kaboom, run: Run, cue: Extract<EclipseCue, { type: 'offered' }>): void {
  const { rim, inside, captives, count, points, multiplier } = cue;
  const since = k.time();
  const stride = { leader: 'head', vacated: null, ticks: 0, ticksLeft: 0 } as const;
  const spine = new Spine({ leader: 'head', body: [rim[rim.length - 1], ...rim], stride });
  const [x, y] = (['x', 'y'] as const).map(
    (axis) => rim.reduce((sum, cell) => sum + cell[axis], 0) / rim.length,
  );
  const burnSeconds = 0.3 + captives.length * OFFERING.stagger;
  spine.glide(0);
  if (count && !run.calm) {
    k.shake(Math.min(0.03 * count, 0.3));
    run.particles.emit(x, y, { sprite: RIPPLE, count: 1, speed: 0, seconds: 0.7, endScale: 2 + count / 2 });
    run.particles.emit(x, y, {
      ...FIRE,
      sprite: SPARK,
      count: 6 * count,
      speed: 6 + count,
      seconds: 1,
      gravity: 4,
    });
  }

  function drawRing(batch: Batch, age: number): void {
    const alpha = clamp(2 - age / burnSeconds);
    if (count)
      batch.sprite(HALO, x, y, { scale: 2 + count / 3, tint: 0xff9020, alpha: alpha / 3, glow: true });
    for (const cell of count ? inside : []) batch.sprite(TILE, cell.x, cell.y, { tint: 0xffd840, alpha });
    spine.length = rim.length * clamp(1.25 - age / burnSeconds);
    if (!spine.length) return;
    const fuse = spine.at(spine.length, vertebra());
    ribbon.layAlong(spine, () => 1);
    ribbon.draw(batch, () => BURNING_HIDE, { tint: count ? 0xffffff : 0x908888 }, 0);
    batch.sprite(FLAME, fuse.x, fuse.y, { tint: 0xfff8d0, scale: count ? 1.3 : 0 });
    if (k.dt()) run.particles.emit(fuse.x, fuse.y, count ? FIRE : { ...FIRE, tints: [0x908888] });
  }

  function drawCaptives(batch: Batch, age: number): void {
    captives.forEach((captive, at) => {
      const risen = smooth((age - 0.1 - at * OFFERING.stagger) / OFFERING.flight);
      const flown = run.calm ? 0 : risen * risen;
      const picture = pictureOf(run.own, captive.kind, 'afraid');
      const look = { scale: (1 - risen) * (1 + 2.5 * risen), angle: 6 * flown };
      batch.sprite(picture, mix(captive.x, sun.x, flown), mix(captive.y, sun.y, flown), look);
    });
  }

  function drawPoints(batch: Batch, age: number): void {
    // It waits for the captives to be out of the way.
    const size = overshoot((age - burnSeconds) * 4) * (0.8 + Math.min(count, 10) / 16);
    const alpha = clamp(4 * (OFFERING.lasts - age));
    const [across, down] = [clamp(x, 3, SIZE - 4), clamp(y, 1, SIZE - 2) - age / 3];
    drawFigures(batch, `+${points}`, across, down, { scale: size, alpha, tint: 0xffe060 });
    drawFigures(batch, `${count}²×${multiplier}`, across, down + size, { scale: size * 0.55, alpha });
  }

  const offering = k.add([
    k.swarm((batch) => {
      const age = k.time() - since;
      drawRing(batch, age);
      drawCaptives(batch, age);
      if (count) drawPoints(batch, age);
    }),
    k.z(LAYER.markers),
    k.timer(),
  ]);
  offering.wait(OFFERING.lasts, () => offering.destroy());
}
