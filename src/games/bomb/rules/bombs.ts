import { length, limitSpeed, type Vector } from '../../../core/motion.js';
import { type Ball, TOP_SPEED } from './ball.js';
import { isBlocked } from './contact.js';
import { carve } from './ground.js';
import { ballAt, type Bomb, type BombState, type Player } from './state.js';

export const CRATER_RADIUS = 30;
export const LETHAL_RADIUS = 0.75 * CRATER_RADIUS;
export const DROP_HEIGHT = 56;
const FIRST_GAP_TICKS = 100;
const GAP_RATIO = 0.75;
const BLAST_PUSH = 50;
const MAX_PUSH = 2.5;
const DROP_TRIES = 8;
/** More would pile up off the ground, where none can blow, and slow every tick. Only very deep runs meet this. */
const MAX_BOMBS = 20;

export const newBomb = (x: number, y: number): Bomb =>
  Object.assign(ballAt(x, y), { lit: false, gap: FIRST_GAP_TICKS, wait: FIRST_GAP_TICKS });

export const dropChance = (depth: number): number => (0.5 + depth / 400) / 100;

/** About how long until it is ready to blow. */
export const ticksToBlast = ({ gap, wait }: Bomb): number =>
  gap < 1 ? 0 : wait + (gap * GAP_RATIO - 1) / (1 - GAP_RATIO);

/** It prefers a place where it will fall into the view. Where there is none, it lands on the view's edge and opens one. */
export function dropBomb({ random, ground, bombs, cues }: BombState): void {
  if (bombs.length >= MAX_BOMBS) return;
  let x = random.between(8, 120);
  for (let tries = 1; tries < DROP_TRIES && isBlocked(ground, x, ground.top + 8); tries++)
    x = random.between(8, 120);
  bombs.push(newBomb(x, ground.top - DROP_HEIGHT));
  cues.push({ type: 'dropped', x, y: ground.top });
}

/** One tick of a fuse. Returns what happened to it, if anything. */
export function burn(bomb: Bomb): 'lit' | 'flicker' | 'blast' | null {
  if (!bomb.lit) {
    bomb.lit = bomb.grounded;
    return bomb.lit ? 'lit' : null;
  }
  const flickers = bomb.gap >= 1 && --bomb.wait <= 0;
  if (flickers) {
    bomb.gap *= GAP_RATIO;
    bomb.wait += bomb.gap;
  }
  return bomb.gap < 1 && bomb.grounded ? 'blast' : flickers ? 'flicker' : null;
}

/** A ball at the very centre goes straight up. */
export function knockBack(ball: Ball, blast: Vector): void {
  const distance = length(ball.x - blast.x, ball.y - blast.y);
  const push = Math.min(MAX_PUSH, BLAST_PUSH / distance);
  ball.vx += distance ? ((ball.x - blast.x) / distance) * push : 0;
  ball.vy += distance ? ((ball.y - blast.y) / distance) * push : -push;
  limitSpeed(ball, TOP_SPEED);
}

export function kill({ cues }: BombState, player: Player, blast: Vector | null): void {
  player.alive = false;
  cues.push({ type: 'died', player, blast });
}

export function explode(state: BombState, bomb: Bomb): void {
  const blast = { x: bomb.x, y: bomb.y };
  state.bombs = state.bombs.filter((other) => other !== bomb);
  state.cues.push({ type: 'blast', ...blast });
  carve(state.ground, blast.x, blast.y, CRATER_RADIUS);
  for (const other of state.bombs) knockBack(other, blast);
  for (const player of state.players.filter(({ alive }) => alive)) {
    if (length(player.x - blast.x, player.y - blast.y) < LETHAL_RADIUS) kill(state, player, blast);
    else knockBack(player, blast);
  }
}
