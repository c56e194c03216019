import type { Mover, Vector } from '../../../../core/motion.js';
import type { RunState } from '../../../../core/rules.js';

/** The table. Its origin is its middle, and its edges are cushions. */
export const HALF_WIDTH = 312;
export const HALF_HEIGHT = 252;

// The bits of an input. Above them is an aim: 0 for none, or one more than its number of steps round the turn.
export const LEFT = 1;
export const RIGHT = 2;
export const FIRE = 4;
/** A finger is down, and taking aim. */
export const STEADY = 8;
export const AIM_UNIT = 16;
export const AIM_STEPS = 512;

export type Kind =
  'rock' | 'boulder' | 'iron' | 'volatile' | 'shard' | 'blast' | 'pocket' | 'saucer' | 'carrier';

/** All that follows from one blow. */
export interface Chain {
  breaks: number;
  points: number;
  /** The latest generation that has scored. */
  generation: number;
  /** The last time by the table's clock at which some part of it was alight. */
  litAt: number;
  /** Only a shot's chain counts for the streak, and not that of a bursting shield. */
  isShot: boolean;
}

/** Anything on the table but the ship. One shape for every kind keeps the loops over them fast. */
export interface Ball extends Mover {
  id: number;
  kind: Kind;
  radius: number;
  mass: number;
  /** Ticks until it has come in. Till then nothing touches it. */
  arrives: number;
  /** Ticks until it cools. */
  burn: number;
  /** Ticks until it shatters, once it has been struck. */
  fuse: number;
  /** Ticks left of its flight, if a raider has flung it. */
  menace: number;
  /** The chain that last lit it, and its generation there. */
  chain: Chain | null;
  generation: number;
  /** A carrier holds it in orbit. */
  isArmour: boolean;
  isGone: boolean;
}

export interface Ship extends Mover {
  angle: number;
  /** Radians a tick. */
  spin: number;
  /** Ticks until each is over. */
  shield: number;
  reload: number;
  wrecked: number;
  /** Ticks since it began to take aim for its next shot, or 0. */
  aiming: number;
  /** Fire was pressed during the reload, so it fires as soon as it can. */
  isCocked: boolean;
}

/** A saucer or a carrier. */
export interface Raider {
  body: Ball;
  health: number;
  fullHealth: number;
  hurtAt: number;
  /** Ticks until it flings the rock that it has locked on to. */
  charge: number;
  locked: Ball | null;
  /** What grows at each of its places in orbit, and what is there now. */
  armourKinds: Kind[];
  armour: (Ball | null)[];
  /** Radians a tick. */
  orbit: number;
}

export interface Gain {
  type: 'shattered' | 'sunk' | 'downed' | 'dented';
  ball: Ball;
  chain: Chain;
  generation: number;
  points: number;
}

export type BreakCue =
  | Gain
  | { type: 'launched' | 'banked' | 'flung' | 'locked' | 'hit'; ball: Ball }
  | { type: 'chained'; chain: Chain }
  | { type: 'fired'; from: Vector; to: Vector }
  | ({ type: 'bounced' | 'deflected' | 'wrecked' | 'saved' | 'spawned' | 'racked' } & Vector)
  | { type: 'wave' | 'heated' | 'cooled' | 'prize' | 'forfeit' };

export interface BreakState extends RunState<BreakCue> {
  /** The ticks for which the table has moved. It falls behind `tick` while the ship takes aim. */
  clock: number;
  /** The ship in play counts. */
  lives: number;
  ship: Ship;
  /** From left to right. */
  balls: Ball[];
  raiders: Raider[];
  chains: Chain[];
  /** One more for each long chain, and one fewer for a shot that breaks next to nothing. */
  streak: number;
  /** When the streak last earned a prize or lost one, and how. */
  prize: { at: number; change: 'won' | 'forfeit' | 'hit' } | null;
  shotsFired: number;
  wave: number;
  waveBeganAt: number;
  carriersBroken: number;
  carriersSent: number;
  /** The wave in which a rack last came. */
  rackedInWave: number;
  ticksToRack: number;
  ticksToCarrier: number;
  /** Ticks for which the table stands still, after a great blow. */
  held: number;
  lastInput: number;
  lastId: number;
}
