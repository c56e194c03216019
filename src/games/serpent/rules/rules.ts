import type { Random } from '../../../core/random.js';
import { withBasics } from '../../../core/rules.js';
import { times } from '../../../core/times.js';
import { defineRules } from '../../../kit/define-rules.js';
import { game, type SerpentOptions } from '../game.js';
import { bot } from './bot.js';
import { SWAP_ENDS } from './input.js';
import { layItems } from './items.js';
import { isArmed, MEAN_GAP_TICKS } from './obstacles.js';
import { type Cell, type End, headFirst, indexOf, type ItemKind, type SerpentState } from './state.js';
import { step } from './step.js';

const START_LENGTH = 5;

export interface SerpentSnapshot {
  tick: number;
  score: number;
  lives: number;
  cols: number;
  rows: number;
  leader: End;
  /** Head first. */
  body: Cell[];
  items: (Cell & { kind: ItemKind })[];
  obstacles: (Cell & { armed: boolean })[];
}

function create(chosen: SerpentOptions, random: Random): SerpentState {
  const { cols, rows } = chosen;
  const headX = Math.floor((cols + START_LENGTH - 1) / 2);
  const state: SerpentState = withBasics(random, {
    ...chosen,
    leader: 'head',
    body: times(START_LENGTH, (at) => ({ x: headX - at, y: Math.floor(rows / 2) })),
    occupied: new Uint8Array(cols * rows),
    growth: 0,
    moving: false,
    turns: [],
    hasRefused: false,
    stride: { leader: 'head', vacated: null, ticks: 0, ticksLeft: 0 },
    items: [],
    obstacles: [],
    ticksToObstacle: MEAN_GAP_TICKS,
  });
  for (const cell of state.body) state.occupied[indexOf(state, cell)] = 1;
  layItems(state);
  return state;
}

function snapshot(state: SerpentState): SerpentSnapshot {
  const { tick, score, lives, cols, rows, leader } = state;
  return {
    ...{ tick, score, lives, cols, rows, leader },
    body: headFirst(state).map(({ x, y }) => ({ x, y })),
    items: state.items.map(({ x, y, kind }) => ({ x, y, kind })),
    obstacles: state.obstacles.map((obstacle) => ({
      x: obstacle.x,
      y: obstacle.y,
      armed: isArmed(obstacle),
    })),
  };
}

export const rules = defineRules<SerpentState, SerpentOptions>({
  ...game,
  maxInput: SWAP_ENDS,
  create,
  step,
  bot,
  snapshot,
  medals: [30, 70, 100],
  status: ({ lives }) => ({ lives }),
  // How far a win overshoots the goal is luck, so wins tie and the faster one ranks higher.
  rankedScore: ({ outcome, goal, score }) => (outcome === 'won' && goal > 0 ? goal : score),
});
