import type { Random } from '../../../core/random.js';
import { type Board, exchange, type Kind, KINDS, rowOf, sweetAt } from './board.js';
import { findLines, legalSwaps, linedUpAt } from './lines.js';

const SHUFFLES_BEFORE_DEALING = 100;

/** Gives every sweet a new kind, so that there is no line and at least one move. */
export function deal(board: Board, random: Random): void {
  const sweets = board.cells.map((sweet, cell) => sweet ?? sweetAt(board, cell, KINDS[0]));
  do {
    board.cells.fill(null);
    sweets.forEach((sweet, cell) => {
      board.cells[cell] = sweet;
      do sweet.kind = random.pick(KINDS);
      while (linedUpAt(board, cell));
    });
  } while (!legalSwaps(board).length);
}

/** Moves the same sweets about until there is no line and a move. Some sets allow none, and are dealt again. */
export function reshuffle(board: Board, random: Random): void {
  for (let attempt = 0; attempt < SHUFFLES_BEFORE_DEALING; attempt++) {
    for (let cell = board.cells.length - 1; cell > 0; cell--)
      exchange(board, [random.integer(0, cell), cell]);
    if (!findLines(board).length && legalSwaps(board).length) return;
  }
  deal(board, random);
}

/** Lets sweets fall into the gaps, and new ones in after them. Returns the longest fall, in rows. */
export function refill(board: Board, newKind: () => Kind): number {
  const { cols, cells } = board;
  let longest = 0;
  for (let bottom = cells.length - cols; bottom < cells.length; bottom++) {
    let gap = bottom;
    for (let cell = bottom; cell >= 0; cell -= cols) {
      if (!cells[cell]) continue;
      exchange(board, [cell, gap]);
      gap -= cols;
    }
    const missing = rowOf(board, gap) + 1;
    for (; gap >= 0; gap -= cols) {
      cells[gap] = { ...sweetAt(board, gap, newKind()), fromRow: rowOf(board, gap) - missing };
    }
    longest = Math.max(longest, missing);
  }
  return longest;
}
