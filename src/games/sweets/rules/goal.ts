import type { SweetsOptions } from '../game.js';

const SECONDS_PER_MOVE = 2.5;

/** The goal that a player who makes some legal move every 2.5 s reaches about half the time. Fitted to simulated play. */
export function fairGoal({ cols, rows, time, moves }: SweetsOptions): number {
  const count = moves ?? time / SECONDS_PER_MOVE;
  const pointsPerMove = 16.5 + 0.8 * cols * rows - 0.15 * (cols - rows) * (cols - rows);
  // Big cascades are rare, so a short game's median falls below its mean.
  const median = (pointsPerMove * count * count) / (count + 1.2);
  const step = median > 1000 ? 50 : median > 200 ? 10 : 5;
  return Math.round(median / step) * step;
}
