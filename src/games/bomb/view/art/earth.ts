import { stratumAt, SURFACE } from '../../rules/ground.js';
import { lookOf } from './strata.js';

const SKY = [0x1c1848, 0x2c2260, 0x482c74, 0x743a80, 0xb04c80, 0xe87470, 0xffa868];
const GRASS = [0xa4e85c, 0x54b848, 0x2e7c44];
const CURIO_PLOT = 32;

/** The same number from 0 to 1 for the same pixel, so that a repaint changes nothing. */
function noise(x: number, y: number): number {
  const mixed = Math.imul(x * 7919 + y * 104729 + 12345, 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 8) / 0x1000000;
}

/** Strata meet along a ragged line. */
const strataAt = (x: number, y: number): number => stratumAt(y + 2 * Math.sin(x / 7) + ((x + y) % 2) * 2 - 1);

function curioAt(x: number, y: number): number | undefined {
  const [plotX, plotY] = [Math.floor(x / CURIO_PLOT), Math.floor(y / CURIO_PLOT)];
  const col = (x % CURIO_PLOT) - Math.floor(noise(plotX, -plotY) * 22);
  const row = (y % CURIO_PLOT) - Math.floor(noise(-plotX - 1, plotY) * 24);
  const pick = Math.floor(noise(plotX + 500, plotY) * 4.5);
  if (col < 0 || row < 0 || col > 8 || row > 6 || pick > 1 || plotY < 3) return undefined;
  const [rows, main, second] = lookOf(stratumAt(plotY * CURIO_PLOT + CURIO_PLOT / 2)).curios[pick];
  return { '#': main, o: second }[rows.split(' ')[row]?.[col]];
}

function grain(x: number, y: number): number {
  const { shades, speck } = lookOf(strataAt(x, y));
  const pebble = noise(x >> 1, y >> 1);
  if (pebble < 0.018) return y % 2 ? shades[0] : speck;
  if (noise(x, y + 9000) < 0.02) return speck;
  return Math.sin(y / 3.1 + 1.3 * Math.sin(x / 13 + y / 29)) + ((x + y) % 2) * 0.3 > 0.6
    ? shades[1]
    : shades[2];
}

/** Lit where the pixel above is open, and dark where the one below is. */
export function earthColour(x: number, y: number, openAbove: boolean, openBelow: boolean): number {
  const turf = y - SURFACE;
  if (turf < 2 + (noise(x, 0) < 0.55 ? 1 : 0) && !openBelow) return GRASS[turf];
  const { shades } = lookOf(strataAt(x, y));
  return openAbove ? shades[3] : openBelow ? shades[0] : (curioAt(x, y) ?? grain(x, y));
}

function skyColour(x: number, y: number): number {
  if (y > 62 + 3 * Math.sin(x / 9 + 2) + Math.sin(x / 4)) return 0x3c2454;
  if (y > 53 + 6 * Math.sin(x / 15) + 2 * Math.sin(x / 5.5)) return 0x70386c;
  if (Math.hypot(x - 98, y - 16) < 7 && Math.hypot(x - 101, y - 14) > 5.5) return 0xfff0c0;
  if (y < 34 && noise(x, y) < 0.008) return 0xd8c8f8;
  return SKY[Math.min(SKY.length - 1, Math.floor((y + ((x + y) % 2) * 3) / 8.5))];
}

/** What shows where there is no earth: the sky, or the dim back wall of the shaft. */
export function openColour(x: number, y: number): number {
  return y < SURFACE ? skyColour(x, y) : ((grain(x, y) >> 2) & 0x3f3f3f) + 0x060410;
}
