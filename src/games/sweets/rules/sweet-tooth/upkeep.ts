// What changes on the board between one move and the next.
import { times } from '../../../../core/times.js';
import { isFlavour, type Kind, KINDS, neighboursOf, type Special, sweetAt } from '../board.js';
import { linedUpAt } from '../lines.js';
import { layFloor } from './floors.js';
import { ROT_FROM } from './orders.js';
import { cellsOf, isToothache, orderedKinds, type ToothState } from './state.js';
import { movesFor, setsOff } from './swaps.js';

export const ICE_CREAMS_A_BRUSH = 24;
/** A toothache brings more than it asks for, so that the last is never a hunt in a corner. */
const SPARE_PLAQUE = 3;
const MOST_PLAQUE = 18;
/** Plaque spreads after this many moves that clear none of it. */
const MOVES_A_SPREAD = 2;
/** First one change must give a move. Then changes pile up, and at last they may be of any kind, anywhere. */
const TRIES = { single: 150, plain: 400 };

const isPlain = ({ cells }: ToothState, cell: number): boolean =>
  isFlavour(cells[cell]?.kind) && !cells[cell]?.special;

/** Turns a plain sweet, in one of `places`, into something else. Returns false if there is none. */
function turn(
  state: ToothState,
  places: number[],
  kind: Kind,
  special: Special | null = null,
  source?: number,
): boolean {
  const plain = places.filter((cell) => isPlain(state, cell));
  if (!plain.length || cellsOf(state, kind).length >= (kind === 'plaque' ? MOST_PLAQUE : 1)) return false;
  const cell = state.random.pick(plain);
  state.cells[cell] = sweetAt(state, cell, kind, special);
  state.cues.push({ type: 'turned', cell, kind, source });
  return true;
}

function addPlaque(state: ToothState, everywhere: number[]): void {
  const plaque = cellsOf(state, 'plaque');
  if (!plaque.length || state.ordersFilled < ROT_FROM) state.movesSinceScrub = 0;
  else if (++state.movesSinceScrub > MOVES_A_SPREAD) {
    const source = state.random.pick(plaque);
    state.movesSinceScrub = 1;
    if (!state.rushLeft) turn(state, neighboursOf(state, source), 'plaque', null, source);
  }
  const lacking = isToothache(state.order) ? state.order[0].left + SPARE_PLAQUE - plaque.length : 0;
  times(Math.max(lacking, state.rushLeft ? 0 : state.plaqueDue), () => turn(state, everywhere, 'plaque'));
  state.plaqueDue = 0;
}

/** Changes single sweets until some swap lines up what she has ordered, so that no stain is ever forced. */
function ensureOrderedMove(state: ToothState): void {
  const { cells, random } = state;
  const hasMove = (): boolean => movesFor(state, orderedKinds(state)).some((swap) => !setsOff(state, swap));
  for (let tries = 0, isDone = hasMove(); !isDone; tries++) {
    const cell = random.integer(0, cells.length - 1);
    const former = cells[cell];
    const isStuck = tries >= TRIES.plain;
    if (isStuck ? former?.kind === 'birthday-cake' || former?.kind === 'wall' : !isPlain(state, cell))
      continue;
    const kind: Kind = random.pick(isStuck ? KINDS : orderedKinds(state));
    cells[cell] = sweetAt(state, cell, kind);
    const makesLine = linedUpAt(state, cell) > 0;
    isDone = !makesLine && hasMove();
    if (isDone || (tries >= TRIES.single && !makesLine)) state.cues.push({ type: 'turned', cell, kind });
    else cells[cell] = former;
  }
}

export function keepUp(state: ToothState): void {
  const everywhere = [...state.cells.keys()];
  layFloor(state);
  if (
    state.isCakeDue &&
    !state.rushLeft &&
    turn(state, everywhere.slice(state.cols + 1, 2 * state.cols - 1), 'birthday-cake')
  )
    state.isCakeDue = false;
  if (state.brushCharge >= ICE_CREAMS_A_BRUSH && turn(state, everywhere, 'toothbrush', 'striped-row'))
    state.brushCharge = 0;
  if (state.isStarDue) turn(state, everywhere, 'sugar-star', 'star');
  state.isStarDue = false;
  addPlaque(state, everywhere);
  ensureOrderedMove(state);
}
