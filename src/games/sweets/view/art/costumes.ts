import { type Context, fill, linear, mirrored, outlined, oval, stroke } from '../../../../kit/paint.js';

// On Sweetly's own field. An outfit's pieces are in the order in which she earns them, and wings complete every one.

const INK = '#5b2b45';
const GOLD = '#ffd34d';

type Piece = (context: Context) => void;

function dots(context: Context, colour: string, radius: number, ...places: [number, number][]): void {
  for (const [x, y] of places) outlined(context, oval(x, y, radius), colour, INK, 1);
}

const QUEEN: Piece[] = [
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

const WIZARD: Piece[] = [
  (context) => {
    outlined(context, oval(0, -55, 66, 12), '#4b3bc4', INK, 3);
    outlined(context, 'M-36-58Q-24-98 12-97Q44-98 58-76Q38-86 28-80L36-58Q0-48-36-58', '#6a58f0', INK, 3);
    stroke(context, 'M-33-61Q0-51 33-61', GOLD, 7);
    dots(context, GOLD, 4, [-8, -78], [12, -86], [59, -75]);
  },
  (context) =>
    mirrored(context, 'x', () => {
      fill(context, oval(24, -12, 19), '#9fe4ff44');
      stroke(context, oval(24, -12, 19), '#c98a10', 4.5);
      stroke(context, 'M0-16L5-14M43-16L60-24', '#c98a10', 4);
    }),
  (context) => {
    outlined(context, 'M24 48L48 44 62 86 38 92z', '#6a58f0', INK, 3);
    outlined(context, 'M-52 34Q0 50 52 34L50 50Q0 66-50 50z', '#6a58f0', INK, 3);
    stroke(context, 'M-32 42v11M-10 45v11M12 45v11M34 42v11M34 66l18-4M38 80l18-4', GOLD, 6);
  },
];

const PIRATE: Piece[] = [
  (context) => {
    const hat = 'M-70-52Q-48-60-40-80Q0-108 40-80Q48-60 70-52Q0-38-70-52';
    outlined(context, hat, '#33265a', INK, 3);
    stroke(context, hat, GOLD, 3);
    stroke(context, 'M-14-58L14-74M14-58L-14-74', '#fff', 5);
    dots(context, '#fff', 9, [0, -73]);
    dots(context, INK, 1.5, [-3.5, -74], [3.5, -74]);
  },
  (context) => {
    stroke(context, 'M-30-50L24-18 58-6', INK, 4);
    outlined(context, 'M8-26H41Q43 3 24 3T8-26', '#33265a', INK, 2);
    stroke(context, oval(-62, 4, 9), '#ffb62e', 4);
  },
  (context) => {
    outlined(context, 'M-50 38Q0 52 50 38L48 54Q0 68-48 54zM-44 50L-66 82-48 78-38 88z', '#e8304f', INK, 3);
    outlined(context, 'M-11 44H11V62H-11z', GOLD, INK, 2.5);
    stroke(context, 'M-3 53H3', INK, 6);
  },
];

export const OUTFITS = [QUEEN, WIZARD, PIRATE];

export function paintCostume(context: Context, outfit: number, pieces: number): void {
  for (const paint of OUTFITS[outfit].slice(0, pieces)) paint(context);
}

/** They go behind her, on a field half as large again. */
export function paintWings(context: Context): void {
  mirrored(context, 'x', () => {
    const wing = 'M10 0Q40-70 92-62Q104-20 50 4Q88 14 76 46Q40 56 10 0';
    outlined(context, wing, linear(context, 20, 0, 96, -20, '#fff', '#9fe4ff', '#ffb3da'), '#fff', 2);
    stroke(context, 'M30-8Q54-40 80-50M34 10Q52 28 66 36', '#fff', 2.5);
  });
}
