import { axis } from '../../../../core/rules.js';
import { spike } from './bombs.js';
import { isSolid, layerAt, LAYERS, type Rock } from './rock.js';
import { type Bomb, canBeStomped, type FreefallState, gainRelic, JUMP, LEFT, RIGHT } from './state.js';

export const RUN_SPEED = 1.7;
/** The share of the way to the wanted speed that each tick makes up. */
export const GRIP = { firm: 0.3, ice: 0.07 };
export const FEET = 7;
const HALF_WIDTH = 3;
const GRAVITY = 0.115;
const FALL_SPEED = 3.2;
const DIVE_SPEED = 5.5;
/** Above a pair of relics the air holds the miner up, for time to choose. */
const DRIFT = { rows: 100, speed: 1.2 };
/** After the first few stomps it does so too, until the miner has steered over the next bomb. */
const LESSON = { stomps: 4, speed: 0.4 };
const JUMP_SPEED = -2.4;
const BOUNCE_SPEED = -2.15;
const GRACE_TICKS = 6;
const STEP_ROWS = 3;
const SLIDE_COLUMNS = 4;
const STOMP = { across: 13, above: 15 };
/** A miner this near to a bomb is drawn on to it. A jump from the ground, with no chain to keep, has the most help. */
const HOMING = { falling: 17, diving: 22, jumping: 32, rows: 60 };
const STOMPS_TO_RECHARGE = 5;
/** Each time that a chain grows by this much, it earns a heart. */
export const HEART_CHAIN = 25;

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
export function bombBelow({ miner, bombs }: FreefallState, across = HOMING.diving): Bomb | undefined {
  let nearest: Bomb | undefined;
  for (const bomb of bombs) {
    const rows = bomb.y - miner.y;
    if (rows < 0 || rows > HOMING.rows || Math.abs(bomb.x - miner.x) > across || !canBeStomped(bomb))
      continue;
    if (!nearest || bomb.y < nearest.y) nearest = bomb;
  }
  return nearest;
}

function jumpOrDive(state: FreefallState, input: number): void {
  const { miner, cues } = state;
  miner.jumpWish = input & JUMP && !miner.jumpHeld ? GRACE_TICKS : Math.max(0, miner.jumpWish - 1);
  miner.jumpHeld = !!(input & JUMP);
  // A press in the first moment of a bounce waits, so that the bomb has blown before the dive.
  if (!miner.jumpWish || miner.diving || miner.vy < -1.5) return;
  miner.jumpWish = 0;
  miner.diving = !miner.grounded;
  miner.vy = miner.grounded ? JUMP_SPEED : DIVE_SPEED;
  if (miner.diving) state.dives++;
  cues.push({ type: miner.diving ? 'dived' : 'jumped' });
  miner.grounded = false;
}

function land(state: FreefallState): void {
  const { miner, cues, chain, relics } = state;
  miner.diving = false;
  if (chain && relics.bounce && miner.bounceWait <= 0) {
    miner.bounceWait = STOMPS_TO_RECHARGE;
    miner.vy = JUMP_SPEED * 1.2;
    cues.push({ type: 'bounced' });
    return;
  }
  miner.grounded = true;
  state.chain = 0;
  cues.push({ type: 'landed', lostChain: chain });
}

function stomp(state: FreefallState): void {
  const { miner } = state;
  const bomb = bombBelow(state, STOMP.across);
  if (!bomb || miner.grounded || bomb.y - miner.y > STOMP.above || miner.vy < Math.min(0, bomb.vy)) return;
  state.cues.push({ type: 'stomp', x: bomb.x, y: bomb.y, isSlam: miner.diving });
  spike(bomb, miner.diving);
  miner.vy = BOUNCE_SPEED;
  miner.diving = false;
  miner.bounceWait -= state.relics.bounce;
  state.stomps++;
  state.bestChain = Math.max(state.bestChain, ++state.chain);
  if (state.chain % HEART_CHAIN === 0) gainRelic(state, 'heart');
}

function fallSpeed({ miner, gates, stomps, chain }: FreefallState, isOnCourse: boolean): number {
  if (chain > 1 && stomps <= LESSON.stomps && !isOnCourse) return LESSON.speed;
  return gates.length && gates[0].y - miner.y < DRIFT.rows ? DRIFT.speed : FALL_SPEED;
}

export function moveMiner(state: FreefallState, input: number): void {
  const { miner, rock } = state;
  const way = axis(input, LEFT, RIGHT);
  const grip = miner.grounded && LAYERS[layerAt(miner.y)] === 'ice' ? GRIP.ice : GRIP.firm;
  miner.vx += (way * RUN_SPEED - miner.vx) * grip;
  if (!way && Math.abs(miner.vx) < 0.05) miner.vx = 0;
  jumpOrDive(state, input);

  const reach = miner.diving ? HOMING.diving : state.chain ? HOMING.falling : HOMING.jumping;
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
