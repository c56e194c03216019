import { cos, sin, TURN } from '../../../core/angles.js';
import { type Mover, nearestPass } from '../../../core/motion.js';
import { coast, type Debris, type ProbeState, WORLD_RADIUS } from './state.js';

export const DEBRIS_TICKS = 3600;
const MOST = { high: 150, low: 50 };
const PROBE_REACH = 24;
const MISSILE_REACH = 7;
/** New debris must first get clear of the rocks that shed it. */
const CLEARING_TICKS = 45;
/** Rocks are slow, so each speck is checked against them only this often. */
const TICKS_PER_ROCK_CHECK = 4;

const isWithin = (a: Mover, b: Mover, reach: number): boolean =>
  (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) < reach * reach;

function passesWithin(speck: Debris, mover: Mover, reach: number): boolean {
  const x = speck.x - mover.x;
  const vx = speck.vx - mover.vx;
  // Nearly all are far to one side, which is quick to see.
  return (
    Math.abs(x) < reach + Math.abs(vx) + 1 &&
    nearestPass(x, speck.y - mover.y, vx, speck.vy - mover.vy, -1, 0) < reach
  );
}

/** `count` is for `particles="high"`. At the cap the oldest makes way. */
export function shed(
  { random, debris, particles }: ProbeState,
  { x, y, vx, vy }: Mover,
  count: number,
): void {
  for (let made = 0; made < (particles === 'high' ? count : count / 3); made++) {
    const direction = random.between(0, TURN);
    const speed = random.between(0.15, 0.8);
    if (debris.length >= MOST[particles]) debris.shift();
    debris.push({ x, y, vx: vx + cos(direction) * speed, vy: vy + sin(direction) * speed, age: 0 });
  }
}

function isSweptUp({ probe, rocks, missiles }: ProbeState, speck: Debris): boolean {
  if (speck.age >= DEBRIS_TICKS || !isWithin(speck, probe, WORLD_RADIUS)) return true;
  for (let at = 0; at < missiles.length; at++)
    if (passesWithin(speck, missiles[at], MISSILE_REACH)) return true;
  if (speck.age < CLEARING_TICKS || speck.age % TICKS_PER_ROCK_CHECK) return false;
  for (let at = 0; at < rocks.length; at++)
    if (isWithin(speck, rocks[at], rocks[at].radius * 0.75)) return true;
  return false;
}

/** Moves the debris, and takes away what is collected, swept up or gone. */
export function driftDebris(state: ProbeState): void {
  const { debris, probe } = state;
  let kept = 0;
  let count = 0;
  for (const speck of debris) {
    coast(speck);
    speck.age++;
    if (passesWithin(speck, probe, PROBE_REACH)) count++;
    else if (!isSweptUp(state, speck)) debris[kept++] = speck;
  }
  if (kept < debris.length) debris.length = kept;
  state.score += count;
  if (count) state.cues.push({ type: 'collected', count });
}
