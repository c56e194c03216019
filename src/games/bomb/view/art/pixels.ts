import type { Sprite } from '../../../../contract/sprite.js';
import { cssColour } from '../../../../core/css-colour.js';
import { paintLettering } from '../../../../kit/lettering.js';
import { sprite } from '../../../../kit/paint.js';

export const INK = 0x140c20;

/** A colour as 0xRRGGBB, or nothing for a clear pixel. */
type Pixel = number | false | undefined;

/** The letters of every drawing. */
const PALETTE: Record<string, number> = {
  W: 0xffffff,
  w: 0xc4c8e0,
  g: 0x7c80a4,
  d: 0x403c60,
  K: INK,
  Y: 0xffd83a,
  y: 0xe8921c,
  L: 0xfff8c8,
  S: 0xffc8a0,
  h: 0xc8581e,
  R: 0xf83c48,
  r: 0xa81838,
  C: 0x5cf4f0,
  c: 0x1ca0d0,
  B: 0x3c64e8,
  b: 0x6a3c28,
  P: 0xff8ce0,
  p: 0xc838b8,
  V: 0x8cff30,
  v: 0x38a818,
};

/** `colourAt` is given each pixel's centre, from the sprite's own. An edge lies round all that it colours. */
export function pixels(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => Pixel,
  edge?: number,
): Sprite {
  return sprite(width + 2, height + 2, (context) => {
    // Whole pixels of the screen, or a seam would show between the game's at most sizes.
    const { a: scaleX, d: scaleY, e: middleX, f: middleY } = context.getTransform();
    const column = (x: number): number => Math.round(middleX + x * scaleX);
    const row = (y: number): number => Math.round(middleY + y * scaleY);
    const at = (x: number, y: number): Pixel =>
      Math.abs(x) < width / 2 && Math.abs(y) < height / 2 && colourAt(x, y);
    context.resetTransform();
    for (let y = -height / 2 - 0.5; y < height / 2 + 1; y++) {
      for (let x = -width / 2 - 0.5; x < width / 2 + 1; x++) {
        const colour =
          at(x, y) || (edge && (at(x - 1, y) || at(x + 1, y) || at(x, y - 1) || at(x, y + 1)) && edge);
        if (!colour) continue;
        const [left, top] = [column(x - 0.5), row(y - 0.5)];
        context.fillStyle = cssColour(colour);
        context.fillRect(left, top, column(x + 0.5) - left, row(y + 0.5) - top);
      }
    }
  });
}

/** Rows of the palette's letters, split by white space. The first is the widest, and a dot is clear. */
export function drawing(letters: string, edge = INK): Sprite {
  const rows = letters.split(/\s+/);
  const [width, height] = [rows[0].length, rows.length];
  return pixels(width, height, (x, y) => PALETTE[rows[y + height / 2 - 0.5][x + width / 2 - 0.5]], edge);
}

/** A drawing whose rows stop at the middle column, and are mirrored from there. */
export const symmetric = (letters: string, edge?: number): Sprite =>
  drawing(
    letters.replace(/\S+/g, (row) => row + [...row].reverse().slice(1).join('')),
    edge,
  );

export const disc = (radius: number): Sprite =>
  pixels(2 * radius, 2 * radius, (x, y) => Math.hypot(x, y) < radius && 0xffffff);

/** A ball that is lit from the upper left. */
export function ball(radius: number, [edge, shade, base, sheen]: number[]): Sprite {
  const colourAt = (x: number, y: number): Pixel => {
    const fromLight = Math.hypot(x / radius + 0.38, y / radius + 0.42);
    if (Math.hypot(x, y) > radius) return false;
    return fromLight < 0.24 ? 0xffffff : fromLight < 0.52 ? sheen : fromLight < 1.1 ? base : shade;
  };
  return pixels(2 * radius, 2 * radius, colourAt, edge);
}

/** The same number from 0 to 1 for the same place, so that a repaint changes nothing. */
export function noise(x: number, y: number): number {
  const mixed = Math.imul(x * 7919 + y * 104729 + 12345, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 8) / 0x1000000;
}

/** Words in the reader's language, which the game's own digits can't spell. Long ones are squeezed to `widest`. */
export function label(text: string, size: number, colour = '#fff', widest = size * text.length): Sprite {
  return sprite(widest + size, size * 1.6, (context) => {
    // Browsers round or refuse very small font sizes, so the words are set large and scaled down.
    context.scale(size / 100, size / 100);
    paintLettering(context, text, {
      font: '800 100px ui-monospace, Menlo, monospace',
      baseline: 35,
      edge: cssColour(INK),
      edgeWidth: 34,
      colour,
      widest: (widest * 100) / size,
    });
  });
}
