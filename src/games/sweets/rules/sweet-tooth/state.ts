import type { RunState } from '../../../../core/rules.js';
import { type Flavour, type Kind, KINDS } from '../board.js';
import type { Ate, Table, TableCue } from '../table.js';

/** One kind of an order: how many she asked for, and how many are still to come. */
export interface Craving {
  /** A toothache is an order to clear plaque. */
  kind: Flavour | 'plaque';
  count: number;
  left: number;
}

export type Order = Craving[];

/** What a move has brought about. A screen reader hears it all at once, when the board settles. */
export type News = 'filled' | 'stained' | 'chomped';

export type ToothCue =
  | Exclude<TableCue, Ate>
  /** `served` has the cells that went to `order`, each with its craving's place. */
  | (Ate & { order: Order; served: Map<number, number>; isUnwanted: boolean })
  | { type: 'opened' | 'rush' }
  | { type: 'stained'; lost: number; bought: number }
  | { type: 'chomped'; cell: number; bought: number }
  | { type: 'filled'; order: Order; bought: number; gained: number }
  | { type: 'scrubbed'; cell: number }
  /** A cell has changed where it stands. Plaque that spreads has a `source`. */
  | { type: 'turned'; cell: number; kind: Kind; source?: number }
  | { type: 'cashed'; points: number };

export interface ToothState extends RunState<ToothCue>, Table {
  order: Order;
  nextOrder: Order;
  ordersFilled: number;
  /** What was safe before the last move, or in a rush. Against the clock it stays so for a moment, since a hand is slow. */
  formerKinds: readonly Flavour[];
  graceUntil: number;
  /** The move under way lined up only sweets that she didn't order. */
  isUnwanted: boolean;
  /** No such move has been made during this order. */
  isClean: boolean;
  /** While it lasts, a clean order counts twice. In ticks, or in moves where there is no clock. */
  patience: number;
  /** It multiplies the points. Clean orders raise it, and a stain halves it. */
  streak: number;
  /** Clean orders toward the next sugar rush. */
  rushCharge: number;
  /** In the same units as `patience`. */
  rushLeft: number;
  /** Ice creams toward the next toothbrush. */
  brushCharge: number;
  /** What comes onto the board at the next chance. */
  plaqueDue: number;
  isCakeDue: boolean;
  isStarDue: boolean;
  movesSinceScrub: number;
  news: News[];
  /** It picks the run's floors, its course of orders and her outfit. */
  theme: number;
  lastInput: number;
}

export const cellsOf = ({ cells }: Table, kind: Kind): number[] =>
  [...cells.keys()].filter((cell) => cells[cell]?.kind === kind);

export const isToothache = (order: Order): boolean => order[0]?.kind === 'plaque';

export const isOrdered = ({ order }: ToothState, kind: Kind): boolean =>
  order.some((craving) => craving.left && craving.kind === kind);

/** The kinds whose matches serve the order. In a toothache, all do. */
export const orderedKinds = (state: ToothState): Flavour[] =>
  KINDS.filter((kind) => isToothache(state.order) || isOrdered(state, kind));
