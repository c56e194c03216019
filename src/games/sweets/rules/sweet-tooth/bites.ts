import { colOf, type Special, type Swap, type Sweet } from '../board.js';
import { flavourOf, Meal, type Mouthful } from '../eating.js';
import { findLines } from '../lines.js';
import type { ToothState } from './state.js';

/** A star turns every plain sweet of its partner's kind into such a special, and sets them all off. */
function takeWholeKind(state: ToothState, meal: Meal, star: number, partner: Sweet): void {
  const kind = flavourOf(partner);
  state.cells.forEach((sweet, cell) => {
    const stripe = cell % 2 ? 'striped-row' : 'striped-column';
    if (sweet?.kind === kind) sweet.special ??= partner.special === 'wrapped' ? 'wrapped' : stripe;
  });
  meal.take(star, kind);
}

/** Two stripes give a cross, a stripe and a wrapper a triple cross, and two wrappers a blast of five by five. */
function takeCombination(state: ToothState, meal: Meal, centre: number, pair: Sweet[]): void {
  const wrappers = pair.filter(({ special }) => special === 'wrapped').length;
  const blastAt = (across: number, down: number, special: Special): void => {
    const cell = centre + across + down * state.cols;
    if (cell in state.cells && colOf(state, cell) === colOf(state, centre) + across)
      meal.blast(cell, special, flavourOf(pair[0]));
  };
  for (const sweet of pair) sweet.special = null;
  for (const offset of wrappers ? [0, -1, 1] : [0]) {
    if (wrappers === 2) for (const down of [0, -1, 1]) blastAt(offset, down, 'wrapped');
    else {
      blastAt(0, offset, 'striped-row');
      blastAt(offset, 0, 'striped-column');
    }
  }
}

function takeSwapped(state: ToothState, meal: Meal, swap: Swap): void {
  const pair = swap.flatMap((cell) => state.cells[cell] ?? []);
  const star = pair.findIndex(({ special }) => special === 'star');
  if (!pair.every(({ special }) => special)) meal.takeMatches(swap);
  else if (star < 0) takeCombination(state, meal, swap[1], pair);
  else takeWholeKind(state, meal, swap[star], pair[1 - star]);
  for (const cell of swap) if (state.cells[cell]?.kind === 'toothbrush') meal.take(cell);
}

/** One step of a cascade. It may include plaque that a blast has reached. */
export function bite(state: ToothState): Mouthful {
  const { swap, cells } = state;
  const meal = new Meal(state);
  if (state.phase === 'chomping') cells.forEach((_, cell) => meal.take(cell));
  else if (swap) takeSwapped(state, meal, swap);
  else meal.takeMatches(null);
  for (const line of state.rushLeft ? findLines(state) : [])
    meal.blast(line.cells[1], 'wrapped', cells[line.cells[1]]?.kind ?? 'ice-cream');
  return meal.swallow();
}
