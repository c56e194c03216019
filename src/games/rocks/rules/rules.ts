import { positiveAngle } from '../../../core/angles.js';
import type { Vector } from '../../../core/motion.js';
import type { Random } from '../../../core/random.js';
import { withBasics } from '../../../core/rules.js';
import { defineRules } from '../../../kit/define-rules.js';
import { game, type RocksOptions } from '../game.js';
import { bot } from './bot.js';
import { beginWave } from './rocks.js';
import { ticksBetweenSaucers } from './saucer.js';
import { newShip } from './ship.js';
import { HYPERSPACE, type RockSize, type RocksState } from './state.js';
import { step } from './step.js';

export interface RocksSnapshot {
  tick: number;
  score: number;
  lives: number;
  wave: number;
  /** `angle` is in radians, clockwise from the positive x axis. */
  ship: (Vector & { angle: number }) | null;
  rocks: (Vector & { size: RockSize })[];
  saucer: (Vector & { size: 'large' | 'small' }) | null;
  shots: (Vector & { from: 'ship' | 'saucer' })[];
}

function create({ lives, wave }: RocksOptions, random: Random): RocksState {
  const state: RocksState = withBasics(random, {
    lives,
    wave,
    ship: newShip(),
    rocks: [],
    saucer: null,
    shots: [],
    wreckedAt: 0,
    waveBeganAt: 0,
    clearTicks: 0,
    ticksToSaucer: 0,
  });
  beginWave(state);
  state.ticksToSaucer = ticksBetweenSaucers(state);
  return state;
}

function snapshot({ tick, score, lives, wave, ship, rocks, saucer, shots }: RocksState): RocksSnapshot {
  return {
    tick,
    score,
    lives,
    wave,
    ship: ship && { x: ship.x, y: ship.y, angle: positiveAngle(ship.angle) },
    rocks: rocks.map(({ x, y, size }) => ({ x, y, size })),
    saucer: saucer && { x: saucer.x, y: saucer.y, size: saucer.size },
    shots: shots.map(({ x, y, from }) => ({ x, y, from })),
  };
}

export const rules = defineRules<RocksState, RocksOptions>({
  ...game,
  maxInput: 2 * HYPERSPACE - 1,
  create,
  step,
  bot,
  snapshot,
  medals: [5000, 15000, 30000],
  status: ({ lives, wave }) => ({ lives, wave }),
});
