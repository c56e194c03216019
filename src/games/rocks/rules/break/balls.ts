import { length, type Mover, type Vector } from '../../../../core/motion.js';
import { type Ball, type BreakState, HALF_HEIGHT, HALF_WIDTH, type Kind } from './state.js';

const KINDS: Record<Kind, { radius: number; mass: number }> = {
  rock: { radius: 16, mass: 1 },
  boulder: { radius: 29, mass: 3 },
  iron: { radius: 18, mass: 3 },
  volatile: { radius: 16, mass: 1 },
  shard: { radius: 7, mass: 1 },
  blast: { radius: 16, mass: 1 },
  pocket: { radius: 26, mass: 1e6 },
  saucer: { radius: 24, mass: 8 },
  carrier: { radius: 38, mass: 100 },
};
/** A carrier's shield takes in its armour. */
const CARRIER_SHIELD = 92;
/** It stays so far from the cushions, and so leaves the ship a way round. */
export const CARRIER_BERTH = 150;
export const ARRIVAL_TICKS = 60;

export function addBall(state: BreakState, kind: Kind, x: number, y: number, vx = 0, vy = 0): Ball {
  const { radius, mass } = KINDS[kind];
  const ball: Ball = {
    x,
    y,
    vx,
    vy,
    id: ++state.lastId,
    kind,
    radius,
    mass,
    arrives: 0,
    burn: 0,
    fuse: 0,
    menace: 0,
    chain: null,
    generation: 0,
    isArmour: false,
    isGone: false,
  };
  state.balls.push(ball);
  return ball;
}

export const isRaider = ({ kind }: Ball): boolean => kind === 'saucer' || kind === 'carrier';

/** It is all there: not on its way in, and not breaking up. */
export const isSolid = (ball: Ball): boolean => !ball.arrives && !ball.fuse && !ball.isGone;

export const isCold = (ball: Ball): boolean => !ball.burn && isSolid(ball);

/** A rock of some kind that a shot, or a raider, could set going. */
export const isLoose = (ball: Ball): boolean =>
  isCold(ball) && !ball.isArmour && ball.kind !== 'pocket' && !isRaider(ball);

/** How near its middle a shot can come. */
export const reachOf = (ball: Ball): number => (ball.kind === 'carrier' ? CARRIER_SHIELD : ball.radius);

export const distance = (a: Vector, b: Vector): number => length(b.x - a.x, b.y - a.y);

/** Gives it a speed, in the direction of `x`, `y`. */
export function send(mover: Mover, x: number, y: number, speed: number): void {
  const scale = speed / (length(x, y) || 1);
  mover.vx = x * scale;
  mover.vy = y * scale;
}

/** Keeps it on the table. Returns whether it rebounded. */
export function cushion(mover: Mover, radius: number): boolean {
  const { x, y, vx, vy } = mover;
  if (Math.abs(x) > HALF_WIDTH - radius) {
    mover.x = Math.sign(x) * (HALF_WIDTH - radius);
    if (x * vx > 0) mover.vx = -vx;
  }
  if (Math.abs(y) > HALF_HEIGHT - radius) {
    mover.y = Math.sign(y) * (HALF_HEIGHT - radius);
    if (y * vy > 0) mover.vy = -vy;
  }
  return mover.vx !== vx || mover.vy !== vy;
}

/** Parts two things that overlap, and bounces them. `share` of the change falls on the first. */
export function bounce(a: Mover, b: Mover, reach: number, share: number): void {
  const apart = distance(a, b);
  const x = apart ? (b.x - a.x) / apart : 1;
  const y = apart ? (b.y - a.y) / apart : 0;
  // A deep overlap is undone over several ticks, so that nothing jumps.
  const overlap = Math.min(3, reach - apart);
  const kick = 2 * Math.max(0, (a.vx - b.vx) * x + (a.vy - b.vy) * y);
  a.x -= x * overlap * share;
  a.y -= y * overlap * share;
  a.vx -= x * kick * share;
  a.vy -= y * kick * share;
  b.x += x * overlap * (1 - share);
  b.y += y * overlap * (1 - share);
  b.vx += x * kick * (1 - share);
  b.vy += y * kick * (1 - share);
}
