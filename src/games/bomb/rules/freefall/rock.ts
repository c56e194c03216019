export const WIDTH = 176;
export const MIDDLE = WIDTH / 2;
export const STRATUM_ROWS = 1900;
export const LAYERS = ['soil', 'clay', 'stone', 'ice', 'crystal', 'magma'] as const;
/** The row of the core's surface. */
export const CORE = LAYERS.length * STRATUM_ROWS;
/** A blast leaves no wall of rock as thin as this. */
const SLIVER = 5;
const WORDS_PER_ROW = Math.ceil(WIDTH / 32);

export const layerAt = (y: number): number =>
  Math.max(0, Math.min(LAYERS.length - 1, Math.floor(y / STRATUM_ROWS)));

export const inShaft = (x: number, margin: number): number => Math.max(margin, Math.min(WIDTH - margin, x));

/** One bit a pixel from row 0 down, which is set once that pixel is open. Above row 0 is the sky. */
export type Rock = Int32Array;

export const wholeRock = (): Rock => new Int32Array((CORE + 200) * WORDS_PER_ROW);

/** Takes whole numbers. */
export function isSolid(rock: Rock, x: number, y: number): boolean {
  return x < 0 || x >= WIDTH || (y >= 0 && !(rock[y * WORDS_PER_ROW + (x >> 5)] & (1 << x)));
}

/** Opens a row between two places. */
export function openRow(rock: Rock, y: number, left: number, right: number): void {
  const to = Math.min(WIDTH, Math.round(right));
  for (let from = Math.max(0, Math.round(left)); from < to && y >= 0; from = (from | 31) + 1) {
    const count = Math.min(to, (from | 31) + 1) - from;
    rock[y * WORDS_PER_ROW + (from >> 5)] |= (-1 >>> (32 - count)) << from;
  }
}

/** Opens a disc that is drawn out upward by `rise` rows, but nothing from the row `floor` down. */
export function carve(rock: Rock, x: number, y: number, radius: number, rise = 0, floor = Infinity): void {
  for (let row = Math.ceil(y - rise - radius); row < Math.min(floor, y + radius); row++) {
    const away = Math.max(0, row - y, y - rise - row);
    const half = Math.sqrt(Math.max(0, radius * radius - away * away));
    const left = Math.round(x - half);
    const right = Math.round(x + half);
    openRow(
      rock,
      row,
      isSolid(rock, left - SLIVER, row) ? left : left - SLIVER,
      isSolid(rock, right + SLIVER, row) ? right : right + SLIVER,
    );
  }
}
