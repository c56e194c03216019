import { cos, sin } from '../../../../core/angles.js';
import type { Vector } from '../../../../core/motion.js';
import { addBall, distance, send } from './balls.js';
import type { Ball, BreakState, Chain, Gain, Kind } from './state.js';
import { changeStreak, GOOD_CHAINS, heatOf, multiplierAt, POOR_CHAIN, PRIZES } from './streak.js';

/** Points double with each generation, so this one pays 32 times. */
export const LAST_GENERATION = 5;
export const BURN_TICKS = 120;
export const LAUNCH_SPEED = 9;
export const FUSE_TICKS = 7;
export const BLAST_TICKS = 14;
/** A rock that is shot from this near starts a generation later. */
const POINT_BLANK = 70;
const IRON_BURN_TICKS = 210;
const SHARD_TICKS = 30;
const SHARD_SPEED = 5;
const SHARD_FAN = 0.95;
const TRIPLE = { fan: 0.45, ticks: 60 };
const HELD_TICKS = 5;
const POINTS: Partial<Record<Kind, number>> = { boulder: 20, volatile: 20, saucer: 100, carrier: 50 };
const ROCK_POINTS = 10;

export const isPointBlank = ({ ship }: BreakState, ball: Ball): boolean =>
  distance(ship, ball) < POINT_BLANK + ball.radius;

/** The generation at which a shot would set this rock going. */
export const firstGeneration = (state: BreakState, ball: Ball): number => Number(isPointBlank(state, ball));

export function light(ball: Ball, chain: Chain | null, generation: number, burn: number): void {
  ball.chain = chain;
  ball.generation = Math.min(LAST_GENERATION, generation);
  ball.burn = burn;
  ball.menace = 0;
  ball.isArmour = false;
}

export function launch(ball: Ball, way: Vector, chain: Chain | null, generation: number): void {
  light(ball, chain, generation, ball.kind === 'iron' ? IRON_BURN_TICKS : BURN_TICKS);
  send(ball, way.x, way.y, LAUNCH_SPEED);
}

export function beginChain(state: BreakState, isShot = true): Chain {
  const chain = { breaks: 0, points: 0, generation: 0, litAt: state.clock, isShot };
  state.chains.push(chain);
  return chain;
}

/** Pays for what has happened to `ball`, at the generation of `cause`. */
export function score(
  state: BreakState,
  type: Gain['type'],
  ball: Ball,
  { chain, generation }: Ball,
  times = 1,
): void {
  if (!chain) return;
  const points = (POINTS[ball.kind] ?? ROCK_POINTS) * multiplierAt(state, generation) * times;
  if (GOOD_CHAINS.includes(++chain.breaks) && chain.isShot) changeStreak(state, 1);
  if (generation === LAST_GENERATION && chain.generation < generation) state.held = HELD_TICKS;
  chain.generation = Math.max(chain.generation, generation);
  chain.points += points;
  state.score += points;
  state.cues.push({ type, ball, chain, generation, points });
}

/** Throws a hot piece from `source`, at an angle to the way that it was knocked. */
function throwPiece(state: BreakState, source: Ball, kind: Kind, angle: number, burn: number): void {
  const { x, y, vx, vy, chain, generation } = source;
  const turn = angle + state.random.between(-0.25, 0.25);
  const [c, s] = [cos(turn), sin(turn)];
  const piece = addBall(state, kind, x, y);
  send(piece, vx * c - vy * s, vx * s + vy * c, SHARD_SPEED * state.random.between(0.8, 1.2));
  light(piece, chain, generation + 1, burn);
}

/** A shot has struck `ball`. It sets off with whatever prizes the streak has earned. */
export function strikeOff(state: BreakState, ball: Ball, way: Vector): void {
  const heat = heatOf(state);
  launch(ball, way, beginChain(state), firstGeneration(state, ball));
  if (heat >= PRIZES.triple)
    for (const side of [-1, 1]) throwPiece(state, ball, 'shard', side * TRIPLE.fan, TRIPLE.ticks);
  if (heat >= PRIZES.explosive && ball.kind === 'rock') ball.kind = 'volatile';
  state.cues.push({ type: 'launched', ball });
}

export function blowUp(state: BreakState, { x, y }: Vector, chain: Chain | null, generation: number): void {
  light(addBall(state, 'blast', x, y), chain, generation + 1, BLAST_TICKS);
}

export function shatter(state: BreakState, ball: Ball): void {
  ball.isGone = true;
  score(state, 'shattered', ball, ball);
  if (ball.kind === 'volatile') return blowUp(state, ball, ball.chain, ball.generation);
  for (const side of [-1, 0, 1]) {
    if (ball.kind === 'boulder') throwPiece(state, ball, 'rock', side * SHARD_FAN, BURN_TICKS / 2);
    else throwPiece(state, ball, 'shard', side * SHARD_FAN, SHARD_TICKS);
  }
}

/** A chain is over when no part of it is alight. */
export function settleChains(state: BreakState): void {
  const { chains, clock } = state;
  for (let at = chains.length - 1; at >= 0; at--) {
    const chain = chains[at];
    if (chain.litAt >= clock - 1) continue;
    chains.splice(at, 1);
    if (chain.breaks) state.cues.push({ type: 'chained', chain });
    if (chain.breaks < POOR_CHAIN && chain.isShot) changeStreak(state, -1);
  }
}
