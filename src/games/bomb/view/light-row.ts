import { IN_SKY, SHINES } from './art/earth.js';
import { CELL, type Lighting } from './lighting.js';

/** Light beyond these levels adds nothing, so that many blasts together never bleach the picture. */
const BRIGHTEST_ROCK = 400;
const BRIGHTEST_WALL = 900;
/** An ordered dither: how far each of 16 pixels looks aside for its cell of light. */
const DITHER = [0, 2, 0, 2, 3, 1, 3, 1, 0, 2, 0, 2, 3, 1, 3, 1];

/** `colours` and `coolsAt` have a row in its slot of the ring, and `lit` has it in its place in the picture. */
interface Pixels {
  width: number;
  colours: Int32Array;
  coolsAt: Int32Array;
  lit: Uint32Array;
  wallAlpha: number;
  skyAlpha: number;
}

/** This is a third of a frame's work, so it reads nothing in its loop but numbers and typed arrays that it has at hand. */
export function lightRow(
  { width, colours, coolsAt, lit, wallAlpha, skyAlpha }: Pixels,
  { levels, columns }: Lighting,
  row: number,
  slot: number,
  now: number,
): void {
  const toLit = (row - slot) * width;
  const end = (slot + 1) * width;
  // Every fourth pixel looks aside alike, so each has the cell after the last one's.
  for (let first = 0; first < CELL; first++) {
    const cellRow = (row + DITHER[first * 4 + (row & 3)]) >> 2;
    let cell = 3 * (cellRow * columns + ((first + DITHER[(row & 3) * 4 + first]) >> 2));
    for (let at = slot * width + first; at < end; at += CELL, cell += 3) {
      const colour = colours[at];
      let red = (colour >> 16) & 255;
      let green = (colour >> 8) & 255;
      let blue = colour & 255;
      if (colour < SHINES) {
        const most = colour < 0 ? BRIGHTEST_WALL : BRIGHTEST_ROCK;
        // The air of a cave is dusty, so a beam shows in it.
        const haze = colour < 0 ? 14 : 0;
        red = ((red + haze) * Math.min(most, levels[cell])) >> 8;
        green = ((green + haze) * Math.min(most, levels[cell + 1])) >> 8;
        blue = (blue * Math.min(most, levels[cell + 2])) >> 8;
        const heat = colour < 0 ? 0 : coolsAt[at] - now;
        if (heat > 0) {
          red += heat >> 2;
          green = Math.max(0, green + ((heat * heat) >> 15) - (heat >> 7));
          blue -= blue > heat >> 4 ? heat >> 4 : blue;
        }
      }
      lit[at + toLit] =
        ((colour < 0 ? wallAlpha : colour < IN_SKY ? 255 : skyAlpha) << 24) |
        (Math.min(255, blue) << 16) |
        (Math.min(255, green) << 8) |
        Math.min(255, red);
    }
  }
}
