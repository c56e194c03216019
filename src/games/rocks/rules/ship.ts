import { axis } from '../../../core/rules.js';
import { cos, sin, TURN, wrapAngle } from '../../../core/angles.js';
import { length, limitSpeed } from '../../../core/motion.js';
import {
  distance,
  FIELD,
  FIRE,
  HYPERSPACE,
  LEFT,
  RIGHT,
  type RocksState,
  type Ship,
  SPAWN,
  THRUST,
} from './state.js';

const SHIP_OUTLINE = [14, 0, -10, 9, -6, 0, -10, -9];
export const TURN_PER_TICK = TURN / 90;
export const SHOT_SPEED = 5;
export const SHIELD_TICKS = 120;
const NOSE = 14;
const ACCELERATION = 0.05;
const DRAG = 0.992;
const TOP_SPEED = 4;
const SHOT_RANGE = 500;
const MAX_SHOT_TICKS = 150;
const RELOAD_TICKS = 12;
const RECHARGE_TICKS = 180;
/** A new ship waits for the wreck to drift apart, and then for a clear space, but not for ever. */
const RESPAWN_TICKS = { least: 75, most: 180 };
const CLEAR_RADIUS = 75;

export function newShip(): Ship {
  const { x, y } = SPAWN;
  return {
    x,
    y,
    vx: 0,
    vy: 0,
    angle: -TURN / 4,
    spin: 0,
    radius: NOSE,
    outline: SHIP_OUTLINE,
    thrusting: false,
    shield: SHIELD_TICKS,
    reload: 0,
    recharge: 0,
  };
}

export function respawn(state: RocksState): void {
  const { tick, wreckedAt, rocks, saucer } = state;
  if (tick - wreckedAt < RESPAWN_TICKS.least) return;
  const crowded = [...rocks, saucer].some(
    (body) => body && distance(body, SPAWN) < CLEAR_RADIUS + body.radius,
  );
  if (crowded && tick - wreckedAt < RESPAWN_TICKS.most) return;
  state.ship = newShip();
  state.cues.push({ type: 'spawned', ...SPAWN });
}

export function fly(state: RocksState, ship: Ship, input: number): void {
  if (ship.shield) ship.shield--;
  if (ship.reload) ship.reload--;
  if (ship.recharge) ship.recharge--;
  ship.spin = axis(input, LEFT, RIGHT) * TURN_PER_TICK;
  ship.angle = wrapAngle(ship.angle + ship.spin);
  ship.thrusting = !!(input & THRUST);
  const push = ship.thrusting ? ACCELERATION : 0;
  ship.vx = ship.vx * DRAG + cos(ship.angle) * push;
  ship.vy = ship.vy * DRAG + sin(ship.angle) * push;
  limitSpeed(ship, TOP_SPEED);
  if (input & HYPERSPACE && !ship.recharge) jump(state, ship);
  if (input & FIRE && !ship.reload) fire(state, ship);
}

function jump({ random, cues }: RocksState, ship: Ship): void {
  const to = { x: random.between(NOSE, FIELD - NOSE), y: random.between(NOSE, FIELD - NOSE) };
  cues.push({ type: 'jumped', from: { x: ship.x, y: ship.y }, to });
  Object.assign(ship, to, { vx: 0, vy: 0, recharge: RECHARGE_TICKS });
}

function fire({ shots, cues }: RocksState, ship: Ship): void {
  const [c, s] = [cos(ship.angle), sin(ship.angle)];
  const [vx, vy] = [ship.vx + c * SHOT_SPEED, ship.vy + s * SHOT_SPEED];
  const ticksLeft = Math.min(MAX_SHOT_TICKS, Math.round(SHOT_RANGE / length(vx, vy)));
  // It moves in this same tick, which brings it to the nose.
  shots.push({
    from: 'ship',
    x: ship.x + c * (NOSE - SHOT_SPEED),
    y: ship.y + s * (NOSE - SHOT_SPEED),
    vx,
    vy,
    ticksLeft,
  });
  ship.reload = RELOAD_TICKS;
  cues.push({ type: 'fired', from: 'ship' });
}
