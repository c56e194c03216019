import type { OwnArt } from '../../../../contract/own-art.js';
import type { Sprite } from '../../../../contract/sprite.js';
import { Random } from '../../../../core/random.js';
import {
  apart,
  around,
  box,
  type Context,
  fill,
  linear,
  outlined,
  oval,
  sprite,
  square,
  stroke,
} from '../../../../kit/paint.js';
import { INK, STONE } from './palette.js';

/** How far the pyramid's steps reach beyond the floor, in cells. */
export const STEPS_CELLS = 2.2;
const STEPS = ['#6e5644', '#94785c', '#b89c78'];
const TILE_GLYPHS = [
  'M-.25.25V-.25H.25V.1H-.05V-.05',
  'M-.28.2h.14V0h.14v-.2h.14v.2h.14',
  'M0-.28L.28 0 0 .28-.28 0zM0 0h.01',
];

/** A groove, lit from the top left. */
function carve(context: Context, path: string | Path2D, width: number): void {
  apart(context, () => {
    // A shadow's offset is in pixels, and isn't turned with the path.
    const { a, b } = context.getTransform();
    context.shadowOffsetX = context.shadowOffsetY = Math.hypot(a, b) * width;
    context.shadowColor = '#fff';
    stroke(context, path, '#7a4c2880', width);
  });
}

function paintFlagstones(context: Context, cols: number, rows: number, random: Random): void {
  fill(context, box(0, 0, cols, rows), '#b8966c');
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) {
      const lightness = 78 + ((x + y) % 2) * 5 + random.between(0, 3);
      context.fillStyle = `hsl(${random.between(34, 42)} 46% ${lightness}%)`;
      context.fillRect(x + 0.02, y + 0.02, 0.96, 0.96);
      context.fillStyle = '#fff5';
      context.fillRect(x + 0.02, y + 0.02, 0.96, 0.06);
      const isOffTheStone = Math.hypot(x + 0.5 - cols / 2, y + 0.5 - rows / 2) > Math.min(cols, rows) / 2;
      if (!isOffTheStone || !random.chance(0.3)) continue;
      apart(context, () => {
        context.translate(x + 0.5, y + 0.5);
        carve(context, random.pick(TILE_GLYPHS), 0.05);
      });
    }
  }
}

/** A calendar stone with the last of its paint, too faint for anything on it to look like a thing to eat or dodge. */
function paintSunStone(context: Context, radius: number): void {
  context.scale(radius / 100, radius / 100);
  const relief = (path: string | Path2D, paint: string): void => {
    fill(context, path, paint);
    carve(context, path, 0.9);
  };
  relief(oval(0, 0, 100), '#d8803028');
  relief(oval(0, 0, 95), '#fff2');
  around(context, 8, () => {
    relief('M-17-66L0-94 17-66z', '#f0902048');
    context.rotate(Math.PI / 8);
    relief('M-8-68V-78H-4V-87H4V-78H8V-68z', '#10b0a848');
  });
  relief(oval(0, 0, 66), '#10b0a838');
  around(context, 20, () => carve(context, 'M-5-51V-61H5V-54H-1V-57', 0.9));
  relief(oval(0, 0, 46), '#f4e4c480');
  around(context, 4, () => relief('M14-20L20-34 34-20 20-14zM-5-25L0-42 5-25z', '#e0603040'));
  relief(oval(0, 0, 24), '#ffc03030');
  relief('M0-18L18 0 0 18-18 0z', '#10b0a828');
}

function paintFloor(context: Context, cols: number, rows: number): void {
  const [halfX, halfY] = [cols / 2, rows / 2];
  apart(context, () => {
    context.translate(-halfX, -halfY);
    // A fresh stream each time, so that a resize paints the same stones.
    paintFlagstones(context, cols, rows, new Random('court', 'decoration'));
  });
  apart(context, () => paintSunStone(context, Math.min(halfX, halfY, 14) * 0.92));
  const sunlight = ['#fff6c050', '#fff6c000', '#fff6c038', '#fff6c000', '#70302820'];
  fill(context, box(-halfX, -halfY, cols, rows), linear(context, -halfX, -halfY, halfX, halfY, ...sunlight));
}

/**
 * The top of the pyramid, as one picture centred on the floor. `paintWall` paints one side, from the origin rightward,
 * with the floor below it.
 */
export function court(
  cols: number,
  rows: number,
  paintWall: (context: Context, length: number) => void,
  own: OwnArt,
): Sprite {
  const [halfX, halfY] = [cols / 2, rows / 2];
  const grown = (by: number): string => box(-halfX - by, -halfY - by, cols + 2 * by, rows + 2 * by);
  return sprite(cols + 2 * STEPS_CELLS, rows + 2 * STEPS_CELLS, (context) => {
    STEPS.forEach((stone, step) =>
      outlined(context, grown(STEPS_CELLS - 0.1 - step * 0.4), stone, '#20100860', 0.1),
    );
    if (own.paintFloor) own.paintFloor(context, cols, rows, STONE);
    else paintFloor(context, cols, rows);
    fill(context, `M${-halfX} ${-halfY}h${cols}v.3H${0.22 - halfX}V${halfY}h-.22z`, '#40183838');
    around(context, 4, (side) => {
      const [along, out] = side % 2 ? [halfY, halfX] : [halfX, halfY];
      context.translate(-along, -out);
      paintWall(context, along * 2);
    });
  });
}

/** A jungle leaf in pale green, to be tinted. Its stalk is at the sprite's centre, so that it sways about that. */
export const FROND = square(7, (context) => {
  for (let x = 72; x > 0; x -= 11) {
    const spread = 26 - Math.abs(x - 28) / 3;
    for (const side of [spread, -spread])
      outlined(
        context,
        `M${x} 0q2 ${side} 24 ${side}q-4 ${-side * 0.8}-24 ${-side}`,
        side > 0 ? '#9c9' : '#efc',
        INK,
        0.7,
      );
  }
  stroke(context, 'M0 0H92', '#efc', 2);
});
