import { cos, sin } from '../../../../core/angles.js';
import { length, type Vector } from '../../../../core/motion.js';

export const distance = (a: Vector, b: Vector): number => length(a.x - b.x, a.y - b.y);

export const along = ({ x, y }: Vector, angle: number, far: number): Vector => ({
  x: x + cos(angle) * far,
  y: y + sin(angle) * far,
});

/** The direction from one place to another. `Math.atan2` differs between engines, so this refines a rough guess. */
export function bearing(from: Vector, to: Vector): number {
  const x = to.x - from.x;
  const y = to.y - from.y;
  const guess = (y < 0 ? -1 : 1) * (Math.PI / 2) * (1 - x / (Math.abs(x) + Math.abs(y) || 1));
  return guess + (y * cos(guess) - x * sin(guess)) / (length(x, y) || 1);
}

/** The remainder that is never negative. */
export const wrap = (index: number, count: number): number => ((index % count) + count) % count;
