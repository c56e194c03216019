import { exchange, isFlavour, type Kind, neighboursOf, type Swap } from '../board.js';
import { linedUpAt, swapsWhere } from '../lines.js';
import { orderedKinds, type ToothState } from './state.js';

const FIXED: (Kind | undefined)[] = ['plaque', 'wall'];

/** The kind of each sweet that a swap would line up. */
export function kindsLinedUp(state: ToothState, swap: Swap): Kind[] {
  const kinds: Kind[] = [];
  exchange(state, swap);
  for (const cell of swap) {
    const sweet = state.cells[cell];
    for (let count = linedUpAt(state, cell); sweet && count; count--) kinds.push(sweet.kind);
  }
  exchange(state, swap);
  return kinds;
}

/** Whether a swap sets something off without a line: two specials, a toothbrush, or a star beside a sweet. */
export function setsOff({ cells }: ToothState, [first, second]: Swap): boolean {
  const fires = (cell: number, other: number): boolean =>
    cells[cell]?.kind === 'toothbrush' ||
    (cells[cell]?.kind === 'sugar-star' && isFlavour(cells[other]?.kind));
  return !!(cells[first]?.special && cells[second]?.special) || fires(first, second) || fires(second, first);
}

/** Whether a swap is a move that sets something off, or lines up one of `kinds`. */
export const isMoveFor = (state: ToothState, swap: Swap, kinds: readonly Kind[]): boolean =>
  swap.every((cell) => !FIXED.includes(state.cells[cell]?.kind)) &&
  (setsOff(state, swap) || kindsLinedUp(state, swap).some((kind) => kinds.includes(kind)));

export const movesFor = (state: ToothState, kinds: readonly Kind[]): Swap[] =>
  swapsWhere(state, (swap) => isMoveFor(state, swap, kinds));

export const safeKinds = (state: ToothState): Kind[] => [...orderedKinds(state), 'ice-cream'];

export const isBesidePlaque = (state: ToothState, cells: readonly number[]): boolean =>
  cells.some((cell) => neighboursOf(state, cell).some((other) => state.cells[other]?.kind === 'plaque'));

/** The move to show: a special's if there is one, or else one for the order. */
export function hintFor(state: ToothState): Swap {
  const moves = movesFor(state, orderedKinds(state));
  return (
    moves.find((swap) => setsOff(state, swap)) ??
    moves.find((swap) => isBesidePlaque(state, swap)) ??
    moves[moves.length >> 1]
  );
}
