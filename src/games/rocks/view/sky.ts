import type { Kaboom } from '../../../contract/kaboom.js';
import type { OwnArt } from '../../../contract/own-art.js';
import type { Batch } from '../../../contract/swarm.js';
import { times } from '../../../core/times.js';
import { halo } from '../../../kit/lights.js';
import { mix, smooth } from '../../../kit/motion.js';
import { fill, linear, oval, radial, square, stroke } from '../../../kit/paint.js';
import { blend } from './colours.js';
import { LAYER } from './layers.js';
import { scatter } from './scatter.js';

/**
 * Each wave's sky: the grid's colour, a second for the clouds, and a planet's x, y and size as shares of the frame.
 * None is red or pink, which would hide a raider.
 */
const SKIES = [
  [0x2a8cff, 0x00c8a0, 0.42, 0.5, 0.75],
  [0x6a6cff, 0x20a0ff, -0.3, -0.3, 0.4],
  [0x8850ff, 0x5838d8, 0.3, -0.42, 0.7],
  [0x20c8d8, 0x2850ff, -0.45, 0.35, 1],
  [0x78a838, 0x188868, 0.1, 0.1, 0.45],
  [0xd89848, 0x208c98, 0, 0.95, 1.5],
  [0x3858ff, 0x7840ff, 0.5, -0.1, 0.9],
  [0xb88040, 0x2858b0, -0.35, -0.5, 1.2],
  [0xb8c0ff, 0x7890c0, 0, 0, 0.8],
];
const SHIFT_TICKS = 120;
/** All on the field is drawn in light, which a lighter sky would drown. */
const LIGHTEST = 0.22;

const anywhere = scatter(0);
const STARS = times(90, () => ({ x: anywhere(), y: anywhere(), depth: (0.7 + 0.6 * anywhere()) ** 2 }));
const PUFFS = times(90, (at) => [
  at * 1.4 - 63,
  30 * Math.sin(at / 11) + 60 * anywhere(),
  20 + 32 * anywhere(),
]);
const BANDS = times(26, () => [200 * anywhere(), 8 + 14 * anywhere()]);
const STAR = halo(8);
const CLOUD = square(150, (context) => {
  for (const [x, y, radius] of PUFFS)
    fill(context, oval(x, y, radius), radial(context, x, y, radius, '#ffffff1c', '#ffffff0c', '#fff0'));
});
const PLANET = square(360, (context) => {
  const air = radial(context, 0, 0, 100, ...times(8, () => '#fff'), '#fff5', '#fff1', '#fff0');
  fill(context, oval(0, 0, 100), air);
  context.save();
  context.clip(oval(0, 0, 80));
  fill(context, oval(0, 0, 80), '#ccc');
  for (const [y, width] of BANDS) stroke(context, `M-90 ${y}q90 30 180 0`, '#00000024', width);
  context.restore();
  context.globalCompositeOperation = 'source-atop';
  fill(context, oval(0, 0, 100), linear(context, -62, -62, 40, 40, '#0000', '#0008', '#000d', '#000'));
});

/** Adds what lies far behind the field. `since` is the ticks since `wave`, counted from 0, began. Gives the grid's colour. */
export function addSky(
  k: Kaboom,
  own: OwnArt,
  now: () => { wave: number; since: number; calm: boolean },
): () => number {
  let gridColour = 0;
  function draw(batch: Batch): void {
    const { wave, since, calm } = now();
    const [before, after] = [Math.max(0, wave - 1), wave].map((at) => SKIES[at % SKIES.length]);
    const share = smooth(since / SHIFT_TICKS);
    const [near, far] = [0, 1].map((at) => blend(before[at], after[at], share));
    gridColour = near;
    if (own.backdrop) return;
    const [x, y, size] = [2, 3, 4].map((at) => mix(before[at], after[at], calm ? Math.round(share) : share));
    const [width, height] = [k.width(), k.height()];
    const span = Math.sqrt(width * height);
    const time = calm ? 0 : k.time();
    const scale = Math.max(width, height) / 110;
    // The clouds would stain a host's colour.
    if (!own.field) {
      batch.sprite(CLOUD, 0, 0, { scale, angle: time / 90 - 0.5, tint: near, alpha: 0.5, glow: true });
      batch.sprite(CLOUD, 0, 0, { scale, angle: 0.9 - time / 70, tint: far, alpha: 0.3, glow: true });
    }
    for (const star of STARS) {
      const across = ((star.x + 0.5 + (time * star.depth) / 200) % 1) - 0.5;
      batch.sprite(STAR, across * width, star.y * height, {
        scale: star.depth,
        alpha: star.depth,
        glow: true,
      });
    }
    const fade = calm && wave ? Math.abs(2 * share - 1) : 1;
    const look = { scale: (size * span) / 300, angle: Math.atan2(y, x) - 0.3, tint: far, alpha: 0.8 * fade };
    batch.sprite(PLANET, x * width, y * height, look);
  }
  own.addScenery?.(k, LIGHTEST);
  k.add([k.pos(k.center()), k.fixed(), k.z(LAYER.sky), k.swarm(draw)]);
  return () => gridColour;
}
