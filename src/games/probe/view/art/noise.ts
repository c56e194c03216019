import { Random } from '../../../../core/random.js';
import type { Sprite } from '../../../../contract/sprite.js';
import { mix, smooth } from '../../../../kit/motion.js';
import { square } from '../../../../kit/paint.js';

const LATTICE = 64;

const random = new Random('galaxy', 'decoration');
const lattice = Float32Array.from({ length: LATTICE * LATTICE }, () => random.between(0, 1));

/** Smooth noise from 0 to 1, with detail at five scales. */
export function clouds(x: number, y: number): number {
  let sum = 0;
  for (let octave = 0, weight = 0.42; octave < 5; octave++, weight *= 0.62) {
    const col = Math.floor(x);
    const across = smooth(x - col);
    const row = Math.floor(y);
    const [left, right] = [col & (LATTICE - 1), (col + 1) & (LATTICE - 1)];
    const [upper, lower] = [(row & (LATTICE - 1)) * LATTICE, ((row + 1) & (LATTICE - 1)) * LATTICE];
    sum +=
      weight *
      mix(
        mix(lattice[upper + left], lattice[upper + right], across),
        mix(lattice[lower + left], lattice[lower + right], across),
        smooth(y - row),
      );
    // Each scale is turned, which hides the lattice.
    const turnedX = 1.7 * x + 1.1 * y + 7;
    y = 1.7 * y - 1.1 * x + 3;
    x = turnedX;
  }
  return sum;
}

/** Gives the red, green or blue, from 0 to 255, of one pixel, by the channel's number. Channel 3 is its opacity. */
type Pixel = (channel: number) => number;

export interface Computed extends Sprite {
  /** Works out about `count` more pixels, ahead of need. Returns whether there were any left. */
  workAhead(count: number): boolean;
}

/** A sprite that is worked out a pixel at a time, once, by the time it is first drawn. `x` and `y` go from -1 to 1. */
export function computed(size: number, pixels: number, pixelAt: (x: number, y: number) => Pixel): Computed {
  let image: ImageData | undefined;
  let row = 0;
  function workOut(count: number): ImageData {
    const { data } = (image ??= new ImageData(pixels, pixels));
    for (; row < pixels && count > 0; row++, count -= pixels) {
      for (let column = 0; column < pixels; column++) {
        const pixel = pixelAt((2 * column + 1) / pixels - 1, (2 * row + 1) / pixels - 1);
        for (let channel = 0; channel < 4; channel++)
          data[4 * (row * pixels + column) + channel] = pixel(channel);
      }
    }
    return image;
  }
  function paint(context: CanvasRenderingContext2D): void {
    const canvas = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
    canvas.getContext('2d', { willReadFrequently: true })?.putImageData(workOut(Infinity), 0, 0);
    context.drawImage(canvas, -100, -100, 200, 200);
  }
  return {
    ...square(size, paint),
    mostPixels: pixels,
    workAhead: (count) => row < pixels && !!workOut(count),
  };
}
