import { cos, sin, TURN, wrapAngle } from '../../../../core/angles.js';
import type { Mover, Vector } from '../../../../core/motion.js';
import { axis } from '../../../../core/rules.js';
import { bounce, cushion, distance, isCold, isLoose, send } from './balls.js';
import { beginChain, blowUp, strikeOff } from './chains.js';
import { launchWay, shotAlong } from './sight.js';
import { AIM_STEPS, AIM_UNIT, type Ball, type BreakState, FIRE, LEFT, RIGHT, STEADY } from './state.js';
import { changeStreak, heatOf, PRIZES } from './streak.js';

export const RELOAD_TICKS = 36;
/** Taking aim slows the table so many times, for at most so many ticks a shot. */
export const SLOWING = 3;
export const AIMING_TICKS = 90;
const RECOIL = 3.2;
const DRAG = 0.964;
const CUSHION_GAP = 18;
/** A cushion kicks the ship back toward the middle, so that it can't shelter in a corner. */
const KICK = { speed: 4.4, inward: 0.01 };
/** Smaller than it is drawn, so that a graze is a miss. */
const SHIP_RADIUS = 9;
export const SHIELD_RADIUS = 26;
const SHIELD_TICKS = { saved: 90, newShip: 180 };
const WRECKED_TICKS = 50;
const HELD_TICKS = 8;
const CLEARED_WITHIN = 170;
const CLEARING_SPEED = 4;
/** A key turns it finely at first, and then fast. */
const TURNING = { first: 0.004, gain: 0.004, most: 0.1 };

/** The input that points the ship along an angle. */
export function aimAt(angle: number): number {
  const step = Math.round((wrapAngle(angle) / TURN) * AIM_STEPS);
  return (((step + AIM_STEPS) % AIM_STEPS) + 1) * AIM_UNIT;
}

export const angleOf = (input: number): number => ((Math.floor(input / AIM_UNIT) - 1) / AIM_STEPS) * TURN;

/** It answers even while the table is held, so that no press is lost. */
export function steer(state: BreakState, input: number): void {
  const { ship } = state;
  const side = axis(input, LEFT, RIGHT);
  const rate = ship.spin * side > 0 ? Math.abs(ship.spin) + TURNING.gain : TURNING.first;
  ship.spin = side * Math.min(TURNING.most, rate);
  ship.angle = wrapAngle(input >= AIM_UNIT ? angleOf(input) : ship.angle + ship.spin);
  if (input & FIRE && !ship.wrecked && !(ship.reload && state.lastInput & FIRE)) ship.isCocked = true;
  state.lastInput = input;
  if (ship.isCocked || ship.reload || ship.wrecked) ship.aiming = 0;
  else if (ship.aiming || input & (LEFT | RIGHT | STEADY)) ship.aiming++;
}

export const isSlowed = ({ ship }: BreakState): boolean => ship.aiming > 0 && ship.aiming <= AIMING_TICKS;

/** A shot arrives at once, so it does just what the dotted line has shown. */
function fire(state: BreakState): void {
  const { ship, cues } = state;
  const hit = shotAlong(state, ship.angle);
  const { ball, x, y } = hit;
  cues.push({ type: 'fired', from: { x: ship.x, y: ship.y }, to: hit });
  if (ball && isLoose(ball)) strikeOff(state, ball, launchWay(ship.angle, hit, ball));
  else {
    changeStreak(state, -1);
    cues.push({ type: ball ? 'deflected' : 'bounced', x, y });
  }
  state.shotsFired++;
  ship.vx -= cos(ship.angle) * RECOIL;
  ship.vy -= sin(ship.angle) * RECOIL;
  ship.reload = RELOAD_TICKS;
  ship.isCocked = false;
}

/** Moves it by a tick. Returns whether a cushion kicked it. */
function glide(ship: Mover): boolean {
  ship.x += ship.vx *= DRAG;
  ship.y += ship.vy *= DRAG;
  if (!cushion(ship, CUSHION_GAP)) return false;
  send(ship, ship.vx - ship.x * KICK.inward, ship.vy - ship.y * KICK.inward, KICK.speed);
  return true;
}

/** Where a shot along `angle` would leave the ship, after so many ticks. */
export function placeAfter({ x, y, vx, vy }: Mover, angle: number, ticks: number): Vector {
  const ship = { x, y, vx: vx - cos(angle) * RECOIL, vy: vy - sin(angle) * RECOIL };
  for (let tick = 0; tick < ticks; tick++) glide(ship);
  return ship;
}

export function fly(state: BreakState): void {
  const { ship } = state;
  if (ship.wrecked) {
    if (!--ship.wrecked) state.cues.push({ type: 'spawned', x: ship.x, y: ship.y });
    return;
  }
  if (ship.shield) ship.shield--;
  if (ship.reload) ship.reload--;
  if (ship.isCocked && !ship.reload) fire(state);
  if (glide(ship)) state.cues.push({ type: 'bounced', x: ship.x, y: ship.y });
}

/** The blast clears a space, in which the next ship appears. */
function wreck(state: BreakState): void {
  const { ship } = state;
  for (const ball of state.balls) {
    if (isLoose(ball) && distance(ship, ball) < CLEARED_WITHIN)
      send(ball, ball.x - ship.x, ball.y - ship.y, CLEARING_SPEED);
  }
  Object.assign(ship, {
    vx: 0,
    vy: 0,
    wrecked: WRECKED_TICKS,
    shield: SHIELD_TICKS.newShip,
    isCocked: false,
  });
  if (!--state.lives) state.outcome = 'over';
  state.cues.push({ type: 'wrecked', x: ship.x, y: ship.y });
}

/** A hit ends the streak. If that had earned a shield, it is the shield that bursts. */
function takeHit(state: BreakState, ball: Ball): void {
  const { ship } = state;
  state.cues.push({ type: 'hit', ball });
  if (heatOf(state) >= PRIZES.shield) {
    ship.shield = SHIELD_TICKS.saved;
    blowUp(state, ship, beginChain(state, false), 0);
    state.cues.push({ type: 'saved', x: ship.x, y: ship.y });
  } else wreck(state);
  state.prize = state.streak ? { at: state.tick, change: 'hit' } : null;
  state.streak = 0;
  state.held = HELD_TICKS;
}

export function touchShip(state: BreakState): void {
  const { ship } = state;
  for (const ball of state.balls) {
    const reach = ball.radius + (ship.shield ? SHIELD_RADIUS : SHIP_RADIUS);
    if (Math.abs(ball.x - ship.x) > reach || distance(ship, ball) > reach) continue;
    if (ship.wrecked || !isCold(ball) || ball.kind === 'pocket') continue;
    if (ship.shield) bounce(ship, ball, reach, isLoose(ball) ? 0 : 1);
    else takeHit(state, ball);
  }
}
