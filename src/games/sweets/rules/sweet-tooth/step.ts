import { KINDS, neighboursOf, type Swap, type Sweet } from '../board.js';
import type { Mouthful } from '../eating.js';
import { begin, comeToRest, feed, type HouseRules, isOutOfTurns, playTick, secondsLeft } from '../table.js';
import { bite } from './bites.js';
import {
  buy,
  fillOrder,
  ORDERS_A_RUSH,
  ORDERS_TO_WIN,
  RUSH,
  SECONDS_A_MOVE,
  serve,
  turnsFor,
} from './orders.js';
import { cellsOf, orderedKinds, type ToothState } from './state.js';
import { hintFor, isMoveFor, safeKinds } from './swaps.js';
import { keepUp } from './upkeep.js';

const CAKE_SECONDS = 15;
const CHOMP_TICKS = 64;
const POINTS_PER_SWEET = 5;
/** A longer cascade multiplies no further, so that luck doesn't outweigh the orders. */
const MOST_STEPS = 3;
/** Paid at the win. It is more than play could earn, so that dawdling never pays. */
const POINTS_PER_SECOND_LEFT = 100;
const STAIN_SECONDS = 3;
/** During these a mistake leaves only one plaque, and costs no time. */
const LENIENT_ORDERS = 5;
const GRACE_TICKS = 40;
const HINT_TICKS = 240;
/** The clock waits this long for the first match. */
const LESSON_TICKS = 900;
/** Late enough that a screen reader has said the game's name. */
const OPENING_TICK = 30;
/** The share of new sweets that are drawn from the order, since she eats those kinds off the board. */
const ORDERED_SHARE = 0.16;

function accept(state: ToothState, swap: Swap): boolean {
  if (!isMoveFor(state, swap, KINDS)) return false;
  const forgiven = state.movesLeft === null && state.tick < state.graceUntil ? state.formerKinds : [];
  state.isUnwanted = !state.rushLeft && !isMoveFor(state, swap, [...safeKinds(state), ...forgiven]);
  state.formerKinds = orderedKinds(state);
  state.news = [];
  return true;
}

/** Clears the plaque in and beside a mouthful, and returns it. She doesn't eat it. */
function scrub(state: ToothState, { eaten }: Mouthful): [number, Sweet][] {
  const plaque = [...eaten].filter(([, { kind }]) => kind === 'plaque');
  state.cells.forEach((sweet, cell) => {
    if (sweet?.kind === 'plaque' && neighboursOf(state, cell).some((other) => eaten.has(other)))
      plaque.push([cell, sweet]);
  });
  for (const [cell] of plaque) {
    eaten.delete(cell);
    state.cells[cell] = null;
    state.movesSinceScrub = 0;
    state.cues.push({ type: 'scrubbed', cell });
  }
  return plaque;
}

function stain(state: ToothState, sweets: number): void {
  const isLearning = state.ordersFilled < LENIENT_ORDERS;
  const bought = isLearning ? 0 : -turnsFor(state, STAIN_SECONDS);
  buy(state, bought);
  state.plaqueDue += isLearning ? 1 : sweets;
  state.isClean = false;
  const lost = state.streak >> 1;
  state.streak -= lost;
  state.rushCharge = 0;
  state.cues.push({ type: 'stained', lost, bought });
  state.news.push('stained');
}

function digest(state: ToothState, mouthful: Mouthful): void {
  const { eaten } = mouthful;
  const isUnwanted = state.isUnwanted && !state.cascade.step && !mouthful.blasts.length;
  if (isUnwanted) stain(state, eaten.size);
  const plaque = isUnwanted ? [] : scrub(state, mouthful);
  for (const { kind } of eaten.values()) if (kind === 'ice-cream') state.brushCharge++;
  const served = serve(state, [...eaten, ...plaque]);
  state.cues.push({
    ...feed(state, mouthful, POINTS_PER_SWEET * state.streak, MOST_STEPS),
    order: state.order,
    served,
    isUnwanted,
  });
  if (served.size && state.order.every(({ left }) => !left)) fillOrder(state);
}

function chomp(state: ToothState, cake: number): void {
  state.cells[cake] = null;
  const bought = turnsFor(state, CAKE_SECONDS);
  buy(state, bought);
  state.cues.push({ type: 'chomped', cell: cake, bought });
  state.news.push('chomped');
  begin(state, 'chomping', CHOMP_TICKS);
}

function win(state: ToothState): void {
  const points =
    (secondsLeft(state) ?? (state.movesLeft ?? 0) * SECONDS_A_MOVE) * POINTS_PER_SECOND_LEFT * state.streak;
  state.score += points;
  state.outcome = 'won';
  state.cues.push({ type: 'cashed', points });
}

/** Once a tick, or once a move where there is no clock. */
function runDown(state: ToothState): void {
  if (state.rushLeft && !--state.rushLeft) {
    state.formerKinds = KINDS;
    state.graceUntil = state.tick + GRACE_TICKS;
  }
  if (state.patience) state.patience--;
}

function settle(state: ToothState): void {
  comeToRest(state);
  state.graceUntil = state.tick + GRACE_TICKS;
  if (state.ordersFilled === ORDERS_TO_WIN) return win(state);
  if (state.movesLeft !== null) runDown(state);
  if (state.rushCharge >= ORDERS_A_RUSH) {
    state.rushCharge = 0;
    state.rushLeft = state.movesLeft === null ? RUSH.ticks : RUSH.moves;
    state.cues.push({ type: 'rush' });
  }
  keepUp(state);
}

function eatOrSettle(state: ToothState): void {
  const mouthful = bite(state);
  if (mouthful.eaten.size) return digest(state, mouthful);
  const cake = cellsOf(state, 'birthday-cake').find(
    (cell) => (state.cells[cell + state.cols]?.kind ?? 'wall') === 'wall',
  );
  if (cake === undefined) settle(state);
  else chomp(state, cake);
}

const HOUSE: HouseRules<ToothState> = {
  accept,
  newKind(state) {
    const { random } = state;
    return random.pick(state.order.length && random.chance(ORDERED_SHARE) ? orderedKinds(state) : KINDS);
  },
  eatOrSettle,
  hint: hintFor,
  hintTicks: HINT_TICKS,
  holdsClock: ({ phase, score, tick }) => phase === 'chomping' || (!score && tick <= LESSON_TICKS),
};

export function step(state: ToothState, input: number): void {
  if (state.tick === OPENING_TICK && !state.cascade.step) state.cues.push({ type: 'opened' });
  playTick(state, input === state.lastInput ? 0 : input, HOUSE);
  state.lastInput = input;
  if (state.movesLeft === null && state.phase !== 'chomping') runDown(state);
  if (state.phase === 'settled' && isOutOfTurns(state)) state.outcome ??= 'over';
}
