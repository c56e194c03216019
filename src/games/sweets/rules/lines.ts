import { times } from '../../../core/times.js';
import { type Board, colOf, exchange, isFlavour, rowOf, type Swap, swapFor } from './board.js';

export interface Line {
  across: boolean;
  cells: number[];
}

/** How many sweets in a row from `cell`, in one direction, are of its kind. Only flavours make lines. */
function runFrom(board: Board, cell: number, stepCol: number, stepRow: number): number {
  const { cols, rows, cells } = board;
  const kind = cells[cell]?.kind;
  let col = colOf(board, cell) + stepCol;
  let row = rowOf(board, cell) + stepRow;
  let count = 0;
  for (
    ;
    col >= 0 && row >= 0 && col < cols && row < rows && cells[row * cols + col]?.kind === kind;
    count++
  ) {
    col += stepCol;
    row += stepRow;
  }
  return count && isFlavour(kind) ? count : 0;
}

/** The sweets in lines of three or more through a cell, its own included. 0 if there is no such line. */
export function linedUpAt(board: Board, cell: number): number {
  const across = runFrom(board, cell, -1, 0) + runFrom(board, cell, 1, 0);
  const down = runFrom(board, cell, 0, -1) + runFrom(board, cell, 0, 1);
  const others = (across >= 2 ? across : 0) + (down >= 2 ? down : 0);
  return others && others + 1;
}

export function findLines(board: Board): Line[] {
  const lines: Line[] = [];
  for (let cell = 0; cell < board.cells.length; cell++) {
    for (const across of [true, false]) {
      const [stepCol, stepRow] = across ? [1, 0] : [0, 1];
      const length = runFrom(board, cell, stepCol, stepRow) + 1;
      if (length < 3 || runFrom(board, cell, -stepCol, -stepRow)) continue;
      lines.push({ across, cells: times(length, (at) => cell + at * (across ? 1 : board.cols)) });
    }
  }
  return lines;
}

export const movesStar = ({ cells }: Board, swap: Swap): boolean =>
  swap.some((cell) => cells[cell]?.special === 'star');

/** How many sweets a swap would line up. */
export function linedUpBy(board: Board, swap: Swap): number {
  exchange(board, swap);
  const count = linedUpAt(board, swap[0]) + linedUpAt(board, swap[1]);
  exchange(board, swap);
  return count;
}

export const isLegal = (board: Board, swap: Swap): boolean =>
  movesStar(board, swap) || linedUpBy(board, swap) > 0;

export function swapsWhere(board: Board, test: (swap: Swap) => boolean): Swap[] {
  const swaps: Swap[] = [];
  for (let input = 1; input <= 2 * board.cells.length; input++) {
    const swap = swapFor(board, input);
    if (swap && test(swap)) swaps.push(swap);
  }
  return swaps;
}

export const legalSwaps = (board: Board): Swap[] => swapsWhere(board, (swap) => isLegal(board, swap));
