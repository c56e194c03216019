import { length, type Mover, type Vector } from '../../../core/motion.js';
import type { Outline } from '../../../core/polygon.js';
import type { RunState } from '../../../core/rules.js';
import type { ProbeOptions } from '../game.js';

/** From the middle of a view of 720 by 405 to its corners. */
export const VIEW_RADIUS = 414;
/** Whatever is farther from the probe than this is forgotten. */
export const WORLD_RADIUS = 540;
/** No rock's radius grows past this. */
export const LARGEST_ROCK = 64;

// The bits of an input.
export const TURN_LEFT = 1;
export const TURN_RIGHT = 2;
export const ENGINE = 4;
export const REVERSE = 8;
export const SLIDE_LEFT = 16;
export const SLIDE_RIGHT = 32;
export const LAUNCH = 64;

export interface Probe extends Mover {
  /** Where its nose points, clockwise from the positive x axis. */
  angle: number;
  spin: number;
  /** Of the nozzle, from 0 to 1. */
  heat: number;
  /** The engine and jets that are firing, as input bits. With `assist` they may differ from the keys. */
  firing: number;
  reload: number;
}

export interface Rock extends Mover {
  angle: number;
  spin: number;
  /** For a radius of 1. */
  corners: Outline;
  farRadius: number;
  radius: number;
  /** From 0, far, to 1, near. */
  depth: number;
}

export interface Missile extends Mover {
  angle: number;
  age: number;
}

export interface Debris extends Mover {
  age: number;
}

export type ProbeCue =
  | { type: 'launched' | 'refused' | 'crashed' }
  | { type: 'collected'; count: number }
  | { type: 'destroyed'; rock: Rock }
  | ({ type: 'collided' } & Mover);

export interface ProbeState extends RunState<ProbeCue>, ProbeOptions {
  probe: Probe;
  rocks: Rock[];
  missiles: Missile[];
  debris: Debris[];
  /** Toward the next steady point, in fiftieths. */
  research: number;
}

export const distance = (a: Vector, b: Vector): number => length(a.x - b.x, a.y - b.y);

export function coast(mover: Mover): void {
  mover.x += mover.vx;
  mover.y += mover.vy;
}
