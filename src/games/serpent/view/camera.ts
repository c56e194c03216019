import type { Cell } from '../rules/state.js';
import { approach, clamp } from '../../../kit/motion.js';
import { WALL_CELLS } from './art/classic.js';

const MIN_CELL_PX = 12;
const FOLLOWING_CELL_PX = { min: 16, max: 22 };
const FOLLOW_RATE = 5;

/** The whole court where it fits. Where its cells would be too small, the part of it round the leader. */
export class Camera {
  x = NaN;
  y = NaN;
  cellPx = MIN_CELL_PX;
  /** Half the view, in cells. */
  halfWidth = 0;
  halfHeight = 0;
  showsWholeCourt = false;
  readonly #cols: number;
  readonly #rows: number;

  constructor(cols: number, rows: number) {
    this.#cols = cols;
    this.#rows = rows;
  }

  update({ width, height }: { width: number; height: number }, target: Cell, seconds: number): void {
    const fits = [width / (this.#cols + 2 * WALL_CELLS), height / (this.#rows + 2 * WALL_CELLS)];
    const whole = Math.min(...fits);
    this.showsWholeCourt = whole >= MIN_CELL_PX;
    this.cellPx = this.showsWholeCourt
      ? whole
      : clamp(Math.max(...fits), FOLLOWING_CELL_PX.min, FOLLOWING_CELL_PX.max);
    this.halfWidth = width / this.cellPx / 2;
    this.halfHeight = height / this.cellPx / 2;
    this.x = follow(this.x, target.x, this.#cols, this.halfWidth, seconds);
    this.y = follow(this.y, target.y, this.#rows, this.halfHeight, seconds);
  }
}

function follow(position: number, target: number, cells: number, halfView: number, seconds: number): number {
  const middle = (cells - 1) / 2;
  const slack = Math.max(0, cells / 2 + WALL_CELLS - halfView);
  const inCourt = (value: number): number => clamp(value, middle - slack, middle + slack);
  return inCourt(Number.isNaN(position) ? target : approach(position, inCourt(target), FOLLOW_RATE, seconds));
}
