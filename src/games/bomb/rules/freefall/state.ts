import type { Mover, Vector } from '../../../../core/motion.js';
import type { RunState } from '../../../../core/rules.js';
import { carve, inShaft, type Rock } from './rock.js';

// The bits of an input.
export const LEFT = 1;
export const RIGHT = 2;
export const JUMP = 4;

export const MAX_HEARTS = 5;
/** Each time that a chain passes a multiple of this, it earns a heart. */
export const HEART_CHAIN = 50;
export const BOUNCE_SPEED = -2.15;

/** The worth of gold. Any other gem is worth 1. */
export const GOLD = 5;

/** Two are offered between each pair of strata, so a run that reaches the core meets each of them once. The bot prefers the earlier. */
export const RELICS = [
  'blast',
  'bounce',
  'fan',
  'slam',
  'brake',
  'rope',
  'greed',
  'magnet',
  'boots',
  'heart',
] as const;
export type Relic = (typeof RELICS)[number];

/** It remembers where it was a tick ago, for a picture between ticks. */
export interface Body extends Mover {
  lastX: number;
  lastY: number;
}

export interface Miner extends Body {
  grounded: boolean;
  diving: boolean;
  jumpHeld: boolean;
  /** Ticks for which a press of jump still counts. */
  jumpWish: number;
  /** Ticks for which a miner who has dived into rock can do nothing. */
  daze: number;
  /** It has jumped from the ground, and not bounced since. */
  hasJumped: boolean;
  /** Nothing hurts before this tick. */
  safeUntil: number;
  /** Stomps still to make before the double bounce is ready again. */
  bounceWait: number;
  /** The row at which this fall began. */
  fellFrom: number;
}

export interface Bomb extends Body {
  kind: 'plain' | 'armoured' | 'drill' | 'cluster' | 'bomblet';
  phase: 'buried' | 'floating' | 'loose' | 'spiked' | 'boring' | 'skipping' | 'spent';
  /** Ticks until it burns out, or 0 while unlit. Once it is spiked, the ticks left of its present phase. */
  fuse: number;
  /** How often it has still to ricochet. */
  skips: number;
  /** It was spiked by a dive, and blows wider. */
  isSlammed: boolean;
}

/** A buried bomb of a vein, or a crystal. It goes off shortly after any blast that reaches it. */
export interface Charge extends Vector {
  isCrystal: boolean;
  /** Where its cord comes from. */
  from: Vector;
  blowsAt: number;
}

export interface Gem extends Body {
  worth: number;
  /** For how many ticks it has been flying to the miner, or 0. */
  flight: number;
}

export interface Creature extends Body {
  kind: 'beetle' | 'bat' | 'imp';
  /** The ends of its beat. An imp has none, and drifts toward the miner. */
  fromX: number;
  toX: number;
  isAwake: boolean;
}

/** Stone right across the shaft. One blast cracks it, and a second shatters it. */
export interface Slab {
  y: number;
  isCracked: boolean;
}

/** A jet of magma from the wall at `x`. */
export interface Spout extends Vector {
  offset: number;
}

export interface Gate {
  y: number;
  /** The left one and the right one. */
  relics: Relic[];
}

export type Hazard = 'burnout' | 'grinder' | 'spout' | 'spikes';

export type FreefallCue =
  | ({
      type: 'blast';
      radius: number;
      rise: number;
      cause: 'spike' | 'chain' | 'crystal' | 'burnout';
    } & Vector)
  | ({ type: 'stomp'; isSlam: boolean } & Vector)
  | ({ type: 'spare' | 'slain' | 'cracked' | 'shattered' } & Vector)
  | ({ type: 'bore'; radius: number } & Vector)
  | { type: 'jumped' | 'dived' | 'bounced' | 'spouted' }
  | { type: 'landed'; lostChain: number }
  | { type: 'gem'; points: number }
  | { type: 'hurt'; by: Hazard }
  | { type: 'relic'; relic: Relic };

export interface FreefallState extends RunState<FreefallCue> {
  rock: Rock;
  miner: Miner;
  bombs: Bomb[];
  charges: Charge[];
  gems: Gem[];
  creatures: Creature[];
  slabs: Slab[];
  spouts: Spout[];
  gates: Gate[];
  /** Where the next bomb of the way down will be laid, how many stretches its stratum has so far, and which was the last. */
  trail: Vector & { stretches: number; last: number };
  /** The row that the picture follows, and the row of the grinder's teeth. */
  view: Body;
  grinder: Body;
  hearts: number;
  /** Bombs stomped since the miner last touched the ground. */
  chain: number;
  stomps: number;
  depth: number;
  coreBlows: number;
  /** Those that the miner has, and those still to be offered. */
  relics: Relic[];
  unoffered: Relic[];
  /** For how many ticks the miner has had no bomb to land on. */
  stranded: number;
  /** The world holds still until this tick, for a beat after a blow. */
  heldUntil: number;
  /** When the last relic was taken. */
  gateAt: number;
  hurtBy: Hazard | null;
}

/** Add to it by `Object.assign`. Spreading it makes objects that V8 runs slowly. */
export const bodyAt = (x: number, y: number): Body => ({ x, y, vx: 0, vy: 0, lastX: x, lastY: y });

export function remember(body: Body): void {
  body.lastX = body.x;
  body.lastY = body.y;
}

export function addBomb(
  { bombs }: Pick<FreefallState, 'bombs'>,
  x: number,
  y: number,
  phase: Bomb['phase'] = 'buried',
  kind: Bomb['kind'] = 'plain',
): Bomb {
  const bomb = Object.assign(bodyAt(x, y), { kind, phase, fuse: 0, skips: 0, isSlammed: false });
  bombs.push(bomb);
  return bomb;
}

export function addGem({ gems }: FreefallState, x: number, y: number, worth = 1): Gem {
  const gem = Object.assign(bodyAt(inShaft(x, 6), y), { worth, flight: 0 });
  gems.push(gem);
  return gem;
}

/** Opens rock with no blast, so that nothing in it is freed or set off. */
export function bore({ rock, cues }: FreefallState, { x, y }: Vector, radius: number): void {
  carve(rock, x, y, radius);
  cues.push({ type: 'bore', x, y, radius });
}

export function gainRelic(state: FreefallState, relic: Relic): void {
  if (relic === 'heart') state.hearts = Math.min(MAX_HEARTS, state.hearts + 1);
  else state.relics.push(relic);
  if (relic === 'greed') state.hearts = Math.max(1, state.hearts - 1);
  state.cues.push({ type: 'relic', relic });
}

/** The miner bounces off what has been stomped, and the chain grows. */
export function rebound(state: FreefallState, { x, y }: Vector): void {
  const { miner } = state;
  const links = miner.diving && state.relics.includes('slam') ? 2 : 1;
  state.cues.push({ type: 'stomp', x, y, isSlam: miner.diving });
  miner.vy = BOUNCE_SPEED;
  miner.diving = miner.grounded = miner.hasJumped = false;
  miner.bounceWait--;
  state.stomps++;
  state.chain += links;
  if (state.chain % HEART_CHAIN < links) gainRelic(state, 'heart');
}

export function breakChain(state: FreefallState): void {
  state.chain = state.relics.includes('rope') ? Math.floor(state.chain / 2) : 0;
}

export const canBeStomped = ({ phase }: Bomb): boolean => phase === 'loose' || phase === 'floating';
