import { cos, sin, TURN } from '../../../../core/angles.js';
import { times } from '../../../../core/times.js';
import { addBall, CARRIER_BERTH, distance, isLoose, send } from './balls.js';
import { blowUp, score } from './chains.js';
import { bringIn } from './racks.js';
import type { Ball, BreakState, Kind, Raider } from './state.js';

/** A carrier's armour is a pattern of rocks, so many times round. */
const CARRIER_PLANS: { health: number; pattern: Kind[]; repeats: number; orbit: number }[] = [
  { health: 2, pattern: ['rock'], repeats: 6, orbit: 0.012 },
  { health: 4, pattern: ['volatile', 'rock', 'rock'], repeats: 3, orbit: -0.035 },
  { health: 5, pattern: ['boulder'], repeats: 5, orbit: 0.005 },
  { health: 8, pattern: ['boulder', 'rock', 'volatile', 'rock'], repeats: 2, orbit: -0.02 },
];
const SAUCER_PLAN = { health: 1, pattern: [], repeats: 0, orbit: 0 };
export const CARRIERS = CARRIER_PLANS.length;
export const LOCK_TICKS = 75;
export const HURT_TICKS = 40;
const CHARGE_TICKS = 260;
const FLING_SPEED = 3.2;
const MENACE_TICKS = 150;
/** It flings no rock that is too near the ship to dodge. */
const FAIR_DISTANCE = 170;
const ORBIT = { radius: 64, regrowTicks: 150, unfoldTicks: 12 };
const CARRIER_POINTS = 2500;
const HELD_TICKS = 14;

export function bringRaider(state: BreakState, kind: 'saucer' | 'carrier'): void {
  const isCarrier = kind === 'carrier';
  const body = bringIn(state, kind, 0.5, isCarrier ? CARRIER_BERTH : 40);
  const { health, pattern, repeats, orbit } = isCarrier ? CARRIER_PLANS[state.carriersSent++] : SAUCER_PLAN;
  const armourKinds = times(repeats, () => pattern).flat();
  state.raiders.push({
    body,
    health,
    fullHealth: health,
    hurtAt: 0,
    charge: CHARGE_TICKS,
    locked: null,
    orbit,
    armourKinds,
    armour: armourKinds.map(() => null),
  });
}

function holdArmour(state: BreakState, { body, armour, armourKinds, orbit }: Raider, isNew: boolean): void {
  let mayGrow = state.clock % ORBIT.regrowTicks === 0;
  armour.forEach((held, place) => {
    if (!held?.isArmour) {
      if (!isNew && !mayGrow) return;
      mayGrow = false;
      held = armour[place] = addBall(state, armourKinds[place], body.x, body.y);
      held.isArmour = true;
    }
    const angle = state.clock * orbit + (place * TURN) / armour.length;
    held.vx = (body.x + cos(angle) * ORBIT.radius - held.x) * 0.2;
    held.vy = (body.y + sin(angle) * ORBIT.radius - held.y) * 0.2;
  });
}

function nearestToFling({ balls, ship }: BreakState, body: Ball): Ball | null {
  let nearest = null;
  for (const ball of balls) {
    if (!isLoose(ball) || distance(ball, ship) < FAIR_DISTANCE) continue;
    if (!nearest || distance(ball, body) < distance(nearest, body)) nearest = ball;
  }
  return nearest;
}

function menace(state: BreakState, raider: Raider): void {
  const { ship, cues } = state;
  if (raider.locked && !isLoose(raider.locked)) raider.locked = null;
  const ball = raider.locked;
  if (--raider.charge === LOCK_TICKS) {
    raider.locked = nearestToFling(state, raider.body);
    if (raider.locked) cues.push({ type: 'locked', ball: raider.locked });
  }
  if (raider.charge) return;
  raider.charge = CHARGE_TICKS - 30 * state.carriersBroken;
  raider.locked = null;
  if (!ball) return;
  send(ball, ship.x - ball.x, ship.y - ball.y, FLING_SPEED);
  ball.menace = MENACE_TICKS;
  cues.push({ type: 'flung', ball });
}

export function pilot(state: BreakState, raider: Raider): void {
  if (raider.body.arrives > ORBIT.unfoldTicks) return;
  holdArmour(state, raider, raider.armour[0] === null);
  menace(state, raider);
}

function breakCarrier(state: BreakState): void {
  state.score += CARRIER_POINTS * ++state.carriersBroken;
  state.held = HELD_TICKS;
}

/** Something hot has reached a raider's hull. */
export function hurt(state: BreakState, body: Ball, hot: Ball): void {
  const raider = state.raiders.find((candidate) => candidate.body === body);
  if (!raider || state.clock < raider.hurtAt + HURT_TICKS) return;
  raider.hurtAt = state.clock;
  score(state, --raider.health ? 'dented' : 'downed', body, hot);
  if (raider.health) return;
  body.isGone = true;
  state.raiders = state.raiders.filter((other) => other !== raider);
  for (const held of raider.armour) if (held) held.isArmour = false;
  blowUp(state, body, hot.chain, hot.generation);
  if (body.kind === 'carrier') breakCarrier(state);
}
