import type { Random } from '../../../core/random.js';
import { type Rules, withBasics } from '../../../core/rules.js';
import { game, type SweetsOptions } from '../game.js';
import { MAX_INPUT } from './board.js';
import { bot } from './bot.js';
import { deal } from './dealing.js';
import { fairGoal } from './goal.js';
import { moodOf, type SweetsState } from './state.js';
import { step } from './step.js';
import { emptyTable, type TableSnapshot, tableSnapshot, turnsLeft } from './table.js';

export interface SweetsSnapshot extends TableSnapshot {
  /** From 0 to 4. */
  mood: number;
}

const goalOf = (chosen: SweetsOptions): number => chosen.goal ?? fairGoal(chosen);

function create(chosen: SweetsOptions, random: Random): SweetsState {
  const { cols, rows, time, moves } = chosen;
  const state: SweetsState = withBasics(random, {
    goal: goalOf(chosen),
    ...emptyTable(cols, rows, time, moves),
  });
  deal(state, random);
  return state;
}

export const rules: Rules<SweetsState, SweetsOptions> = {
  ...game,
  maxInput: MAX_INPUT,
  complete: (chosen) => ({ ...chosen, goal: goalOf(chosen) }),
  create,
  step,
  bot,
  snapshot: (state): SweetsSnapshot => ({ ...tableSnapshot(state), mood: moodOf(state) }),
  medals: [900, 1750, 3000],
  status: turnsLeft,
};
