import { length, limitSpeed, type Mover } from '../../../core/motion.js';
import { isBlocked, normalAt, RADIUS } from './contact.js';
import { type Ground, STRATA, stratumAt, WIDTH } from './ground.js';

export const TOP_SPEED = 5;
const GRAVITY = 0.07;
const NUDGES = [0.03, 0.08, 0.2, 0.45, 0.8, 1.2];
/** A surface holds a ball up if it faces at least this much upward. */
const FOOTING = 0.25;
const BOUNCE = 0.25;
const SLOWEST_BOUNCE = 0.9;
const GRIP = { earth: 0.965, ice: 0.996 };
const ICE = STRATA.indexOf('ice');

export interface Ball extends Mover {
  grounded: boolean;
  /** How hard it met the ground in this tick. */
  impact: number;
}

export const isOnIce = ({ y }: Ball): boolean => stratumAt(y + RADIUS) % STRATA.length === ICE;

const inShaft = (x: number): number => Math.max(RADIUS, Math.min(WIDTH - RADIUS, x));

/** The ball takes a place only if that place is free, so it can never be left inside the ground. */
function slide(ground: Ground, ball: Ball, steps: number): void {
  // Worked out here, since V8 boxes each fraction that is passed to a function.
  const share = 1 / steps;
  const wanted = ball.x + ball.vx * share;
  const x = inShaft(wanted);
  const y = ball.y + ball.vy * share;
  if (x !== wanted) ball.vx *= -BOUNCE;
  if (!isBlocked(ground, x, y)) {
    ball.x = x;
    ball.y = y;
    return;
  }
  const { x: nx, y: ny } = normalAt(ground, x, y);
  const into = Math.max(0, -(ball.vx * nx + ball.vy * ny));
  const rebound = into * (into > SLOWEST_BOUNCE ? 1 + BOUNCE : 1);
  ball.vx += nx * rebound;
  ball.vy += ny * rebound;
  ball.impact = Math.max(ball.impact, into);
  if (-ny > FOOTING) ball.grounded = true;
  // Nearly still on nearly level ground, it rests. Otherwise it would tremble for ever.
  if (length(ball.vx, ball.vy) < 0.015) return;
  for (const nudge of NUDGES) {
    if (isBlocked(ground, inShaft(x + nx * nudge), y + ny * nudge)) continue;
    ball.x = inShaft(x + nx * nudge);
    ball.y = y + ny * nudge;
    return;
  }
  // Wedged between two faces, which hold it up as a floor would.
  ball.grounded ||= ball.vy >= 0;
  ball.vx *= 0.5;
  ball.vy *= 0.5;
}

/** One tick of falling and rolling, in steps of at most a pixel so that it can't pass through anything. */
export function roll(ground: Ground, ball: Ball): void {
  if (ball.grounded) ball.vx *= isOnIce(ball) ? GRIP.ice : GRIP.earth;
  const wasGrounded = ball.grounded;
  ball.vy += GRAVITY;
  limitSpeed(ball, TOP_SPEED);
  ball.grounded = false;
  ball.impact = 0;
  const steps = Math.ceil(length(ball.vx, ball.vy));
  for (let step = 0; step < steps; step++) slide(ground, ball, steps);
  // Rolling over the pixels' steps, it is often a hair above them.
  if (wasGrounded && !ball.grounded && ball.vy > -1) ball.grounded = isBlocked(ground, ball.x, ball.y + 1);
}

/** Changes only their velocities, which keeps both out of the ground. Returns whether they touch. */
export function bump(a: Ball, b: Ball): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  if (dx * dx + dy * dy >= 4 * RADIUS * RADIUS) return false;
  const distance = length(dx, dy);
  const nx = distance ? dx / distance : 1;
  const ny = distance ? dy / distance : 0;
  const closing = (a.vx - b.vx) * nx + (a.vy - b.vy) * ny;
  const push = Math.max(0, closing * 0.7 + (2 * RADIUS - distance) * 0.06);
  a.vx -= nx * push;
  a.vy -= ny * push;
  b.vx += nx * push;
  b.vy += ny * push;
  return true;
}
