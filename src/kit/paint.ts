import { TURN } from '../core/angles.js';
import type { Sprite } from '../contract/sprite.js';

export type Context = CanvasRenderingContext2D;
type Paint = string | CanvasGradient;

export const sprite = (width: number, height: number, paint: Sprite['paint']): Sprite => ({
  width,
  height,
  paint,
});

/** A square sprite that is painted on a field from -100 to 100. */
export const square = (size: number, paint: Sprite['paint']): Sprite =>
  sprite(size, size, (context) => {
    context.scale(size / 200, size / 200);
    paint(context);
  });

/** A square sprite on a canvas of its own, for use outside the playfield. */
export function canvasOf({ width, paint }: Sprite, px: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: px, height: px });
  const context = canvas.getContext('2d');
  if (context) {
    context.setTransform(px / width, 0, 0, px / width, px / 2, px / 2);
    context.lineCap = context.lineJoin = 'round';
    paint(context);
  }
  return canvas;
}

const toPath = (path: string | Path2D): Path2D => (typeof path === 'string' ? new Path2D(path) : path);

export function fill(context: Context, path: string | Path2D, paint: Paint): void {
  context.fillStyle = paint;
  context.fill(toPath(path));
}

export function stroke(context: Context, path: string | Path2D, paint: Paint, width: number): void {
  context.strokeStyle = paint;
  context.lineWidth = width;
  context.stroke(toPath(path));
}

/** Fills a shape with an edge that lies wholly outside it. */
export function outlined(
  context: Context,
  path: string | Path2D,
  paint: Paint,
  edge: string,
  width: number,
): void {
  stroke(context, path, edge, width * 2);
  fill(context, path, paint);
}

export function oval(x: number, y: number, radius: number, radiusY = radius, angle = 0): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radius, radiusY, angle, 0, TURN);
  return path;
}

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

export function roundedBox(x: number, y: number, width: number, height: number, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

function spread(gradient: CanvasGradient, colours: string[]): CanvasGradient {
  colours.forEach((colour, at) => gradient.addColorStop(at / (colours.length - 1), colour));
  return gradient;
}

export function linear(
  context: Context,
  x: number,
  y: number,
  toX: number,
  toY: number,
  ...colours: string[]
): CanvasGradient {
  return spread(context.createLinearGradient(x, y, toX, toY), colours);
}

export function radial(
  context: Context,
  x: number,
  y: number,
  radius: number,
  ...colours: string[]
): CanvasGradient {
  return spread(context.createRadialGradient(x, y, 0, x, y, radius), colours);
}

/** Whatever `paint` does to the context's transform, clip or styles is undone after it. */
export function apart(context: Context, paint: () => void): void {
  context.save();
  paint();
  context.restore();
}

/** Paints `count` times, turned evenly round the origin. */
export function around(context: Context, count: number, paint: (index: number) => void): void {
  for (let index = 0; index < count; index++) {
    apart(context, () => {
      context.rotate((index * TURN) / count);
      paint(index);
    });
  }
}

/** Paints twice, the second time flipped: `x` flips left and right, `y` top and bottom. */
export function mirrored(context: Context, axis: 'x' | 'y', paint: () => void): void {
  paint();
  apart(context, () => {
    context.scale(axis === 'x' ? -1 : 1, axis === 'y' ? -1 : 1);
    paint();
  });
}
