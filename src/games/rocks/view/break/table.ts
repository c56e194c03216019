import type { RunView } from '../../../../contract/cartridge.js';
import type { Kaboom } from '../../../../contract/kaboom.js';
import type { Sprite } from '../../../../contract/sprite.js';
import type { Batch } from '../../../../contract/swarm.js';
import type { Vector } from '../../../../core/motion.js';
import { isSlowed, SLOWING } from '../../rules/break/ship.js';
import { type BreakState, HALF_HEIGHT, HALF_WIDTH } from '../../rules/break/state.js';
import type { Grid } from '../grid.js';

const MARGIN = 7;
/** After the end, all slides to a halt within this many ticks of its own speed. */
const COASTING_TICKS = 3;

export type Run = RunView<BreakState>;

/** What every part of a scene is built with. */
export interface Table {
  k: Kaboom;
  run: Run;
  grid: Grid;
  /** The rocks' colour. */
  accent: number;
  /** The angle at which something stands upright on the screen. */
  upright: number;
}

/** In a tall frame the picture is turned by a quarter, so the same table fills a phone and a desktop. */
export function framing(width: number, height: number): { zoom: number; isTurned: boolean } {
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  return {
    zoom: Math.min(long / (HALF_WIDTH + MARGIN), short / (HALF_HEIGHT + MARGIN)) / 2,
    isTurned: height > width,
  };
}

/** The place on the table that is under a point of a playfield of that size. */
export function onTable({ x, y }: Vector, width: number, height: number): Vector {
  const { zoom, isTurned } = framing(width, height);
  const [across, down] = [(x - width / 2) / zoom, (y - height / 2) / zoom];
  return isTurned ? { x: -down, y: across } : { x: across, y: down };
}

/** How many ticks of its own velocity something is drawn ahead of the state. */
export function leadOf({ state, blend, sinceEnd }: Run): number {
  if (state.outcome) return COASTING_TICKS * (1 - Math.exp(-3 * sinceEnd));
  if (state.held) return 0;
  return (isSlowed(state) ? (((state.ship.aiming - 1) % SLOWING) + blend) / SLOWING : blend) - 1;
}

const look = { tint: 0, alpha: 1, scale: 1, scaleY: 1, angle: 0, glow: true };

/** Adds a sprite to the picture as light. */
export function shine(
  batch: Batch,
  sprite: Sprite,
  { x, y }: Vector,
  tint: number,
  alpha: number,
  scale = 1,
  angle = 0,
  scaleY = scale,
): void {
  look.tint = tint;
  look.alpha = alpha;
  look.scale = scale;
  look.scaleY = scaleY;
  look.angle = angle;
  batch.sprite(sprite, x, y, look);
}

export const along = ({ x, y }: Vector, angle: number, distance: number): Vector => ({
  x: x + Math.cos(angle) * distance,
  y: y + Math.sin(angle) * distance,
});

export const bearing = (from: Vector, to: Vector): number => Math.atan2(to.y - from.y, to.x - from.x);
