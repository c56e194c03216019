import type { Random } from '../../../../core/random.js';
import type { Sprite } from '../../../../contract/sprite.js';
import {
  apart,
  around,
  box,
  type Context,
  fill,
  outlined,
  oval,
  radial,
  sprite,
  stroke,
} from '../../../../kit/paint.js';
import { GOLD, INK, TURQUOISE } from './palette.js';

export const WALL_CELLS = 1;

function paintFlagstones(context: Context, cols: number, rows: number, random: Random): void {
  fill(context, box(0, 0, cols, rows), '#101b27');
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) {
      const lightness = 15 + ((x + y) % 2) * 1.8 + random.between(0, 1.3);
      context.fillStyle = `hsl(${random.between(198, 208)} 33% ${lightness}%)`;
      context.fillRect(x + 0.03, y + 0.03, 0.94, 0.94);
      context.fillStyle = '#ffffff07';
      context.fillRect(x + 0.03, y + 0.03, 0.94, 0.08);
    }
  }
  for (let crack = 0; crack < (cols * rows) / 45; crack++) {
    const bend = (): string => `l${random.between(-0.3, 0.3)} ${random.between(0.1, 0.3)}`;
    stroke(
      context,
      `M${random.between(0, cols)} ${random.integer(0, rows - 1)}${bend()}${bend()}${bend()}`,
      '#0b141e90',
      0.05,
    );
  }
}

/** A calendar stone, cut into the floor so faintly that nothing on it looks like a thing to eat or dodge. */
function paintSunStone(context: Context, radius: number): void {
  context.scale(radius / 100, radius / 100);
  fill(context, oval(0, 0, 100), '#3f8f8c12');
  const carve = (path: string | Path2D): void => {
    stroke(context, path, '#06101a70', 1.7);
    stroke(context, path, '#7fd8c830', 0.8);
  };
  for (const ring of [100, 96, 68, 64, 46, 24]) carve(oval(0, 0, ring));
  around(context, 8, () => carve('M-17-66L0-94 17-66M-8-68L0-82 8-68'));
  around(context, 20, () => carve('M-5-50V-60H5V-53H-1V-56'));
  around(context, 4, () => carve('M14-20L20-34 34-20 20-14M-4-25L0-42 4-25'));
  carve('M-15-5Q-9-12-3-5M3-5Q9-12 15-5M-9 9Q0 17 9 9');
  context.rotate(Math.PI / 8);
  around(context, 8, () => carve('M-7-68V-78H-3V-86H3V-78H7V-68'));
}

/** One side of the wall, from the origin rightward, with the court below it. */
function paintWall(context: Context, length: number, random: Random): void {
  for (let blur = 1; blur <= 4; blur++) fill(context, box(0, 0, length, blur * 0.14), '#02060c26');
  for (let tuft = 0; tuft < length / 3; tuft++) {
    const x = random.between(0.5, length - 0.5);
    for (let leaf = 0; leaf < 4; leaf++) {
      fill(
        context,
        oval(x + random.between(-0.4, 0.4), 0.05, random.between(0.12, 0.34), 0.08, random.between(0.7, 2.4)),
        '#1f6b52a0',
      );
    }
  }
  fill(context, box(0, -1, length, 1), '#123c44');
  const frets = Math.round(length / 1.5);
  apart(context, () => {
    context.scale(length / frets / 12, 1 / 8);
    for (let fret = 0; fret < frets; fret++) {
      const x = fret * 12;
      fill(
        context,
        `M${x} -1h1.5v-1.5h1.5v-1.5h1.5v-2h7v4h-3.5v-2h2v-.8h-3.7v3.800z`,
        fret % 2 ? '#d9a238' : '#2cb3ad',
      );
    }
  });
  fill(context, box(0, -1, length, 0.12), '#6f5a3c');
  fill(context, box(0, -0.15, length, 0.15), '#c9a15a');
}

function paintBrazier(context: Context): void {
  outlined(context, box(-0.5, -0.5, 1, 1), '#8b6b3a', INK, 0.04);
  fill(context, box(-0.4, -0.4, 0.8, 0.8), TURQUOISE);
  outlined(context, oval(0, 0, 0.34), '#5a1c0c', GOLD, 0.08);
}

/** The floor and its wall, as one picture centred on the field. */
export function court(cols: number, rows: number, newRandom: () => Random): Sprite {
  const [halfX, halfY] = [cols / 2, rows / 2];
  return sprite(cols + 2 * WALL_CELLS, rows + 2 * WALL_CELLS, (context) => {
    // A fresh stream each time, so that a resize paints the same stones.
    const random = newRandom();
    const floor = box(-halfX, -halfY, cols, rows);
    apart(context, () => {
      context.translate(-halfX, -halfY);
      paintFlagstones(context, cols, rows, random);
    });
    apart(context, () => paintSunStone(context, Math.min(halfX, halfY, 14) * 0.86));
    fill(
      context,
      floor,
      radial(context, 0, 0, Math.hypot(halfX, halfY), '#6fc4d81c', '#2a5a8008', '#03061266'),
    );
    around(context, 4, (side) => {
      const [along, out] = side % 2 ? [halfY, halfX] : [halfX, halfY];
      context.translate(-along, -out);
      fill(context, box(0, 0, 9, 9), radial(context, 0, 0, 9, '#ff9a3c48', '#ff8a3018', '#ff8a3000'));
      paintWall(context, along * 2, random);
      context.translate(-0.5, -0.5);
      paintBrazier(context);
    });
  });
}
