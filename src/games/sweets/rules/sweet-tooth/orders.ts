import type { Random } from '../../../../core/random.js';
import { TICKS_PER_SECOND } from '../../../../core/rules.js';
import { times } from '../../../../core/times.js';
import { KINDS, type Sweet } from '../board.js';
import { cellsOf, type Craving, isToothache, type Order, type ToothState } from './state.js';

export const ORDERS_TO_WIN = 20;
export const ORDERS_A_COURSE = 5;
export const ORDERS_A_RUSH = 3;
export const RUSH = { ticks: 360, moves: 3 };
/** From this order on, plaque spreads, and each order leaves some. */
export const ROT_FROM = 6;
/** Toothaches and binges come at these orders, or up to two later, by the run's theme. */
const TOOTHACHES = [7, 12, 17];
const BINGES = [10, 15];
const DELAYS = 3;
const LEAST_TOOTHACHE = 5;
const CAKES_AFTER = [3, 9, 16];
const SECONDS_BOUGHT = { first: 8, last: 3 };
/** About how many it takes to clear one. */
const SWEETS_A_PLAQUE = 3;
/** A clean order's bonus, for each sweet in it. */
const CLEAN_POINTS_A_SWEET = 15;
const PATIENCE = { ticks: 120, ticksASweet: 14, moves: 3, sweetsAMove: 8 };
export const SECONDS_A_MOVE = 2;
/** The orders at which a second and a third kind join. */
const MORE_KINDS_FROM = [4, 11];
/** How many sweets an order has in all. */
const SIZE = { least: 4, growth: 1.5 };
const ORDERABLE = KINDS.filter((kind) => kind !== 'ice-cream');

/** The courses that she has finished. Each brings a piece of costume, a later hour and a new floor. */
export const coursesOf = ({ ordersFilled }: ToothState): number => Math.floor(ordersFilled / ORDERS_A_COURSE);

export const craving = (kind: Craving['kind'], count: number): Craving => ({ kind, count, left: count });

/** A binge is a large order of one kind, which comes with a sugar star. */
const isBinge = (number: number, theme: number): boolean => BINGES.includes(number - (theme % DELAYS));

/** Order `number`, counted from 1. It begins with a kind that the one before it lacks. */
export function orderAfter(former: Order, number: number, theme: number, random: Random): Order {
  if (number > ORDERS_TO_WIN) return [];
  const toothache = TOOTHACHES.indexOf(number - (theme % DELAYS));
  if (toothache >= 0) return [craving('plaque', LEAST_TOOTHACHE + toothache)];
  const kinds = isBinge(number, theme) ? 1 : 1 + MORE_KINDS_FROM.filter((from) => number >= from).length;
  const count = Math.round((SIZE.least + SIZE.growth * number) / kinds);
  const order: Order = [];
  times(kinds, (at) => {
    const taken = at ? order : former;
    order.push(
      craving(random.pick(ORDERABLE.filter((kind) => taken.every((other) => other.kind !== kind))), count),
    );
  });
  return order;
}

/** What some seconds come to in this run: seconds, or moves where there is no clock. */
export const turnsFor = ({ movesLeft }: ToothState, seconds: number): number =>
  movesLeft === null ? seconds : Math.ceil(seconds / SECONDS_A_MOVE);

/** What the present order would buy now. Each plaque that she didn't ask to have cleared takes a second off it. */
export function orderWorth(state: ToothState): number {
  const { first, last } = SECONDS_BOUGHT;
  const seconds = Math.round(first + ((last - first) * state.ordersFilled) / (ORDERS_TO_WIN - 1));
  const plaque = isToothache(state.order) ? 0 : cellsOf(state, 'plaque').length;
  return turnsFor(state, Math.max(1, seconds - plaque));
}

const sizeOf = (order: Order): number =>
  order.reduce((sum, { count }) => sum + count, 0) * (isToothache(order) ? SWEETS_A_PLAQUE : 1);

/** How long she is eager for the present order. Counted in moves, it includes the one that brought the order. */
export function patienceFor({ order, movesLeft }: ToothState): number {
  const sweets = sizeOf(order);
  return movesLeft === null
    ? PATIENCE.ticks + PATIENCE.ticksASweet * sweets
    : PATIENCE.moves + Math.floor(sweets / PATIENCE.sweetsAMove);
}

export function buy(state: ToothState, turns: number): void {
  if (state.ticksLeft !== null) state.ticksLeft = Math.max(0, state.ticksLeft + turns * TICKS_PER_SECOND);
  if (state.movesLeft !== null) state.movesLeft = Math.max(0, state.movesLeft + turns);
}

/** Counts sweets off the order. Returns the cells that it took, each with its craving's place. */
export function serve({ order }: ToothState, eaten: [number, Sweet][]): Map<number, number> {
  const served = new Map<number, number>();
  for (const [cell, sweet] of eaten) {
    const place = order.findIndex(({ kind, left }) => left && kind === sweet.kind);
    if (place < 0) continue;
    order[place].left--;
    served.set(cell, place);
  }
  return served;
}

export function fillOrder(state: ToothState): void {
  const bought = orderWorth(state);
  const gained = state.isClean ? (state.patience ? 2 : 1) : 0;
  buy(state, bought);
  state.streak += gained;
  const points = gained && sizeOf(state.order) * CLEAN_POINTS_A_SWEET * state.streak;
  state.score += points;
  state.cascade.points += points;
  state.cues.push({ type: 'filled', order: state.order, bought, gained });
  state.news.push('filled');
  // A rush fills orders fast, and would otherwise pay for the next one.
  if (gained && !state.rushLeft) state.rushCharge++;
  state.isClean = true;
  const filled = ++state.ordersFilled;
  if (filled >= ROT_FROM) state.plaqueDue++;
  state.isStarDue ||= isBinge(filled + 1, state.theme);
  state.isCakeDue ||= CAKES_AFTER.includes(filled);
  state.order = state.nextOrder;
  state.patience = patienceFor(state);
  state.nextOrder = orderAfter(state.order, filled + 2, state.theme, state.random);
}
