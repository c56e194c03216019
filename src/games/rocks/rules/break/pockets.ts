import { length } from '../../../../core/motion.js';
import { isLoose } from './balls.js';
import type { Ball, BreakState } from './state.js';

export const POCKET_REACH = 150;
const PULL = { cold: 0.03, hot: 0.16 };
/** Without it, rocks would swing past a pocket and never gather. */
const DRAG = 0.975;

export function pull({ balls }: BreakState, pocket: Ball): void {
  for (const ball of balls) {
    const x = pocket.x - ball.x;
    const y = pocket.y - ball.y;
    if (x * x + y * y > POCKET_REACH * POCKET_REACH || ball.menace || ball.kind === 'blast') continue;
    if (!ball.burn && !isLoose(ball)) continue;
    const force = (ball.burn ? PULL.hot : PULL.cold) / (length(x, y) || 1);
    const drag = ball.burn ? 1 : DRAG;
    ball.vx = ball.vx * drag + x * force;
    ball.vy = ball.vy * drag + y * force;
  }
}
