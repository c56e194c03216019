import { length, type Mover, type Vector } from '../../../core/motion.js';
import type { Shape } from '../../../core/polygon.js';
import type { RunState } from '../../../core/rules.js';

export const FIELD = 600;
export const SPAWN: Vector = { x: FIELD / 2, y: FIELD / 2 };

// The bits of an input.
export const LEFT = 1;
export const RIGHT = 2;
export const THRUST = 4;
export const FIRE = 8;
export const HYPERSPACE = 16;

export interface Body extends Mover, Shape {
  /** Radians a tick. */
  spin: number;
}

export type RockSize = 'large' | 'medium' | 'small';

export interface Rock extends Body {
  size: RockSize;
}

export interface Ship extends Body {
  thrusting: boolean;
  /** Ticks until each is over. */
  shield: number;
  reload: number;
  recharge: number;
}

export interface Saucer extends Body {
  size: 'large' | 'small';
  /** The vertical speed that it would like. */
  course: number;
  age: number;
  reload: number;
}

export interface Shot extends Mover {
  from: 'ship' | 'saucer';
  ticksLeft: number;
}

export type RocksCue =
  | { type: 'broke'; body: Rock | Saucer; what: 'rock' | 'saucer'; points: number }
  | { type: 'wrecked'; body: Ship }
  | { type: 'fired'; from: Shot['from'] }
  | { type: 'jumped'; from: Vector; to: Vector }
  | ({ type: 'cancelled' | 'spawned' | 'warped' } & Vector)
  | { type: 'wave' | 'extraLife' };

export interface RocksState extends RunState<RocksCue> {
  /** The ship in play counts. */
  lives: number;
  wave: number;
  ship: Ship | null;
  rocks: Rock[];
  saucer: Saucer | null;
  shots: Shot[];
  wreckedAt: number;
  waveBeganAt: number;
  /** How long the field has had no rock. */
  clearTicks: number;
  ticksToSaucer: number;
}

export const wrap = (position: number): number => ((position % FIELD) + FIELD) % FIELD;

/** From one coordinate to another by the shortest way, which may be across an edge. */
export function gap(from: number, to: number): number {
  const direct = to - from;
  return direct > FIELD / 2 ? direct - FIELD : direct < -FIELD / 2 ? direct + FIELD : direct;
}

export const distance = (a: Vector, b: Vector): number => length(gap(a.x, b.x), gap(a.y, b.y));

export function drift(mover: Mover): void {
  mover.x += mover.vx;
  mover.y += mover.vy;
  if (mover.x < 0 || mover.x >= FIELD) mover.x = wrap(mover.x);
  if (mover.y < 0 || mover.y >= FIELD) mover.y = wrap(mover.y);
}
