import type { Sprite } from '../../../../contract/sprite.js';
import { halo, ring, twinkle } from '../../../../kit/lights.js';
import { around, fill, mirrored, outlined, oval, radial, square, stroke } from '../../../../kit/paint.js';
import { BRONZE, GOLD, INK, PALE_GOLD, RED, TURQUOISE } from './palette.js';

export const sunOf = (size: number): Sprite =>
  square(size, (context) => {
    around(context, 8, () => outlined(context, 'M-19-48L0-90 19-48z', '#ff9a26', INK, 6));
    outlined(context, oval(0, 0, 52), radial(context, -12, -16, 70, '#fff', '#ffdc40', '#ffa81f'), BRONZE, 5);
    mirrored(context, 'x', () => fill(context, oval(18, -8, 7.5), BRONZE));
    stroke(context, 'M-17 16Q0 32 17 16', BRONZE, 8);
  });

/** Black blades of obsidian, edged in red. */
export const SPIKES = square(1.5, (context) => {
  const blades = 'M-52 62L-88-30-34 14-40-66-10-8 6-90 24-4 62-62 44 20 90-4 54 62z';
  stroke(context, blades, '#fff', 24);
  outlined(context, blades, INK, RED, 4);
  fill(context, 'M6-90L4 56-10-8zM62-62L24 56V-4zM-88-30L-30 56-52 62z', '#62587a');
});

/** Where something that hurts is about to be. */
export const WARNING = square(1.1, (context) => {
  fill(context, 'M-76-76H76V76H-76z', '#ff3b3030');
  around(context, 4, () => stroke(context, 'M-76-36V-76H-36', RED, 16));
  stroke(context, 'M0-40V8M0 40v1', INK, 20);
});

/** The rays of the fifth sun, which turn behind its face. */
export const SUN_RAYS = square(17, (context) => {
  around(context, 16, (ray) => {
    if (ray % 2) outlined(context, 'M-7-45V-70H-3.5V-78H3.5V-70H7V-45z', TURQUOISE, INK, 0.8);
    else outlined(context, 'M-18-45L0-97 18-45z', radial(context, 0, 0, 97, RED, GOLD, PALE_GOLD), INK, 0.8);
  });
  outlined(context, oval(0, 0, 54), radial(context, 0, 0, 54, '#fff', PALE_GOLD, GOLD), BRONZE, 1);
});

export const HALO = halo(4);
export const SPARK = twinkle(0.8);
export const RIPPLE = ring(3);
export const SHARD = square(0.6, (context) => fill(context, 'M-80 50L90 0-50-60z', '#fff'));
