import { cos, sin, TURN } from '../../../core/angles.js';
import { type Mover, nearestPass } from '../../../core/motion.js';
import { firstOf, Neighbours } from '../../../core/neighbours.js';
import {
  type Debris,
  LARGEST_ROCK,
  type Missile,
  type ProbeState,
  type Rock,
  WORLD_RADIUS,
} from './state.js';

export const DEBRIS_TICKS = 3600;
const MOST = { high: 150, low: 50 };
const PROBE_REACH = 24;
const MISSILE_REACH = 7;
/** New debris must first get clear of the rocks that shed it. */
const CLEARING_TICKS = 45;
/** Rocks are slow, so each speck is checked against them only this often. */
const TICKS_PER_ROCK_CHECK = 4;

const sweepers = new Neighbours(LARGEST_ROCK);

const isWithin = (x: number, y: number, reach: number): boolean => x * x + y * y < reach * reach;

/** Whether something that has moved by `vx`, `vy` to `x`, `y` came within `reach` of the origin on its way. */
function cameWithin(x: number, y: number, vx: number, vy: number, reach: number): boolean {
  // Nearly all are too far away for that, which is quick to see.
  const far = reach + Math.abs(vx) + Math.abs(vy) + 1;
  return isWithin(x, y, far) && nearestPass(x, y, vx, vy, -1, 0) < reach;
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

function meetsMissile({ x, y, vx, vy }: Debris, missiles: Missile[]): boolean {
  for (const missile of missiles)
    if (cameWithin(x - missile.x, y - missile.y, vx - missile.vx, vy - missile.vy, MISSILE_REACH))
      return true;
  return false;
}

function meetsRock(speck: Debris, rocks: Rock[]): boolean {
  for (let near = sweepers.near(speck); near; near &= near - 1) {
    const rock = rocks[firstOf(near)];
    if (isWithin(speck.x - rock.x, speck.y - rock.y, rock.radius * 0.75)) return true;
  }
  return false;
}

/** Moves the debris, and takes away what is collected, swept up or gone. */
export function driftDebris(state: ProbeState): void {
  const { debris, probe, rocks, missiles } = state;
  const { x, y, vx, vy } = probe;
  sweepers.place(rocks);
  let kept = 0;
  let count = 0;
  for (let at = 0; at < debris.length; at++) {
    const speck = debris[at];
    // Not by `coast`: V8 is much quicker with code that meets only one kind of object.
    speck.x += speck.vx;
    speck.y += speck.vy;
    const age = ++speck.age;
    if (cameWithin(speck.x - x, speck.y - y, speck.vx - vx, speck.vy - vy, PROBE_REACH)) {
      count++;
      continue;
    }
    if (age >= DEBRIS_TICKS || !isWithin(speck.x - x, speck.y - y, WORLD_RADIUS)) continue;
    if (missiles.length && meetsMissile(speck, missiles)) continue;
    if (age >= CLEARING_TICKS && age % TICKS_PER_ROCK_CHECK === 0 && meetsRock(speck, rocks)) continue;
    debris[kept++] = speck;
  }
  if (kept < debris.length) debris.length = kept;
  state.score += count;
  if (count) state.cues.push({ type: 'collected', count });
}
