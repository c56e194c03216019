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

/** To a star, a toothbrush is the ice cream that made it. */
export const flavourOf = ({ kind }: Sweet): Kind => (kind === 'toothbrush' ? 'ice-cream' : kind);

/** A star takes the kind of whatever set it off. Set off by another star, it takes everything. */
function reachOf(board: Board, cell: number, special: Special, trigger: Kind): number[] {
  return [...board.cells.keys()].filter((other) => {
    const cols = Math.abs(colOf(board, other) - colOf(board, cell));
    const rows = Math.abs(rowOf(board, other) - rowOf(board, cell));
    if (special === 'star') return trigger === 'sugar-star' || board.cells[other]?.kind === trigger;
    return special === 'wrapped' ? cols <= 1 && rows <= 1 : (special === 'striped-row' ? rows : cols) === 0;
  });
}

/** Gathers one mouthful. The board stays as it is until `swallow`. */
export class Meal {
  readonly #board: Board;
  readonly #mouthful: Mouthful = { eaten: new Map(), blasts: [], made: new Map() };

  constructor(board: Board) {
    this.#board = board;
  }

  /** Takes a sweet, with all that it sets off. Nothing takes a birthday cake or a wall. */
  take(cell: number, trigger?: Kind): void {
    const sweet = this.#board.cells[cell];
    const { eaten } = this.#mouthful;
    if (!sweet || eaten.has(cell) || sweet.kind === 'birthday-cake' || sweet.kind === 'wall') return;
    eaten.set(cell, sweet);
    if (sweet.special) this.blast(cell, sweet.special, flavourOf(sweet), trigger);
  }

  blast(cell: number, special: Special, kind: Kind, trigger = kind): void {
    const reach = reachOf(this.#board, cell, special, trigger);
    this.#mouthful.blasts.push({ cell, special, reach });
    for (const other of reach) this.take(other, kind);
  }

  /** Takes every line, or what a swapped star clears. */
  takeMatches(swap: Swap | null): void {
    const board = this.#board;
    const { cells } = board;
    const star = swap?.findIndex((cell) => cells[cell]?.special === 'star') ?? -1;
    if (swap && star >= 0) return this.take(swap[star], cells[swap[1 - star]]?.kind);
    for (const shape of shapesOf(findLines(board))) {
      for (const line of shape) for (const cell of line.cells) this.take(cell);
      const left = specialFor(shape, swap);
      const kind = left && (left.special === 'star' ? 'sugar-star' : cells[left.cell]?.kind);
      if (left && kind) this.#mouthful.made.set(left.cell, sweetAt(board, left.cell, kind, left.special));
    }
  }

  swallow(): Mouthful {
    const { eaten, made } = this.#mouthful;
    for (const cell of eaten.keys()) this.#board.cells[cell] = made.get(cell) ?? null;
    return this.#mouthful;
  }
}

/** One step of classic's cascade. */
export function eat(board: Board, swap: Swap | null): Mouthful {
  const meal = new Meal(board);
  meal.takeMatches(swap);
  return meal.swallow();
}
