import { colOf, KINDS, rowOf, sweetAt } from '../board.js';
import { linedUpAt } from '../lines.js';
import { coursesOf } from './orders.js';
import type { ToothState } from './state.js';

/** How high the wall stands in each column. All have six blocks, so that no seed has less room than another. */
export const FLOORS = ['2100012', '0112110', '3210000', '1020201', '0300030', '0000123'];

/** Gives the tray its course's floor, which is flat in the first. It waits while a birthday cake is in the way. */
export function layFloor(state: ToothState): void {
  const { cells, rows, random } = state;
  const course = coursesOf(state);
  const floor = FLOORS[(state.theme + course) % FLOORS.length];
  const isWall = (cell: number): boolean => rows - rowOf(state, cell) <= Number(floor[colOf(state, cell)]);
  if (!course || cells.some((sweet, cell) => isWall(cell) && sweet?.kind === 'birthday-cake')) return;
  cells.forEach((sweet, cell) => {
    if (isWall(cell) === (sweet?.kind === 'wall')) return;
    const block = (cells[cell] = sweetAt(state, cell, 'wall'));
    if (!isWall(cell))
      do block.kind = random.pick(KINDS);
      while (linedUpAt(state, cell));
    state.cues.push({ type: 'turned', cell, kind: block.kind });
  });
}
