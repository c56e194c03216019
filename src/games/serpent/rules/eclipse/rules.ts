import type { Random } from '../../../../core/random.js';
import { type Rules, withBasics } from '../../../../core/rules.js';
import { game, type SerpentOptions } from '../../game.js';
import { LEFT } from '../input.js';
import type { SerpentSnapshot } from '../rules.js';
import { type Cell, headFirst } from '../state.js';
import { demonsIn } from './arrivals.js';
import { bot } from './bot.js';
import { layOpening } from './opening.js';
import { type EclipseState, hasLanded, isHarmful, type Kind, SIZE, STEER } from './state.js';
import { step } from './step.js';

const OPENING = { safeTicks: 600, packAt: 600 };

export type EclipseStatus = { lives: number; multiplier: number; sun: number; seals: number; demons: number };

/** It has all that classic's has. `items` is empty, and `obstacles` has whatever hurts. */
export interface EclipseSnapshot extends SerpentSnapshot, EclipseStatus {
  things: (Cell & { kind: Kind })[];
}

function create({ lives }: SerpentOptions, random: Random): EclipseState {
  const state: EclipseState = withBasics(random, {
    lives,
    mostLives: lives,
    multiplier: 1,
    meals: 0,
    lastMeal: null,
    leader: 'head',
    body: [],
    stride: { leader: 'head', vacated: null, ticks: 0, ticksLeft: 0 },
    growth: 0,
    course: 0,
    turns: [],
    pause: 0,
    hasBalked: false,
    held: 0,
    clock: 0,
    sun: 0,
    things: [],
    packAt: OPENING.packAt,
    safeUntil: OPENING.safeTicks,
    frozenUntil: 0,
    pounceAt: 0,
    eclipseAt: 0,
    eclipsedAt: -Infinity,
    seals: [],
    rings: 0,
  });
  layOpening(state);
  return state;
}

function status(state: EclipseState): EclipseStatus {
  const { lives, multiplier, sun, seals } = state;
  return { lives, multiplier, sun: sun + 1, seals: seals.length, demons: demonsIn(state) };
}

function snapshot(state: EclipseState): EclipseSnapshot {
  const { tick, score, leader, things } = state;
  return {
    tick,
    score,
    ...status(state),
    cols: SIZE,
    rows: SIZE,
    leader,
    body: headFirst(state).map(({ x, y }) => ({ x, y })),
    items: [],
    obstacles: things
      .filter(isHarmful)
      .map((thing) => ({ x: thing.x, y: thing.y, armed: hasLanded(state, thing) })),
    things: things.map(({ x, y, kind }) => ({ x, y, kind })),
  };
}

/** It takes none of `defineRules`' defaults, and so leaves out their bytes. */
export const rules: Rules<EclipseState, SerpentOptions> = {
  ...game,
  maxInput: STEER + LEFT,
  create,
  step,
  bot,
  status,
  snapshot,
  medals: [250, 1200, 3500],
};
