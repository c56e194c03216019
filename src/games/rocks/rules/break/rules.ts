import { positiveAngle } from '../../../../core/angles.js';
import type { Vector } from '../../../../core/motion.js';
import type { Random } from '../../../../core/random.js';
import { type Rules, TICKS_PER_SECOND, withBasics } from '../../../../core/rules.js';
import { game, type RocksOptions } from '../../game.js';
import type { RocksSnapshot } from '../rules.js';
import { isLoose, isRaider } from './balls.js';
import { bot } from './bot.js';
import { layOpening } from './racks.js';
import { AIM_STEPS, AIM_UNIT, type BreakState, type Kind } from './state.js';
import { step } from './step.js';
import { CARRIER_TICKS, RACK_TICKS } from './waves.js';

const OPENING_SHIELD_TICKS = 10 * TICKS_PER_SECOND;

/** It has all that classic's has. The table's origin is its middle. */
export interface BreakSnapshot extends RocksSnapshot {
  streak: number;
  carriers: number;
  /** All that is on the table. `rocks` has only the rocks that hurt. */
  balls: (Vector & { kind: Kind; hot: boolean })[];
}

function create({ lives }: RocksOptions, random: Random): BreakState {
  const state: BreakState = withBasics(random, {
    lives,
    ship: {
      x: -150,
      y: 0,
      vx: 0,
      vy: 0,
      angle: 0,
      spin: 0,
      shield: OPENING_SHIELD_TICKS,
      reload: 0,
      wrecked: 0,
      aiming: 0,
      isCocked: false,
    },
    clock: 0,
    balls: [],
    raiders: [],
    chains: [],
    streak: 0,
    prize: null,
    shotsFired: 0,
    wave: 0,
    waveBeganAt: 0,
    carriersBroken: 0,
    carriersSent: 0,
    rackedInWave: 0,
    ticksToRack: RACK_TICKS.first,
    ticksToCarrier: CARRIER_TICKS.first,
    held: 0,
    lastInput: 0,
    lastId: 0,
  });
  layOpening(state);
  return state;
}

function status({
  lives,
  wave,
  streak,
  carriersBroken,
}: BreakState): Pick<BreakSnapshot, 'lives' | 'wave' | 'streak' | 'carriers'> {
  return { lives, wave: wave + 1, streak, carriers: carriersBroken };
}

function snapshot(state: BreakState): BreakSnapshot {
  const { tick, score, ship, balls } = state;
  const raider = balls.find(isRaider);
  return {
    tick,
    score,
    ...status(state),
    ship: ship.wrecked ? null : { x: ship.x, y: ship.y, angle: positiveAngle(ship.angle) },
    rocks: balls
      .filter(isLoose)
      .map(({ x, y, kind }) => ({ x, y, size: kind === 'boulder' ? 'large' : 'medium' })),
    saucer: raider ? { x: raider.x, y: raider.y, size: raider.kind === 'carrier' ? 'large' : 'small' } : null,
    shots: [],
    balls: balls.map(({ x, y, kind, burn, fuse }) => ({ x, y, kind, hot: burn + fuse > 0 })),
  };
}

/** It takes none of `defineRules`' defaults, and so leaves out their bytes. */
export const rules: Rules<BreakState, RocksOptions> = {
  ...game,
  maxInput: (AIM_STEPS + 1) * AIM_UNIT - 1,
  create,
  step,
  bot,
  status,
  snapshot,
  medals: [300_000, 700_000, 1_300_000],
};
