export const WIDTH = 128;
export const PANEL_ROWS = 100;
export const SURFACE = 70;
const WORDS_PER_ROW = WIDTH / 32;
const WHOLE_PANEL = new Int32Array(PANEL_ROWS * WORDS_PER_ROW).fill(-1);
/** A shaking picture shows a little above the view. */
const ROWS_KEPT_ABOVE = 16;

export const STRATA = ['soil', 'clay', 'stone', 'ice', 'crystal', 'magma'] as const;
const STRATUM_ROWS = 2 * PANEL_ROWS;

/** Counted from the surface, and on through each repeat of the six. */
export const stratumAt = (y: number): number => Math.max(0, Math.floor(y / STRATUM_ROWS));

export interface Ground {
  /** The view's first row. Above it nothing is solid, so that no ledge up there can catch the bombs. */
  top: number;
  /** One bit a pixel, from the row `firstRow` down. Below the last panel the ground is whole. */
  panels: Int32Array[];
  firstRow: number;
}

/** A bit for each pixel of earth in a row from `from`, lowest first, for up to 31 pixels. The walls are left out. */
export function earthBits({ panels, firstRow }: Ground, from: number, count: number, y: number): number {
  if (y < SURFACE || y < firstRow) return 0;
  const index = ((y - firstRow) / PANEL_ROWS) | 0;
  const panel = index < panels.length ? panels[index] : WHOLE_PANEL;
  const word = from >> 5;
  const at = (y % PANEL_ROWS) * WORDS_PER_ROW + word;
  const shift = from & 31;
  const low = word >= 0 && word < WORDS_PER_ROW ? panel[at] >>> shift : 0;
  const high = shift + count > 32 && word + 1 < WORDS_PER_ROW ? panel[at + 1] << (32 - shift) : 0;
  return (low | high) & ((1 << count) - 1);
}

/** As `earthBits`, but only what a ball can touch. */
export function solidBits(ground: Ground, from: number, count: number, y: number): number {
  return y < ground.top ? 0 : earthBits(ground, from, count, y);
}

/** Empties every pixel whose centre is within `radius` of a point. */
export function carve({ panels, firstRow }: Ground, x: number, y: number, radius: number): void {
  for (let row = Math.max(Math.ceil(y - radius - 0.5), firstRow); row + 0.5 <= y + radius; row++) {
    const index = Math.floor((row - firstRow) / PANEL_ROWS);
    while (panels.length <= index) panels.push(WHOLE_PANEL.slice());
    const half = Math.sqrt(Math.max(0, radius * radius - (row + 0.5 - y) * (row + 0.5 - y)));
    for (let col = Math.max(0, Math.ceil(x - half - 0.5)); col < WIDTH && col + 0.5 <= x + half; col++) {
      panels[index][(row % PANEL_ROWS) * WORDS_PER_ROW + (col >> 5)] &= ~(1 << col);
    }
  }
}

export function scrollTo(ground: Ground, top: number): void {
  ground.top = top;
  for (; ground.firstRow + PANEL_ROWS + ROWS_KEPT_ABOVE <= top; ground.firstRow += PANEL_ROWS)
    ground.panels.shift();
}
