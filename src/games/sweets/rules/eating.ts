import {
  type Board,
  colOf,
  type Kind,
  rowOf,
  type Special,
  type Swap,
  type Sweet,
  sweetAt,
} from './board.js';
import { findLines, type Line } from './lines.js';

/** A special going off, and the cells that it reaches. */
export interface Blast {
  cell: number;
  special: Special;
  reach: number[];
}

/** One step of a cascade. */
export interface Mouthful {
  eaten: Map<number, Sweet>;
  blasts: Blast[];
  /** The specials that it leaves. */
  made: Map<number, Sweet>;
}

/** Lines that share a sweet make one shape. */
function shapesOf(lines: Line[]): Line[][] {
  let shapes: Line[][] = [];
  for (const line of lines) {
    const touches = (shape: Line[]): boolean =>
      shape.some(({ cells }) => cells.some((cell) => line.cells.includes(cell)));
    shapes = [...shapes.filter((shape) => !touches(shape)), [...shapes.filter(touches).flat(), line]];
  }
  return shapes;
}

/** The special that a shape leaves: under the swapped sweet if it has one, else at its crossing or its middle. */
function specialFor(shape: Line[], swap: Swap | null): { cell: number; special: Special } | null {
  const longest = shape.reduce((best, line) => (line.cells.length > best.cells.length ? line : best));
  const { length } = longest.cells;
  if (length === 3 && shape.length === 1) return null;
  const all = shape.flatMap(({ cells }) => cells);
  const crossing = all.find((cell, at) => all.indexOf(cell) !== at);
  const cell = swap?.find((swapped) => all.includes(swapped)) ?? crossing ?? longest.cells[length >> 1];
  if (length >= 5) return { cell, special: 'star' };
  return { cell, special: shape.length > 1 ? 'wrapped' : longest.across ? 'striped-row' : 'striped-column' };
}

/** A star takes the kind of whatever set it off. Set off by another star, it takes everything. */
function reachOf(board: Board, cell: number, special: Special, trigger: Kind): number[] {
  return [...board.cells.keys()].filter((other) => {
    const cols = Math.abs(colOf(board, other) - colOf(board, cell));
    const rows = Math.abs(rowOf(board, other) - rowOf(board, cell));
    if (special === 'star') return trigger === 'sugar-star' || board.cells[other]?.kind === trigger;
    return special === 'wrapped' ? cols <= 1 && rows <= 1 : (special === 'striped-row' ? rows : cols) === 0;
  });
}

/** Takes every line off the board, or what a swapped star clears, with all that their specials set off. */
export function eat(board: Board, swap: Swap | null): Mouthful {
  const { cells } = board;
  const mouthful: Mouthful = { eaten: new Map(), blasts: [], made: new Map() };

  function take(cell: number, trigger?: Kind): void {
    const sweet = cells[cell];
    if (!sweet || mouthful.eaten.has(cell)) return;
    mouthful.eaten.set(cell, sweet);
    if (!sweet.special) return;
    const reach = reachOf(board, cell, sweet.special, trigger ?? sweet.kind);
    mouthful.blasts.push({ cell, special: sweet.special, reach });
    for (const other of reach) take(other, sweet.kind);
  }

  const star = swap?.findIndex((cell) => cells[cell]?.special === 'star') ?? -1;
  if (swap && star >= 0) take(swap[star], cells[swap[1 - star]]?.kind);
  for (const shape of star >= 0 ? [] : shapesOf(findLines(board))) {
    for (const line of shape) for (const cell of line.cells) take(cell);
    const left = specialFor(shape, swap);
    const kind = left && (left.special === 'star' ? 'sugar-star' : cells[left.cell]?.kind);
    if (left && kind) mouthful.made.set(left.cell, sweetAt(board, left.cell, kind, left.special));
  }
  for (const cell of mouthful.eaten.keys()) cells[cell] = mouthful.made.get(cell) ?? null;
  return mouthful;
}
