import type { Random } from '../../../../core/random.js';
import { type Rules, withBasics } from '../../../../core/rules.js';
import { game, type SweetsOptions } from '../../game.js';
import { deal } from '../dealing.js';
import type { SweetsSnapshot } from '../rules.js';
import { emptyTable, tableSnapshot, turnsLeft } from '../table.js';
import { bot } from './bot.js';
import { FLOORS } from './floors.js';
import { craving, orderAfter } from './orders.js';
import { cellsOf, type Craving, type Order, type ToothState } from './state.js';
import { step } from './step.js';
import { kindsLinedUp, movesFor } from './swaps.js';

const SIDE = 7;
const OPENING_SECONDS = 40;
const OPENING_KIND = 'strawberry-parfait';
const OPENING_COUNT = 3;

/** It has all that classic's has. */
export interface ToothSnapshot extends SweetsSnapshot {
  /** How many she has had, of 20. */
  orders: number;
  streak: number;
  rush: boolean;
  order: Pick<Craving, 'kind' | 'left'>[];
  nextOrder: Pick<Craving, 'kind' | 'left'>[];
}

/** As in classic, from 0 to 4. Plaque and a low clock both bring it down, and only a rush or the win brings 4. */
export function moodOf(state: ToothState): number {
  const { outcome, rushLeft, ticksLeft, movesLeft } = state;
  if (outcome === 'won' || (rushLeft && !outcome)) return 4;
  const wakefulness = ticksLeft === null ? movesLeft : ticksLeft / 300;
  const whiteness = 3 - cellsOf(state, 'plaque').length / 2;
  return Math.max(0, Math.floor(Math.min(wakefulness ?? 0, whiteness)));
}

function create({ moves }: SweetsOptions, random: Random): ToothState {
  const order = [craving(OPENING_KIND, OPENING_COUNT)];
  const theme = random.integer(0, FLOORS.length - 1);
  const state: ToothState = withBasics(random, {
    order,
    nextOrder: orderAfter(order, 2, theme, random),
    ordersFilled: 0,
    formerKinds: [],
    graceUntil: 0,
    isUnwanted: false,
    isClean: true,
    patience: 0,
    streak: 1,
    rushCharge: 0,
    rushLeft: 0,
    brushCharge: 0,
    plaqueDue: 0,
    isCakeDue: false,
    isStarDue: false,
    movesSinceScrub: 0,
    news: [],
    theme,
    lastInput: 0,
    ...emptyTable(SIDE, SIDE, OPENING_SECONDS, moves),
  });
  while (!state.hint) {
    deal(state, random);
    state.hint =
      movesFor(state, [OPENING_KIND]).find((swap) => kindsLinedUp(state, swap).length === OPENING_COUNT) ??
      null;
  }
  return state;
}

function snapshot(state: ToothState): ToothSnapshot {
  const copyOf = (order: Order): ToothSnapshot['order'] => order.map(({ kind, left }) => ({ kind, left }));
  return {
    ...tableSnapshot(state),
    mood: moodOf(state),
    orders: state.ordersFilled,
    streak: state.streak,
    rush: state.rushLeft > 0,
    order: copyOf(state.order),
    nextOrder: copyOf(state.nextOrder),
  };
}

export const rules: Rules<ToothState, SweetsOptions> = {
  ...game,
  maxInput: 2 * SIDE * SIDE,
  create,
  step,
  bot,
  snapshot,
  status: (state) => ({ ...turnsLeft(state), orders: state.ordersFilled, streak: state.streak }),
  medals: [70_000, 180_000, 400_000],
};
