import { noise } from './pixels.js';
import { lookOf, type Stratum } from './strata.js';

/** Added to a colour that shines by itself, and that lamps and shadows leave alone. */
export const SHINES = 0x1000000;

/** Added to the sky's colours, which shine too. */
export const IN_SKY = 2 * SHINES;

const SKY = [0x1c1848, 0x2c2260, 0x482c74, 0x743a80, 0xb04c80, 0xe87470, 0xffa868];
const GRASS = [0xc4f870, 0x6cd050, 0x389050];
const TIMBER = [0x28141c, 0xd09858, 0xa06c40, 0x845434, 0x5c3428, 0x28141c];
const MAGMA = lookOf(5);
const TILE = 128;

/** A shaft as the picture needs it. Its surface is at the row `surface`, and its sides at 0 and `width`. */
export interface Land {
  width: number;
  surface: number;
  isSolid(x: number, y: number): boolean;
  stratumAt(y: number): number;
  fossilAt?(x: number, y: number): number | undefined;
}

export const dimmed = (colour: number, share: number): number =>
  (((colour >> 16) * share) << 16) | ((((colour >> 8) & 255) * share) << 8) | ((colour & 255) * share);

/** Which of a stratum's first four shades a pixel has. Each stone is all that is nearest to one scattered point. */
function findShade(x: number, y: number, width: number, height: number): number {
  let [nearest, second, tone] = [9, 9, 0];
  for (let cell = 0; cell < 9; cell++) {
    const column = Math.floor(x / width) + (cell % 3) - 1;
    const row = Math.floor(y / height) + Math.floor(cell / 3) - 1;
    const chance = noise(column & (TILE / width - 1), row & (TILE / height - 1));
    const across = x / width - column - chance;
    const down = y / height - row - ((chance * 97) % 1);
    const distance = Math.sqrt(across * across + down * down);
    second = Math.min(second, Math.max(nearest, distance));
    if (distance < nearest) [nearest, tone] = [distance, ((chance * 31) % 1) * 0.5 - across * 0.5 - down];
  }
  if ((second - nearest) * Math.min(width, height) < 0.9) return 0;
  return tone + ((x + y) & 1) * 0.06 > 0.62 ? 3 : tone > 0 ? 2 : 1;
}

const tiles = new Map<Stratum, Uint8Array>();

/** The back wall has the same stones at twice the size. Each pixel of both is worked out once. */
function shadeAt(look: Stratum, x: number, y: number, size: 1 | 2): number {
  let tile = tiles.get(look);
  if (!tile) tiles.set(look, (tile = new Uint8Array(2 * TILE * TILE)));
  const at = ((y & (TILE - 1)) * TILE + (x & (TILE - 1))) * 2 + size - 1;
  return (tile[at] ||= 1 + findShade(x, y, look.stone[0] * size, look.stone[1] * size)) - 1;
}

/** `height` is above the surface. */
function skyColour(x: number, height: number): number {
  if (height < 8 - 3 * Math.sin(x / 9 + 2) - Math.sin(x / 4)) return 0x3c2454;
  if (height < 17 - 6 * Math.sin(x / 15) - 2 * Math.sin(x / 5.5)) return 0x70386c;
  if (Math.hypot(x - 106, height - 54) < 7 && Math.hypot(x - 109, height - 56) > 5.5) return 0xfff0c0;
  if (height > 36 && noise(x, height) < 0.008) return 0xd8c8f8;
  return SKY[Math.max(0, Math.ceil(5.9 - (height - 14 + ((x + height) & 1) * 3) / 10))] ?? SKY[6];
}

/** A pixel before any light falls on it: sky, the timbers at the shaft's sides, rock, or the back wall of a cave. */
export function earthColour(land: Land, x: number, y: number): number {
  const { isSolid, surface } = land;
  const outside = Math.max(-1 - x, x - land.width);
  if (outside >= 0 && outside < TIMBER.length)
    return (y & 31) < 3 && outside % 5 ? 0x9c98b0 : TIMBER[outside];
  if (y < surface) return IN_SKY + skyColour(x, surface - y);
  // Strata meet along a ragged line.
  const look = lookOf(land.stratumAt(y + (x & 4) + ((x + y) & 1) * 3));
  if (outside < 0 && !isSolid(x, y)) {
    // Specks of ore glint in the back wall.
    if (noise(x >> 1, y >> 1) < 0.004) return look.shades[3];
    const shadow = isSolid(x - 2, y - 4) ? 0.55 : 1;
    return dimmed(look.wall, (0.7 + 0.26 * shadeAt(look, x, y, 2)) * shadow);
  }
  if (y - surface < 2 + noise(x, 0) * 1.4 - 0.5) return SHINES + GRASS[y - surface];
  const colour = land.fossilAt?.(x, y) ?? look.shades[shadeAt(look, x, y, 1)];
  if (outside > 0) return dimmed(colour, Math.max(0.22, 0.62 - outside / 170));
  if (!isSolid(x, y - 1)) return look.shades[4];
  if (!isSolid(x, y + 1) || !isSolid(x - 1, y) || !isSolid(x + 1, y) || !isSolid(x, y - 2))
    return look.shades[3];
  return look === MAGMA && colour === look.shades[0]
    ? SHINES + dimmed(colour, 0.55 + 0.4 * Math.sin(x / 23 + y / 17) ** 3)
    : colour;
}
