import type { Sprite } from '../../../../contract/sprite.js';
import {
  apart,
  box,
  type Context,
  fill,
  linear,
  mirrored,
  outlined,
  oval,
  sprite,
  stroke,
} from '../../../../kit/paint.js';
import { BONE, INK, MOON_SKIN, type Skin, TURQUOISE } from './palette.js';

// All face right, and are drawn in hundredths of a cell.
const inHundredths = (width: number, height: number, paint: (context: Context) => void): Sprite =>
  sprite(width, height, (context) => {
    context.scale(0.01, 0.01);
    paint(context);
  });

/** The body's width in cells, with its fringe. */
export const HIDE_CELLS = 1.2;

/** One cell of body, set with a jewel. It repeats, so it is painted past both ends. */
export const hide = ({ light, base, dark, plume }: Skin, jewel: Skin): Sprite =>
  inHundredths(1, HIDE_CELLS, (context) => {
    mirrored(context, 'y', () => {
      for (const x of [-25, 25]) outlined(context, oval(x, 38, 20, 17), plume, INK, 4);
    });
    fill(context, box(-80, -46, 160, 92), INK);
    fill(context, box(-80, -40, 160, 80), linear(context, 0, -40, 0, 40, dark, base, light, base, dark));
    mirrored(context, 'y', () => {
      for (const x of [-50, 50]) fill(context, `M${x - 28} 40h10v-10h10v-11h16v11h10v10h10z`, dark);
    });
    outlined(context, 'M-32 0L0-26 32 0 0 26z', jewel.base, dark, 5);
    fill(context, 'M-32 0L0-26V0z', jewel.light);
    fill(context, 'M32 0L0 26V0z', jewel.dark);
  });

const face = ({ light, base, dark, plume }: Skin, isAwake: boolean): Sprite =>
  inHundredths(1.9, 1.6, (context) => {
    mirrored(context, 'y', () => outlined(context, 'M34 36Q54 66 74 58Q62 46 62 28z', BONE, INK, 4));
    const skull =
      'M-58 0C-58-42-34-62-6-60C20-58 28-44 50-40C72-36 78-18 78 0C78 18 72 36 50 40C28 44 20 58-6 60C-34 62-58 42-58 0';
    outlined(context, skull, linear(context, 0, -60, 0, 60, dark, base, light, base, dark), INK, 6);
    outlined(context, 'M-52 0L-34-15-16 0-34 15z', TURQUOISE, INK, 3);
    mirrored(context, 'y', () => {
      stroke(context, 'M52 24Q66 22 62 11', INK, 7);
      outlined(context, oval(6, 30, 24, 22), isAwake ? '#fff' : base, isAwake ? INK : dark, 4);
      stroke(context, 'M-20 46Q-28 12 0 6', plume, 8);
      if (!isAwake) return stroke(context, 'M4 16Q22 30 4 44', INK, 7);
      fill(context, oval(13, 28, 14), INK);
      return fill(context, oval(17, 23, 5), '#fff');
    });
  });

const plumes = ({ plume, light }: Skin): Sprite =>
  inHundredths(2.5, 2.5, (context) => {
    for (const row of [0, 1, 2]) {
      mirrored(context, 'y', () =>
        apart(context, () => {
          context.rotate(1.55 + row * 0.46);
          outlined(context, 'M20 0Q74-40 118 0Q74 40 20 0', row % 2 ? TURQUOISE : plume, INK, 4);
          fill(context, 'M88-15L114 0 88 15 96 0z', light);
        }),
      );
    }
  });

const crescent = inHundredths(2.5, 2.5, (context) => {
  const shape = 'M34-96A102 102 0 1 0 34 96A112 112 0 0 1-10 0A112 112 0 0 1 34-96';
  outlined(context, shape, linear(context, -100, 0, 40, 0, MOON_SKIN.plume, '#9db4ff', '#fff'), INK, 5);
  context.setLineDash([0, 30]);
  stroke(context, 'M-20-78A80 80 0 0 0-20 78', '#fff', 11);
});

/** The pictures of one end. */
export interface Head {
  awake: Sprite;
  asleep: Sprite;
  crest: Sprite;
}

export const headOf = (skin: Skin, crest = plumes(skin)): Head => ({
  awake: face(skin, true),
  asleep: face(skin, false),
  crest,
});

export const MOON_HEAD = headOf(MOON_SKIN, crescent);

export const TONGUE = inHundredths(2.9, 0.5, (context) =>
  stroke(context, 'M60 0H112L134-15M112 0L134 15', '#e0407c', 10),
);

export const CHEVRON = inHundredths(0.7, 0.9, (context) => {
  stroke(context, 'M-14-26L14 0-14 26', INK, 26);
  stroke(context, 'M-14-26L14 0-14 26', '#fff', 14);
});

export const SHADOW = inHundredths(1, 1, (context) =>
  fill(context, box(-80, -50, 160, 100), linear(context, 0, -50, 0, 50, '#0000', INK, INK, INK, '#0000')),
);
