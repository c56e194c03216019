import { cos, sin } from '../../../core/angles.js';
import { lead, length, type Mover, nearestTime } from '../../../core/motion.js';
import type { Bot } from '../../../core/rules.js';
import { SHOT_SPEED, TURN_PER_TICK } from './ship.js';
import {
  type Body,
  FIRE,
  gap,
  HYPERSPACE,
  LEFT,
  RIGHT,
  type RocksState,
  type Ship,
  THRUST,
} from './state.js';

const LOOK_AHEAD_TICKS = 100;
const PANIC_TICKS = 14;
const RANGE = 400;
const CRUISING_SPEED = 0.6;

interface Sighting {
  /** Where to aim, as the ship sees it: how far ahead, and how far to its right. */
  ahead: number;
  aside: number;
  radius: number;
  /** Ticks until it would hit, or Infinity. */
  impact: number;
  urgency: number;
}

function sight(ship: Ship, thing: Mover, radius: number, bonus: number): Sighting {
  const [x, y, vx, vy] = [gap(ship.x, thing.x), gap(ship.y, thing.y), thing.vx - ship.vx, thing.vy - ship.vy];
  const time = nearestTime(x, y, vx, vy, 0, LOOK_AHEAD_TICKS);
  const reach = radius + ship.radius;
  const collides = time > 0 && length(x + vx * time, y + vy * time) < reach;
  const impact = collides ? (length(x, y) - reach) / length(vx, vy) : Infinity;
  const aim = lead(x, y, vx, vy, SHOT_SPEED);
  const ahead = aim.x * cos(ship.angle) + aim.y * sin(ship.angle);
  const aside = aim.y * cos(ship.angle) - aim.x * sin(ship.angle);
  const range = length(ahead, aside);
  const turning = 90 * (1 - ahead / range);
  return { ahead, aside, radius, impact, urgency: collides ? 1000 - impact : bonus - range - turning };
}

function steer(target: Sighting): number {
  const onTarget = target.ahead > 0 && Math.abs(target.aside) < target.ahead * TURN_PER_TICK * 0.8;
  return onTarget ? 0 : target.aside > 0 ? RIGHT : LEFT;
}

/**
 * Shoots first what is about to hit it, closes in on the rest, and jumps when it is too late for either.
 * Like a person, it looks round only now and then, and between looks has eyes only for its target.
 */
export const bot: Bot<RocksState> = (state, random) => {
  let target: Body | undefined;
  let looksAt = 0;
  let held = 0;

  function lookRound(ship: Ship): void {
    const { saucer, rocks, shots } = state;
    const bodies: Body[] = saucer ? [...rocks, saucer] : rocks;
    const seen = bodies.map((body) => sight(ship, body, body.radius, body === saucer ? 250 : 0));
    const threats = shots.filter(({ from }) => from === 'saucer').map((shot) => sight(ship, shot, -4, 0));
    const soonest = Math.min(...[...seen, ...threats].map(({ impact }) => impact));
    const best = seen.reduce((found, { urgency }, at) => (urgency > seen[found].urgency ? at : found), 0);
    const closesIn =
      seen[best]?.ahead > 150 && soonest === Infinity && length(ship.vx, ship.vy) < CRUISING_SPEED;
    const dodges = threats.some(({ impact }) => impact < 45);
    target = bodies[best];
    held = (soonest < PANIC_TICKS && !ship.shield ? HYPERSPACE : 0) | (closesIn || dodges ? THRUST : 0);
    looksAt = state.tick + random.integer(30, 75);
  }

  return () => {
    const { ship } = state;
    if (!ship) return 0;
    if (state.tick >= looksAt) lookRound(ship);
    if (!target || (target !== state.saucer && !state.rocks.some((rock) => rock === target))) return held;
    const seen = sight(ship, target, target.radius, 0);
    const inSights = seen.ahead > 0 && seen.ahead < RANGE && Math.abs(seen.aside) < seen.radius + 20;
    return held | steer(seen) | (inSights ? FIRE : 0);
  };
};
