export const KINDS = [
  'rainbow-cake',
  'vanilla-cupcake',
  'ice-cream',
  'chocolate-cake',
  'strawberry-parfait',
] as const;

/** The kinds that make lines. */
export type Flavour = (typeof KINDS)[number];
/** Only Sweet Tooth has the last four. */
export type Kind = Flavour | 'sugar-star' | 'plaque' | 'toothbrush' | 'birthday-cake' | 'wall';
export type Special = 'striped-row' | 'striped-column' | 'wrapped' | 'star';

export interface Sweet {
  kind: Kind;
  special: Special | null;
  /** Where it was when the present phase began. A new sweet begins above the board. */
  fromCol: number;
  fromRow: number;
}

/** Cells are numbered row by row from the top left. */
export interface Board {
  cols: number;
  rows: number;
  cells: (Sweet | null)[];
}

/** Two cells side by side, the lower number first. */
export type Swap = readonly [number, number];

export const isFlavour = (kind?: Kind): kind is Flavour => KINDS.includes(kind as Flavour);

export const colOf = ({ cols }: Board, cell: number): number => cell % cols;
export const rowOf = ({ cols }: Board, cell: number): number => Math.floor(cell / cols);

export function sweetAt(board: Board, cell: number, kind: Kind, special: Special | null = null): Sweet {
  return { kind, special, fromCol: colOf(board, cell), fromRow: rowOf(board, cell) };
}

export function exchange({ cells }: Board, [first, second]: Swap): void {
  [cells[first], cells[second]] = [cells[second], cells[first]];
}

export function areNeighbours(board: Board, a: number, b: number): boolean {
  return Math.abs(colOf(board, a) - colOf(board, b)) + Math.abs(rowOf(board, a) - rowOf(board, b)) === 1;
}

export const neighboursOf = (board: Board, cell: number): number[] =>
  [cell - board.cols, cell - 1, cell + 1, cell + board.cols].filter(
    (other) => other in board.cells && areNeighbours(board, cell, other),
  );

// An input is one swap: a cell, and whether its partner is to the right or below.
export const MAX_INPUT = 2 * 9 * 9;

export function inputFor(a: number, b: number): number {
  return 1 + 2 * Math.min(a, b) + (Math.abs(a - b) === 1 ? 0 : 1);
}

/** Null for a swap that leaves the board. */
export function swapFor(board: Board, input: number): Swap | null {
  const first = (input - 1) >> 1;
  const second = first + (input % 2 ? 1 : board.cols);
  return second < board.cells.length && areNeighbours(board, first, second) ? [first, second] : null;
}
