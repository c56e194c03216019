import { cos, sin } from '../../../../core/angles.js';
import type { Mover, Vector } from '../../../../core/motion.js';
import { distance, isCold, isLoose, reachOf, send } from './balls.js';
import { LAUNCH_SPEED } from './chains.js';
import { type Ball, type BreakState, HALF_HEIGHT, HALF_WIDTH } from './state.js';

/** So fast that nothing moves while it flies. */
const SHOT_SPEED = 1e6;
const SHOT_RADIUS = 8;

/** Where something that flies straight is stopped: by a ball, or else by a cushion. */
export interface Contact extends Vector {
  ball: Ball | null;
  ticks: number;
}

function ticksToCushion(place: number, speed: number, limit: number): number {
  return speed ? Math.max(0, (Math.sign(speed) * limit - place) / speed) : Infinity;
}

/** The first thing in the way of a shot, or of `rock`, that leaves `from` after `delay` ticks. */
function firstContact({ balls }: BreakState, from: Mover, rock?: Ball, delay = 0): Contact {
  const radius = rock?.radius ?? SHOT_RADIUS;
  let ticks = Math.min(
    ticksToCushion(from.x, from.vx, HALF_WIDTH - radius),
    ticksToCushion(from.y, from.vy, HALF_HEIGHT - radius),
  );
  let first = null;
  for (const ball of balls) {
    if (ball === rock || !isCold(ball) || (!rock && ball.kind === 'pocket')) continue;
    const x = ball.x + ball.vx * delay - from.x;
    const y = ball.y + ball.vy * delay - from.y;
    const vx = from.vx - ball.vx;
    const vy = from.vy - ball.vy;
    const reach = radius + (rock ? ball.radius : reachOf(ball));
    const closing = x * vx + y * vy;
    const pace = vx * vx + vy * vy;
    const room = closing * closing - pace * (x * x + y * y - reach * reach);
    if (closing <= 0 || room < 0) continue;
    const when = Math.max(0, (closing - Math.sqrt(room)) / pace);
    if (when > ticks) continue;
    ticks = when;
    first = ball;
  }
  return { x: from.x + from.vx * ticks, y: from.y + from.vy * ticks, ball: first, ticks };
}

export function shotAlong(state: BreakState, angle: number): Contact {
  const { x, y } = state.ship;
  return firstContact(state, { x, y, vx: cos(angle) * SHOT_SPEED, vy: sin(angle) * SHOT_SPEED });
}

/** Halfway between the shot's own line and the line through the rock's middle, so a cut is gentler than in billiards. */
export function launchWay(angle: number, hit: Vector, ball: Ball): Vector {
  const apart = distance(hit, ball) || 1;
  return { x: (ball.x - hit.x) / apart + cos(angle), y: (ball.y - hit.y) / apart + sin(angle) };
}

/** What a shot would do: its own end, then the ends of the launched rock's path, before and after a cushion. */
export function forecast(state: BreakState, angle: number): Contact[] {
  const hit = shotAlong(state, angle);
  const { ball } = hit;
  if (!ball || !isLoose(ball)) return [hit];
  const rock = { x: ball.x, y: ball.y, vx: 0, vy: 0 };
  const way = launchWay(angle, hit, ball);
  send(rock, way.x, way.y, LAUNCH_SPEED);
  const next = firstContact(state, rock, ball);
  if (next.ball) return [hit, next];
  const isAtEnd = HALF_WIDTH - Math.abs(next.x) < HALF_HEIGHT - Math.abs(next.y);
  const banked = { x: next.x, y: next.y, vx: isAtEnd ? -rock.vx : rock.vx, vy: isAtEnd ? rock.vy : -rock.vy };
  return [hit, next, firstContact(state, banked, ball, next.ticks)];
}
