import { length } from '../../../../core/motion.js';
import { axis } from '../../../../core/rules.js';
import { spike } from './bombs.js';
import { slay } from './creatures.js';
import { CORE, isSolid, layerAt, LAYERS, type Rock } from './rock.js';
import {
  type Bomb,
  bore,
  BOUNCE_SPEED,
  breakChain,
  canBeStomped,
  type FreefallState,
  JUMP,
  LEFT,
  rebound,
  RIGHT,
} from './state.js';

export const RUN_SPEED = 1.7;
/** The share of the way to the wanted speed that each tick makes up. */
export const GRIP = { firm: 0.3, ice: 0.07 };
export const FEET = 7;
const HALF_WIDTH = 3;
const GRAVITY = 0.115;
const FALL_SPEED = 3.2;
const DIVE_SPEED = 5.5;
/** Above a pair of relics the air holds the miner up, for time to choose. */
const DRIFT = { rows: 100, speed: 0.7 };
/** After the first few stomps it does so too, until the miner has steered over the next bomb. */
export const LESSON = { stomps: 4, speed: 0.4 };
const JUMP_SPEED = -2.4;
/** A dive into rock dazes the miner, so that pressing blindly doesn't pay. */
const DAZE_TICKS = { first: 40, perStratum: 16 };
const GRACE_TICKS = 6;
const STEP_ROWS = 3;
const SLIDE_COLUMNS = 4;
/** Its shock slays what is near, so that a miner who gets to a bomb first never bounces into its beetle. */
const STOMP = { across: 13, above: 15, slays: 30 };
/** A miner this near to a bomb is drawn on to it. A jump from the ground has more help, but must still be steered. */
const HOMING = { falling: 17, jumping: 21, rows: 60 };
const STOMPS_TO_RECHARGE = 5;
/** A ledge that is thinner or narrower than this gives way. */
const CRUMB = 7;

function isBlocked(rock: Rock, atX: number, atY: number): boolean {
  const x = Math.floor(atX);
  const y = Math.floor(atY);
  for (let row = y + FEET - 1; row > y - FEET; row -= 4)
    if (isSolid(rock, x - HALF_WIDTH, row) || isSolid(rock, x + HALF_WIDTH, row)) return true;
  return false;
}

/** In steps of at most a pixel, climbing what is low enough and ducking under a slanted roof. */
function moveAcross({ rock, miner }: FreefallState, distance: number): void {
  const steps = Math.ceil(Math.abs(distance));
  for (let step = 0; step < steps; step++) {
    const x = miner.x + distance / steps;
    let lift = 0;
    while (lift <= STEP_ROWS && isBlocked(rock, x, miner.y - lift)) lift++;
    if (lift > (miner.grounded ? STEP_ROWS : 0)) {
      if (isBlocked(rock, x, miner.y + 1)) return;
      lift = -1;
    }
    miner.x = x;
    miner.y -= lift;
  }
}

/** A falling miner slides off slopes and corners. Returns whether something stopped the miner. */
function moveDown({ rock, miner }: FreefallState): boolean {
  const steps = Math.ceil(Math.abs(miner.vy));
  for (let step = 0; step < steps; step++) {
    const y = miner.y + miner.vy / steps;
    let aside = 0;
    while (isBlocked(rock, miner.x + aside, y)) {
      aside = aside > 0 ? -aside : 1 - aside;
      if (miner.grounded || aside > SLIDE_COLUMNS) return true;
    }
    miner.x += aside;
    miner.y = y;
  }
  return false;
}

/** The nearest bomb that a fall or a dive from here would be drawn on to. */
export function bombBelow({ miner, bombs }: FreefallState, across = HOMING.falling): Bomb | undefined {
  let nearest: Bomb | undefined;
  for (const bomb of bombs) {
    const rows = bomb.y - miner.y;
    if (rows < 0 || rows > HOMING.rows || Math.abs(bomb.x - miner.x) > across || !canBeStomped(bomb))
      continue;
    if (!nearest || bomb.y < nearest.y) nearest = bomb;
  }
  return nearest;
}

/** There is steel below, or the core, which only a dive can crack. */
export const needsDive = (state: FreefallState): boolean =>
  bombBelow(state)?.kind === 'armoured' || state.miner.y > CORE - HOMING.rows;

function jumpOrDive(state: FreefallState, input: number): void {
  const { miner, cues } = state;
  miner.jumpWish = input & JUMP && !miner.jumpHeld ? GRACE_TICKS : Math.max(0, miner.jumpWish - 1);
  miner.jumpHeld = !!(input & JUMP);
  // A press in the first moment of a bounce waits, so that the bomb has blown before the dive.
  if (!miner.jumpWish || miner.diving || miner.vy < -1.5) return;
  // Nor does a dive cut short a jump that has no bomb under it yet, or hasty presses would never get out of a pit.
  if (miner.hasJumped && !miner.grounded && !bombBelow(state)) return;
  miner.jumpWish = 0;
  miner.diving = !miner.grounded;
  miner.vy = miner.grounded ? JUMP_SPEED : DIVE_SPEED;
  miner.hasJumped ||= miner.grounded;
  cues.push({ type: miner.diving ? 'dived' : 'jumped' });
  miner.grounded = false;
}

/** A bounce that keeps the chain, and adds nothing to it. */
function bounce({ miner, cues }: FreefallState, speed: number): void {
  miner.vy = speed;
  cues.push({ type: 'bounced' });
}

function land(state: FreefallState): void {
  const { miner, rock, cues, chain, relics } = state;
  const [x, y] = [Math.floor(miner.x), Math.floor(miner.y) + FEET + CRUMB];
  if (!isSolid(rock, x, y) || !(isSolid(rock, x - CRUMB, y) || isSolid(rock, x + CRUMB, y))) {
    miner.vy = 1;
    return bore(state, { x, y: y - CRUMB }, 2 * CRUMB);
  }
  const wasDiving = miner.diving;
  miner.diving = miner.hasJumped = false;
  if (chain && relics.includes('bounce') && miner.bounceWait <= 0) {
    miner.bounceWait = STOMPS_TO_RECHARGE;
    return bounce(state, JUMP_SPEED * 1.2);
  }
  miner.grounded = true;
  if (wasDiving) miner.daze = DAZE_TICKS.first + DAZE_TICKS.perStratum * layerAt(miner.y);
  breakChain(state);
  cues.push({ type: 'landed', lostChain: chain });
}

function stomp(state: FreefallState): void {
  const { miner } = state;
  const bomb = bombBelow(state, STOMP.across);
  if (!bomb || miner.grounded || bomb.y - miner.y > STOMP.above || miner.vy < Math.min(0, bomb.vy)) return;
  if (bomb.kind === 'armoured' && !miner.diving) {
    // In the first stratum its fuse begins afresh, for time to find the dive.
    if (!layerAt(bomb.y)) bomb.fuse = 0;
    return bounce(state, BOUNCE_SPEED);
  }
  spike(bomb, miner.diving);
  rebound(state, bomb);
  slay(state, ({ x, y }) => length(x - miner.x, y - miner.y) < STOMP.slays);
}

function fallSpeed({ miner, gates, stomps, chain }: FreefallState, isOnCourse: boolean): number {
  if (chain > 1 && stomps <= LESSON.stomps && !isOnCourse) return LESSON.speed;
  return gates.length && gates[0].y - miner.y < DRIFT.rows ? DRIFT.speed : FALL_SPEED;
}

export function moveMiner(state: FreefallState, pressed: number): void {
  const { miner, rock } = state;
  const input = miner.daze ? 0 : pressed;
  if (miner.daze) miner.daze--;
  const way = axis(input, LEFT, RIGHT);
  const grip = miner.grounded && LAYERS[layerAt(miner.y)] === 'ice' ? GRIP.ice : GRIP.firm;
  miner.vx += (way * RUN_SPEED - miner.vx) * grip;
  if (!way && Math.abs(miner.vx) < 0.05) miner.vx = 0;
  jumpOrDive(state, input);

  const reach = miner.hasJumped ? HOMING.jumping : HOMING.falling;
  const target = miner.vy > 0 && bombBelow(state, reach);
  const pull = target ? (target.x - miner.x) * (miner.diving ? 0.3 : 0.07) : 0;
  moveAcross(state, miner.vx + pull);

  if (miner.vy <= 0) miner.fellFrom = miner.y;
  if (!miner.diving) miner.vy = Math.min(miner.vy + GRAVITY, fallSpeed(state, !!target));
  if (miner.grounded) {
    // It keeps its feet down a slope, and falls off anything steeper.
    miner.grounded = isBlocked(rock, miner.x, miner.y + STEP_ROWS + 1);
    miner.vy = miner.grounded ? STEP_ROWS : 0;
  }
  const isStopped = moveDown(state);
  const wasFalling = miner.vy > 0 && !miner.grounded;
  if (isStopped || miner.grounded) miner.vy = 0;
  stomp(state);
  if (isStopped && wasFalling && !miner.vy) land(state);
}
