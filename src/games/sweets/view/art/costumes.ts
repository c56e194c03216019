import type { OwnPicture } from '../../../../contract/own-art.js';
import {
  apart,
  type Context,
  fill,
  linear,
  mirrored,
  outlined,
  oval,
  stroke,
} from '../../../../kit/paint.js';

// On Sweetly's own field. An outfit's pieces are in the order in which she earns them, and wings complete every one.

export const INK = '#5b2b45';
export const GOLD = '#ffd34d';

export type Outfit = ((context: Context) => void)[];

export function dots(context: Context, colour: string, radius: number, ...places: [number, number][]): void {
  for (const [x, y] of places) outlined(context, oval(x, y, radius), colour, INK, 1);
}

export const QUEEN: Outfit = [
  (context) => {
    outlined(context, 'M-30-58Q-34-92 0-90T30-58z', '#d3185f', INK, 3);
    outlined(
      context,
      'M-36-52L-46-88-22-70 0-94 22-70 46-88 36-52Q0-42-36-52',
      linear(context, 0, -90, 0, -46, '#fff29a', '#ffb62e'),
      INK,
      3,
    );
    dots(context, '#22c3ff', 5, [0, -60], [-46, -88], [46, -88], [0, -93]);
    dots(context, '#ff3d94', 4, [-21, -59], [21, -59]);
  },
  (context) =>
    mirrored(context, 'x', () => {
      const heart = 'M25 7Q2-8 5-22Q12-36 25-24Q38-36 45-22Q48-8 25 7';
      fill(context, heart, '#ff3d9444');
      stroke(context, `${heart}M0-19H5M45-20L60-26`, '#e0157a', 4.5);
    }),
  (context) => {
    outlined(
      context,
      'M-50 42Q0 54 50 42L74 66Q60 78 48 70Q38 84 24 74Q12 86 0 76Q-12 86-24 74Q-38 84-48 70Q-60 78-74 66z',
      '#ff9dc8',
      INK,
      3,
    );
    stroke(context, 'M-38 52L-48 68M-18 55L-24 72M0 56V74M18 55L24 72M38 52L48 68', '#fff', 3);
  },
];

/** A hat fits any picture. What is cut to her face and waist lies at the feet of a host's hero, as trophies. */
const TROPHIES = [
  [1, 0, 0],
  [0.4, -72, 86],
  [0.36, 70, 60],
];

export function paintCostume(context: Context, outfit: Outfit, pieces: number, own?: OwnPicture): void {
  outfit.slice(0, pieces).forEach((paint, at) => {
    const [scale, x, y] = TROPHIES[own ? at : 0];
    apart(context, () => {
      context.transform(scale, 0, 0, scale, x, y);
      paint(context);
    });
  });
}

/** They go behind her, on a field half as large again. */
export function paintWings(context: Context): void {
  mirrored(context, 'x', () => {
    const wing = 'M10 0Q40-70 92-62Q104-20 50 4Q88 14 76 46Q40 56 10 0';
    outlined(context, wing, linear(context, 20, 0, 96, -20, '#fff', '#9fe4ff', '#ffb3da'), '#fff', 2);
    stroke(context, 'M30-8Q54-40 80-50M34 10Q52 28 66 36', '#fff', 2.5);
  });
}
