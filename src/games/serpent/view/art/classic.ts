import type { ItemKind } from '../../rules/state.js';
import type { Sprite } from '../../../../contract/sprite.js';
import { halo, ring, twinkle } from '../../../../kit/lights.js';
import {
  around,
  fill,
  linear,
  mirrored,
  outlined,
  oval,
  radial,
  square,
  stroke,
} from '../../../../kit/paint.js';
import { BONE, GOLD, INK, PALE_GOLD, RED, TURQUOISE } from './palette.js';

const sun = square(1.8, (context) => {
  around(context, 8, () => outlined(context, 'M-19-48L0-90 19-48z', '#ff9a26', INK, 6));
  outlined(context, oval(0, 0, 50), radial(context, -12, -16, 70, PALE_GOLD, GOLD, '#ee9a1f'), '#7a3c08', 5);
  mirrored(context, 'x', () => fill(context, oval(18, -8, 7.5), '#7a3c08'));
  stroke(context, 'M-17 16Q0 32 17 16', '#7a3c08', 8);
});

const gemstone = square(1.45, (context) => {
  outlined(context, 'M-44-62H44L82-16 0 84-82-16z', '#1aa9c4', INK, 9);
  fill(context, 'M-44-62L-30-16H-82zM44-62L30-16H0z', '#6ff0e8');
  fill(context, 'M-44-62H44L30-16H-30z', '#c8fff8');
  fill(context, 'M-30-16H30L0 84z', TURQUOISE);
  fill(context, 'M30-16H82L0 84z', '#12739e');
});

const heart = square(1.35, (context) => {
  const shape = 'M0-38C14-80 82-74 82-20C82 20 36 48 0 82C-36 48-82 20-82-20C-82-74-14-80 0-38';
  outlined(context, shape, radial(context, -30, -34, 130, '#ff8a78', RED, '#a3172e'), INK, 10);
  stroke(context, 'M-58-22Q-56-46-34-46', '#fffc', 12);
});

export const ITEMS: Record<ItemKind, { sprite: Sprite; light: number }> = {
  sun: { sprite: sun, light: 0xffc040 },
  gemstone: { sprite: gemstone, light: 0x50f0e8 },
  heart: { sprite: heart, light: 0xff6a5c },
};

/** Blades of obsidian, with a pale edge to stand out from the dark floor. */
export const OBSTACLE = square(1.6, (context) => {
  const blades = 'M-62 58L-72-14-36 4-4-86 30-8 68-36 62 58z';
  stroke(context, blades, INK, 26);
  outlined(context, blades, linear(context, -50, -60, 50, 60, '#b79af0', '#5a3aa0', '#24134a'), '#eadcff', 8);
  fill(context, 'M-4-86L30-8 14 58H-8zM68-36L62 58H38z', '#0e0820');
  stroke(context, 'M-8-58L-26 4M-60 4L-52 36', '#f0e6ffb0', 6);
});

export const WARNING = square(1.3, (context) => {
  fill(context, 'M-70-70H70V70H-70z', '#b06aff55');
  around(context, 4, () => stroke(context, 'M-76-34V-76H-34', '#e2c4ff', 17));
  stroke(context, 'M-34-30L34 30M34-30L-34 30', '#fff', 16);
});

/** Points right, from the edge of the view toward an item beyond it. */
export const MARKER = square(2.4, (context) => {
  outlined(context, 'M40-38L86 0 40 38z', BONE, INK, 5);
  outlined(context, oval(0, 0, 52), '#0c1220', BONE, 5);
});

export const FLAME = square(1.5, (context) => {
  fill(
    context,
    'M0-92C14-50 48-30 46 10C44 44 22 56 0 56S-46 44-46 10C-46-14-30-22-26-46-14-38-4-56 0-92',
    '#ff7a26',
  );
  fill(context, 'M2-42C10-16 28-6 27 20 26 40 12 48 0 48S-26 40-26 22C-26 0-4-10 2-42', PALE_GOLD);
});

/** The fifth sun is two sprites, so that its rays can turn behind its face. */
export const SUN_RAYS = square(17, (context) => {
  around(context, 16, (ray) => {
    if (ray % 2) outlined(context, 'M-7-55V-70H-3.5V-78H3.5V-70H7V-55z', TURQUOISE, INK, 0.8);
    else
      outlined(
        context,
        'M-15-55L0-97 15-55z',
        linear(context, 0, -55, 0, -97, '#f4622c', GOLD, PALE_GOLD),
        INK,
        0.8,
      );
  });
});

export const SUN_FACE = square(9, (context) => {
  outlined(context, oval(0, 0, 96), '#d9841c', '#7a3c08', 2);
  around(context, 20, (glyph) =>
    outlined(context, 'M-8-90H8V-74H-8z', glyph % 2 ? TURQUOISE : RED, '#7a3c08', 1.5),
  );
  outlined(context, oval(0, 0, 66), radial(context, 0, -10, 80, '#fffbe6', PALE_GOLD, GOLD), '#7a3c08', 2.5);
  mirrored(context, 'x', () => {
    stroke(context, 'M14-8Q27-24 40-8', '#7a3c08', 5);
    fill(context, oval(42, 14, 9), '#f4622c88');
  });
  stroke(context, 'M-22 24Q0 46 22 24', '#7a3c08', 5);
  outlined(context, 'M0-54L10-42 0-30-10-42z', TURQUOISE, '#7a3c08', 1.5);
});

export const HALO = halo(4);
export const SPARK = twinkle(0.8);
export const RIPPLE = ring(3);
export const SHARD = square(0.6, (context) => fill(context, 'M-80 50L90 0-50-60z', '#fff'));
