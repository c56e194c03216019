import { length } from '../../../../core/motion.js';
import { bounce, CARRIER_BERTH, cushion, distance, isRaider, isSolid, send } from './balls.js';
import { FUSE_TICKS, LAST_GENERATION, launch, light, score, shatter } from './chains.js';
import { hurt } from './raiders.js';
import type { Ball, BreakState } from './state.js';
import { cruisingSpeed } from './waves.js';

const HOT_DRAG = 0.987;
const BLAST_GROWTH = 7;
const SETTLING = 0.03;
const KNOCK_SPEED = 1.6;
const POCKET_TIMES = 3;
/** No rock cools this near the ship, where it would hurt with no warning. */
const WARM_WITHIN = 60;

function burn(state: BreakState, ball: Ball): void {
  const { kind } = ball;
  const burnsAway = kind === 'shard' || kind === 'blast';
  if (ball.burn > 1 || burnsAway || distance(ball, state.ship) > ball.radius + WARM_WITHIN) ball.burn--;
  if (burnsAway && !ball.burn) ball.isGone = true;
  if (kind === 'blast') ball.radius += BLAST_GROWTH;
  if (burnsAway || kind === 'iron') return;
  ball.vx *= HOT_DRAG;
  ball.vy *= HOT_DRAG;
}

/** Whatever has knocked it, a cold rock comes back to the table's pace. */
function settle(ball: Ball, cruising: number): void {
  const speed = length(ball.vx, ball.vy);
  if (!speed) return;
  const change = 1 + (cruising / speed - 1) * (speed > cruising ? SETTLING : SETTLING / 6);
  ball.vx *= change;
  ball.vy *= change;
}

function rebound(state: BreakState, ball: Ball): void {
  if (ball.chain && !ball.chain.breaks && ball.generation < LAST_GENERATION) {
    ball.generation++;
    state.cues.push({ type: 'banked', ball });
  } else if (ball.kind !== 'shard') state.cues.push({ type: 'bounced', x: ball.x, y: ball.y });
}

export function roll(state: BreakState): void {
  const cruising = cruisingSpeed(state);
  for (const ball of state.balls) {
    if (ball.arrives) ball.arrives--;
    if (ball.arrives || ball.kind === 'pocket') continue;
    if (ball.chain && (ball.burn || ball.fuse)) ball.chain.litAt = state.clock;
    if (ball.fuse) {
      if (!--ball.fuse) shatter(state, ball);
    } else if (ball.burn) burn(state, ball);
    else if (ball.menace) ball.menace--;
    else if (!ball.isArmour) settle(ball, cruising);
    ball.x += ball.vx;
    ball.y += ball.vy;
    if (
      ball.kind !== 'blast' &&
      cushion(ball, ball.kind === 'carrier' ? CARRIER_BERTH : ball.radius) &&
      ball.burn
    )
      rebound(state, ball);
  }
}

function lightFuse(ball: Ball, { chain, generation }: Ball): void {
  light(ball, chain, generation, 0);
  ball.fuse = FUSE_TICKS;
}

function strike(state: BreakState, hot: Ball, cold: Ball): void {
  const { isArmour } = cold;
  const way = { x: cold.x - hot.x, y: cold.y - hot.y };
  if (cold.kind === 'pocket') {
    if (hot.kind === 'blast') return;
    hot.isGone = true;
    return score(state, 'sunk', cold, hot, POCKET_TIMES);
  }
  // Iron, armour and raiders throw a rock back. Other rocks only turn it a little, and can't turn iron at all.
  const isHard = isArmour || isRaider(cold) || cold.kind === 'iron';
  const { vx, vy } = cold;
  if (hot.kind === 'shard') hot.isGone = true;
  else if (hot.kind === 'volatile') lightFuse(hot, hot);
  else if (hot.kind !== 'blast' && (isHard || hot.kind !== 'iron'))
    bounce(hot, cold, hot.radius + cold.radius, isHard ? 1 : 0.3);

  if (isRaider(cold)) {
    if (hot.kind !== 'shard' || cold.kind === 'saucer') hurt(state, cold, hot);
  } else if (cold.kind === 'iron') {
    if (cold.chain !== hot.chain) launch(cold, way, hot.chain, hot.generation + 1);
  } else {
    lightFuse(cold, hot);
    // Armour bursts outward, and so spares its carrier.
    if (isArmour) send(cold, vx - way.x, vy - way.y, KNOCK_SPEED);
    else send(cold, way.x, way.y, KNOCK_SPEED);
    if (hot.kind === 'iron') light(hot, hot.chain, hot.generation + 1, hot.burn);
  }
}

function meet(state: BreakState, a: Ball, b: Ball): void {
  if (!isSolid(a) || !isSolid(b) || (a.burn && b.burn)) return;
  if (a.burn) strike(state, a, b);
  else if (b.burn) strike(state, b, a);
  else if (!((a.isArmour || a.kind === 'carrier') && (b.isArmour || b.kind === 'carrier')))
    bounce(a, b, a.radius + b.radius, b.mass / (a.mass + b.mass));
}

/** Drops what is gone, and sorts the rest by their left edges. They are nearly in order already. */
export function tidy(balls: Ball[]): void {
  let kept = 0;
  for (const ball of balls) {
    if (ball.isGone) continue;
    const edge = ball.x - ball.radius;
    let at = kept++;
    for (; at && balls[at - 1].x - balls[at - 1].radius > edge; at--) balls[at] = balls[at - 1];
    balls[at] = ball;
  }
  if (kept < balls.length) balls.length = kept;
}

export function collide(state: BreakState): void {
  const { balls } = state;
  tidy(balls);
  const count = balls.length;
  for (let first = 0; first < count; first++) {
    const a = balls[first];
    for (let second = first + 1; second < count; second++) {
      const b = balls[second];
      const reach = a.radius + b.radius;
      const x = b.x - a.x;
      if (x > reach) break;
      const y = b.y - a.y;
      if (x * x + y * y < reach * reach) meet(state, a, b);
    }
  }
}
