export const WIDTH = 128;
export const SURFACE = 70;
/** A row is an empty word and then its own, so that a look over either wall finds nothing and needs no check. */
const WORDS_PER_ROW = 1 + WIDTH / 32;
/** Rows are added, and let go, this many at a time. */
const ROWS_A_CHANGE = 100;
/** A shaking picture shows a little above the view. */
const ROWS_KEPT_ABOVE = 16;

export const STRATA = ['soil', 'clay', 'stone', 'ice', 'crystal', 'magma'] as const;
const STRATUM_ROWS = 200;

/** Counted from the surface, and on through each repeat of the six. */
export const stratumAt = (y: number): number => Math.max(0, Math.floor(y / STRATUM_ROWS));

export interface Ground {
  /** The view's first row. Above it nothing is solid, so that no ledge up there can catch the bombs. */
  top: number;
  /** One bit a pixel, from `firstRow` to `lastRow`. That one is whole, and stands for all below it. */
  words: Int32Array;
  firstRow: number;
  lastRow: number;
}

const wholeRows = (count: number): Int32Array =>
  new Int32Array(count * WORDS_PER_ROW + 1).map((_, at) => (at % WORDS_PER_ROW ? -1 : 0));

export const wholeGround = (): Ground => ({ top: 0, words: wholeRows(1), firstRow: 0, lastRow: 0 });

/** Keeps the rows from `firstRow` to `lastRow`, of which any that are new are whole. */
function keepRows(ground: Ground, firstRow: number, lastRow: number): void {
  const words = wholeRows(lastRow - firstRow + 1);
  words.set(ground.words.subarray((firstRow - ground.firstRow) * WORDS_PER_ROW));
  Object.assign(ground, { words, firstRow, lastRow });
}

/** A bit for each pixel of earth in a row from `from`, lowest first, for 32 pixels. The row must not have been let go. */
export function earthBits({ words, firstRow, lastRow }: Ground, from: number, row: number): number {
  const at = (Math.min(row, lastRow) - firstRow) * WORDS_PER_ROW + 1 + (from >> 5);
  // In two shifts, since one of 32 would be none.
  return (words[at] >>> (from & 31)) | ((words[at + 1] << 1) << (~from & 31));
}

export const isEarth = (ground: Ground, x: number, y: number): boolean =>
  y >= Math.max(SURFACE, ground.firstRow) && !!(earthBits(ground, x, y) & 1);

/** No row above it stops a ball. */
export const firstSolidRow = ({ top }: Ground): number => Math.max(top, SURFACE);

/** Empties every pixel whose centre is within `radius` of a point. */
export function carve(ground: Ground, x: number, y: number, radius: number): void {
  if (y + radius >= ground.lastRow) keepRows(ground, ground.firstRow, Math.ceil(y + radius) + ROWS_A_CHANGE);
  const { words, firstRow } = ground;
  for (let row = Math.max(Math.ceil(y - radius - 0.5), firstRow); row + 0.5 <= y + radius; row++) {
    const start = (row - firstRow) * WORDS_PER_ROW + 1;
    const half = Math.sqrt(Math.max(0, radius * radius - (row + 0.5 - y) * (row + 0.5 - y)));
    for (let col = Math.max(0, Math.ceil(x - half - 0.5)); col < WIDTH && col + 0.5 <= x + half; col++)
      words[start + (col >> 5)] &= ~(1 << col);
  }
}

export function scrollTo(ground: Ground, top: number): void {
  ground.top = top;
  while (ground.firstRow + ROWS_A_CHANGE + ROWS_KEPT_ABOVE <= top) {
    const firstRow = ground.firstRow + ROWS_A_CHANGE;
    keepRows(ground, firstRow, Math.max(firstRow, ground.lastRow));
  }
}
