import type { Vector } from '../../../core/motion.js';
import type { RunState } from '../../../core/rules.js';
import type { Ball } from './ball.js';
import type { Ground } from './ground.js';

export const VIEW_ROWS = 128;

// The bits of an input. The second player's are the same, shifted by `SECOND_PLAYER`.
export const LEFT = 1;
export const RIGHT = 2;
export const JUMP = 4;
export const SECOND_PLAYER = 3;

export interface Player extends Ball {
  alive: boolean;
  jumpHeld: boolean;
  /** Ticks for which a press of jump, and the ground last stood on, still count. */
  jumpWish: number;
  footing: number;
}

export interface Bomb extends Ball {
  lit: boolean;
  /** The ticks between the last flicker and the next, and how many of them are left. */
  gap: number;
  wait: number;
}

export type BombCue =
  | ({ type: 'blast' | 'dropped' | 'lit' } & Vector)
  | { type: 'flicker'; gap: number }
  | { type: 'jumped' | 'landed'; player: Player }
  | { type: 'died'; player: Player; blast: Vector | null }
  | { type: 'stratum'; index: number };

export interface BombState extends RunState<BombCue> {
  ground: Ground;
  /** Where the view's top is, between rows, and where it was a tick ago. */
  view: number;
  lastView: number;
  players: Player[];
  bombs: Bomb[];
  /** When the deepest stratum so far was reached. */
  stratumAt: number;
}

/** Add to it by `Object.assign`. Spreading it makes objects that V8 runs slowly. */
export const ballAt = (x: number, y: number): Ball => ({ x, y, vx: 0, vy: 0, grounded: false, impact: 0 });

/** 1 or 2 once only that player is left, and otherwise null. */
export function winnerOf({ players, outcome }: BombState): number | null {
  return outcome === 'won' ? players.findIndex(({ alive }) => alive) + 1 : null;
}
