import type { Sprite } from '../../../../contract/sprite.js';
import {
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
import { BONE, GOLD, INK, RED, type Skin, SKINS, TURQUOISE } from './palette.js';

// All face right, and are drawn in hundredths of a cell.
const inHundredths = (width: number, height: number, paint: (context: Context) => void): Sprite =>
  sprite(width, height, (context) => {
    context.scale(0.01, 0.01);
    paint(context);
  });

/** One cell of body, with the head to its left. It repeats, so it is painted past both ends. */
const hide = ({ light, base, dark, mark, inlay }: Skin): Sprite =>
  inHundredths(1, 1.04, (context) => {
    fill(context, box(-80, -50, 160, 100), INK);
    fill(context, box(-80, -43, 160, 86), linear(context, 0, -43, 0, 43, dark, base, light, base, dark));
    mirrored(context, 'y', () => {
      for (const x of [-50, 50]) fill(context, `M${x - 26} 43h12v-10h8v-9h12v9h8v10h12z`, dark);
    });
    outlined(context, 'M-36 0L0-27 36 0 0 27z', mark, dark, 4);
    fill(context, 'M-16 0L0-12 16 0 0 12z', inlay);
  });

const head = ({ light, base, dark, mark }: Skin, awake: boolean): Sprite =>
  inHundredths(1.9, 1.6, (context) => {
    mirrored(context, 'y', () => outlined(context, 'M40 34Q60 62 76 56Q66 44 64 26z', BONE, INK, 4));
    const skull =
      'M-62 0C-62-40-36-62-6-60C20-58 28-42 52-38C74-34 80-18 80 0C80 18 74 34 52 38C28 42 20 58-6 60C-36 62-62 40-62 0';
    outlined(context, skull, linear(context, 0, -60, 0, 60, dark, base, light, base, dark), INK, 7);
    outlined(context, 'M-56 0L-32-17-6 0-32 17z', mark, dark, 3);
    stroke(context, 'M22 0H44', dark, 5);
    mirrored(context, 'y', () => {
      fill(context, oval(61, 15, 6, 4.5, -0.5), INK);
      outlined(context, oval(4, 33, 23, 20), awake ? BONE : base, awake ? INK : dark, 5);
      if (!awake) return stroke(context, 'M-10 32Q4 46 18 32', INK, 7);
      fill(context, oval(10, 31, 13, 12), INK);
      fill(context, oval(14, 27, 4), '#fff');
      return stroke(context, 'M-22 42Q-24 14 8 11', mark, 7);
    });
  });

/** Its quill is at the sprite's centre, so that it turns about that. */
const feather = (colour: string, tip: string, length: number): Sprite =>
  sprite(length * 2.1, length * 0.5, (context) => {
    context.scale(length / 100, length / 100);
    const vane = 'M0 0C25-10 45-20 68-17Q90-13 100 0Q90 13 68 17C45 20 25 10 0 0';
    outlined(context, vane, colour, INK, 3.5);
    context.clip(new Path2D(vane));
    fill(context, 'M66-20L78 0 66 20H110V-20z', tip);
    fill(context, box(0, 0, 100, 20), '#0003');
    stroke(context, 'M5 0H76', '#0006', 2.5);
  });

/** The tail has an eye of its own, which opens when it leads. */
const tailJewel = (awake: boolean): Sprite =>
  inHundredths(1.1, 1.1, (context) => {
    outlined(context, oval(0, 0, 40), GOLD, INK, 7);
    outlined(context, oval(0, 0, 25), awake ? BONE : TURQUOISE, '#8a5410', 4);
    fill(context, awake ? oval(6, 0, 15) : oval(-7, -8, 7), awake ? INK : '#fffa');
  });

export const TONGUE = inHundredths(2.9, 0.5, (context) =>
  stroke(context, 'M60 0H112L134-15M112 0L134 15', RED, 10),
);

export const CHEVRON = inHundredths(0.6, 0.8, (context) => stroke(context, 'M-14-26L14 0-14 26', '#fff', 14));

export const SHADOW = inHundredths(1, 1.04, (context) => {
  fill(
    context,
    box(-80, -52, 160, 104),
    linear(context, 0, -52, 0, 52, '#0000', '#000', '#000', '#000', '#0000'),
  );
});

export const JEWELS = { awake: tailJewel(true), asleep: tailJewel(false) };

export const COSTUMES = SKINS.map((skin) => ({
  glow: skin.glow,
  hide: hide(skin),
  awake: head(skin, true),
  asleep: head(skin, false),
  plumes: [feather(skin.plumes[0], skin.plumes[1], 1.35), feather(skin.base, skin.light, 1.35)],
  fin: feather(skin.dark, skin.plumes[0], 0.95),
}));

export type Costume = (typeof COSTUMES)[number];
