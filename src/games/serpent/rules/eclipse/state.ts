import type { RunState } from '../../../../core/rules.js';
import { type Cell, type End, sameCell, type Serpent } from '../state.js';

/** The court's width and height in cells. */
export const SIZE = 13;
export const MIDDLE = (SIZE - 1) / 2;
/** An input is one press: this plus a direction. */
export const STEER = 1;

export type Food = 'gold' | 'silver';
export type Kind = Food | 'demon' | 'flame' | 'chasm' | 'jaguar' | 'brazier' | 'whirlwind' | 'fish';

/** The sun head is the serpent's `head`, and the moon head is its `tail`. */
export const FOOD_OF: Record<End, Food> = { head: 'gold', tail: 'silver' };

/** Anything on the court but the serpent. Times are on the state's `clock`. */
export interface Thing extends Cell {
  kind: Kind;
  /** Until then it is only a warning. */
  landsAt: number;
  leavesAt: number;
  /** The middle of the patch that it dances on. */
  home: Cell;
  /** Its last step, for the picture. */
  from: Cell;
  movedAt: number;
}

/** A closed loop of the serpent, and what it holds. */
export interface Ring {
  rim: Cell[];
  inside: Cell[];
  captives: Thing[];
  /** How many captives they count as. */
  count: number;
}

export type EclipseCue =
  | ({ type: 'offered'; points: number; multiplier: number } & Ring)
  | ({ type: 'ate'; kind: Food; inTurn: boolean } & Cell)
  | ({ type: 'landed'; kind: Kind } & Cell)
  | ({ type: 'swapped' | 'bumped' | 'hurt' | 'mauled' | 'crouched' | 'dazed' } & Cell)
  | { type: 'turned' | 'refused' | 'dawned' | 'sealed' | 'froze' | 'darkened' | 'eclipsed' };

export interface EclipseState extends RunState<EclipseCue>, Serpent {
  lives: number;
  mostLives: number;
  multiplier: number;
  meals: number;
  lastMeal: Food | null;
  growth: number;
  /** Where the leader goes unless it is steered. */
  course: number;
  turns: number[];
  /** Ticks that the serpent waits before its next step. */
  pause: number;
  hasBalked: boolean;
  /** Ticks that the whole court stands still. */
  held: number;
  /** The ticks that have passed in the court, since the first steer. */
  clock: number;
  sun: number;
  things: Thing[];
  packAt: number;
  safeUntil: number;
  frozenUntil: number;
  /** When the jaguar pounces and when the eclipse is total, or 0 while neither threatens. */
  pounceAt: number;
  eclipseAt: number;
  /** When an eclipse last took a life. */
  eclipsedAt: number;
  /** The suns whose seals have been won. */
  seals: number[];
  /** How many have held captives. */
  rings: number;
}

export const distance = (a: Cell, b: Cell): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

/** The distance when a diagonal step counts as one. */
export const reach = (a: Cell, b: Cell): number => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

/** Whether a cell is in the court, with `margin` cells between it and the wall. */
export const inCourt = ({ x, y }: Cell, margin = 0): boolean =>
  Math.min(x, y) >= margin && Math.max(x, y) < SIZE - margin;

export const placeOnBody = ({ body }: Serpent, cell: Cell): number =>
  body.findIndex((part) => sameCell(part, cell));

export const idleHead = ({ body }: Serpent): Cell => body[body.length - 1];

export const hasLanded = ({ clock }: EclipseState, { landsAt }: Thing): boolean => landsAt <= clock;

export const isHarmful = ({ kind }: Thing): boolean =>
  kind === 'demon' || kind === 'flame' || kind === 'chasm';

export const hurtsOn = (state: EclipseState, cell: Cell): boolean =>
  state.things.some((thing) => sameCell(thing, cell) && isHarmful(thing) && hasLanded(state, thing));

export const isOpen = (state: EclipseState, cell: Cell): boolean =>
  inCourt(cell) && placeOnBody(state, cell) < 0 && !hurtsOn(state, cell);

export const thingOf = ({ things }: EclipseState, kind: Kind): Thing | undefined =>
  things.find((thing) => thing.kind === kind);

export const isFrozen = ({ clock, frozenUntil }: EclipseState): boolean => clock < frozenUntil;
