import { Random } from '../../../../core/random.js';
import type { Sprite } from '../../../../contract/sprite.js';
import { clamp, mix, smooth } from '../../../../kit/motion.js';
import { square } from '../../../../kit/paint.js';

/** It is all soft light, so it is worked out small and drawn large. */
const PIXELS = 320;
const LATTICE = 64;
const NIGHT = [13, 19, 46];
const [ARM, CORE, VIOLET, TEAL] = [
  [62, 88, 176],
  [190, 124, 104],
  [30, 8, 44],
  [0, 26, 30],
];

const random = new Random('galaxy', 'decoration');
const lattice = Float32Array.from({ length: LATTICE * LATTICE }, () => random.between(0, 1));

/** Smooth noise from 0 to 1, with detail at five scales. */
function clouds(x: number, y: number): number {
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

const bell = (offset: number, width: number): number => Math.exp(-((offset / width) ** 2));

function milkyWay(brightness: number): HTMLCanvasElement {
  const image = new ImageData(PIXELS, PIXELS);
  for (let at = 0; at < PIXELS * PIXELS; at++) {
    const x = (2 * (at % PIXELS)) / PIXELS - 1;
    const y = (2 * Math.floor(at / PIXELS)) / PIXELS - 1;
    const along = 0.9 * x - 0.44 * y;
    const off = 0.44 * x + 0.9 * y - 0.17;
    const gas = clouds(along * 5, off * 8);
    const core = bell(along - 0.4, 0.42);
    const dust = bell(off + 0.3 * (gas - 0.5), 0.07) * smooth(clouds(along * 9 + 20, off * 16) * 3 - 0.9);
    const glow = (bell(off, 0.13 + 0.08 * core) + 0.3 * bell(off, 0.42)) * gas * 1.35 * (1 - 0.85 * dust);
    const [violet, teal] = [clamp(-off * 2) * gas, clamp(off * 2) * gas];
    for (let channel = 0; channel < 3; channel++) {
      const light =
        glow * mix(ARM[channel], CORE[channel], core) + violet * VIOLET[channel] + teal * TEAL[channel];
      image.data[4 * at + channel] = (NIGHT[channel] + light) * brightness;
    }
    image.data[4 * at + 3] = 255;
  }
  const canvas = Object.assign(document.createElement('canvas'), { width: PIXELS, height: PIXELS });
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas;
}

function galaxy(brightness: number): Sprite {
  let picture: HTMLCanvasElement | undefined;
  return square(PIXELS, (context) =>
    context.drawImage((picture ??= milkyWay(brightness)), -100, -100, 200, 200),
  );
}

/** By the brightness setting. */
export const GALAXIES: Record<string, Sprite> = {
  low: galaxy(0.7),
  medium: galaxy(1.05),
  high: galaxy(1.55),
};
