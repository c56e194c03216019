import type { Random } from '../../../core/random.js';
import { withBasics, TICKS_PER_SECOND } from '../../../core/rules.js';
import { times } from '../../../core/times.js';
import { defineRules } from '../../../kit/define-rules.js';
import { game, type SweetsOptions } from '../game.js';
import { bot } from './bot.js';
import { type Kind, MAX_INPUT, type Special } from './board.js';
import { deal } from './dealing.js';
import { fairGoal } from './goal.js';
import { moodOf, secondsLeft, type SweetsState } from './state.js';
import { step } from './step.js';

export interface SweetsSnapshot {
  tick: number;
  score: number;
  secondsLeft: number | null;
  movesLeft: number | null;
  /** From 0 to 4. */
  mood: number;
  cols: number;
  rows: number;
  settled: boolean;
  /** By row and then column, top row first. */
  board: ({ kind: Kind; special: Special | null } | null)[][];
}

const goalOf = (chosen: SweetsOptions): number => chosen.goal ?? fairGoal(chosen);

function create(chosen: SweetsOptions, random: Random): SweetsState {
  const { cols, rows, time, moves } = chosen;
  const state: SweetsState = withBasics(random, {
    cols,
    rows,
    cells: times(cols * rows, () => null),
    goal: goalOf(chosen),
    ticksLeft: moves ? null : time * TICKS_PER_SECOND,
    movesLeft: moves,
    phase: 'settled',
    phaseAge: 0,
    phaseTicks: 0,
    swap: null,
    nextSwap: null,
    hint: null,
    settledAt: 0,
    cascade: { step: 0, sweets: 0, points: 0 },
  });
  deal(state, random);
  return state;
}

function snapshot(state: SweetsState): SweetsSnapshot {
  const { tick, score, movesLeft, cols, rows, cells, phase } = state;
  const sweets = cells.map((sweet) => sweet && { kind: sweet.kind, special: sweet.special });
  const board = times(rows, (row) => sweets.slice(row * cols, (row + 1) * cols));
  return {
    tick,
    score,
    secondsLeft: secondsLeft(state),
    movesLeft,
    mood: moodOf(state),
    cols,
    rows,
    settled: phase === 'settled',
    board,
  };
}

export const rules = defineRules<SweetsState, SweetsOptions>({
  ...game,
  maxInput: MAX_INPUT,
  complete: (chosen) => ({ ...chosen, goal: goalOf(chosen) }),
  create,
  step,
  bot,
  snapshot,
  medals: [900, 1750, 3000],
  status: (state) =>
    state.movesLeft === null ? { secondsLeft: secondsLeft(state) } : { movesLeft: state.movesLeft },
});
