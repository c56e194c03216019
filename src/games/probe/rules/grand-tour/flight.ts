import { cos, sin, TURN } from '../../../../core/angles.js';
import { length, limitSpeed, type Mover, type Vector } from '../../../../core/motion.js';
import { along, bearing, distance, wrap } from './geometry.js';
import type { Belt, Hoop, Mote, Rock, TourState, Wind, World } from './state.js';

export const PROBE_RADIUS = 7;
/** How far above its surface a world's gravity and the survey reach. */
export const REACH = 120;
/** Below this height the air drags, and an orbit sinks. */
export const AIR = 28;
/** The share of its error that the probe trims from an orbit in a tick of coasting. */
const TRIM = { climb: 0.027, speed: 0.018, height: 0.0014 };
const AIR_DRAG = 0.0028;
/** Between worlds only the next one pulls. This is added to its pull on a probe that is heading away. */
const RECALL = 0.012;
/** An open hoop draws in a probe that climbs this fast through its funnel. */
export const HOOP = { radius: 60, funnel: 125, climb: 0.4, pull: 0.07 };
const PUSH = { full: 0.06, empty: 0.04 };
/** Beyond this the engine only steers. */
const ENGINE_TOP_SPEED = 2.4;
export const WIND = { halfWidth: 62, push: 0.03, topSpeed: 3.8 };
export const TAIL = { length: 230, halfWidth: 46, pull: 0.018 };

export const heightOver = (world: World, place: Vector): number => distance(world, place) - world.radius;

export const slotAngle = ({ phase, spin, slots }: Belt, slot: number, clock: number): number =>
  phase + spin * clock + (slot * TURN) / slots.length;

/** The next world of the tour. */
export const goalOf = ({ worlds, stop }: TourState): World =>
  worlds.find((world) => world.stop > stop) ?? worlds[worlds.length - 1];

/** What is left of the trail to it. */
export const trailOf = ({ motes, stop }: TourState): Mote[] =>
  motes.filter((mote) => mote.stop === stop && !mote.isTaken && !mote.isRich);

export function hostOf({ worlds }: TourState, place: Vector): World | undefined {
  let host: World | undefined;
  let lowest = REACH;
  for (const world of worlds) {
    // Nearly all are far to one side, which is quick to see.
    if (Math.abs(world.x - place.x) > world.radius + REACH) continue;
    const height = heightOver(world, place);
    if (height >= lowest) continue;
    host = world;
    lowest = height;
  }
  return host;
}

/** Whether a place is in the strip that runs for `far` from a mover, the way it goes. */
function isInStrip({ x, y, vx, vy }: Mover, place: Vector, far: number, halfWidth: number): boolean {
  const speed = length(vx, vy);
  const share = ((place.x - x) * vx + (place.y - y) * vy) / speed / far;
  return share > 0 && share < 1 && Math.abs((place.x - x) * vy - (place.y - y) * vx) < halfWidth * speed;
}

export const windAt = ({ winds }: TourState, place: Vector): Wind | undefined =>
  winds.find((wind) => isInStrip(wind, place, wind.length, WIND.halfWidth));

/** The comet whose tail holds a place, so many ticks from now. */
export const cometAt = ({ rocks }: TourState, { x, y }: Vector, ahead = 0): Rock | undefined =>
  rocks.find(
    (rock) =>
      rock.isComet &&
      isInStrip(rock, { x: x - rock.vx * ahead, y: y - rock.vy * ahead }, -TAIL.length, TAIL.halfWidth),
  );

function push(craft: Mover, x: number, y: number, strength: number): void {
  craft.vx += x * strength;
  craft.vy += y * strength;
}

/** A push that can turn a craft at any speed, but takes it no faster than `topSpeed`. */
function drive(craft: Mover, x: number, y: number, strength: number, topSpeed: number): void {
  const speed = length(craft.vx, craft.vy);
  push(craft, x, y, strength);
  limitSpeed(craft, Math.max(speed, topSpeed));
}

const gravityOf = (world: World, place: Vector): number =>
  (world.orbitSpeed * world.orbitSpeed) / distance(world, place);

function pull(craft: Mover, to: Vector, strength: number): void {
  drive(craft, to.x - craft.x, to.y - craft.y, strength / (distance(to, craft) || 1), ENGINE_TOP_SPEED);
}

function orbit(state: TourState, craft: Mover, world: World, isCoasting: boolean, ahead: number): void {
  const { openHoop, clock, recoversAt } = state;
  const { radius, orbitSpeed } = world;
  const far = distance(world, craft);
  const upX = (craft.x - world.x) / far;
  const upY = (craft.y - world.y) / far;
  const gravity = gravityOf(world, craft);
  // As it is halfway through the tick. Otherwise a round orbit would seem to climb, and be trimmed into the ground.
  const climb = craft.vx * upX + craft.vy * upY - gravity / 2;
  if (openHoop && climb > HOOP.climb && far - radius > 2 * AIR && distance(openHoop, craft) < HOOP.funnel)
    return pull(craft, openHoop, HOOP.pull);
  const round = craft.vy * upX - craft.vx * upY;
  const trim = isCoasting ? 1 : 0;
  const drag = far - radius < AIR ? AIR_DRAG : 0;
  const lift =
    clock + ahead < recoversAt ? TRIM.height * (radius + world.safeHeight - far) - TRIM.climb * climb : 0;
  push(craft, upX, upY, trim * (lift - TRIM.climb * climb) - gravity);
  push(craft, -upY, upX, round * (trim * TRIM.speed * (1 - Math.abs(round) / orbitSpeed) - drag));
}

export const isClosing = ({ x, y, vx, vy }: Mover, to: Vector): boolean =>
  vx * (to.x - x) + vy * (to.y - y) > 0;

/** Moves the probe, or a forecast of it, by one tick. Returns the world that then holds it. */
export function fly(state: TourState, craft: Mover, thrust: number | null, ahead = 0): World | undefined {
  const host = hostOf(state, craft);
  if (host) orbit(state, craft, host, thrust === null, ahead);
  else {
    const goal = goalOf(state);
    const wind = windAt(state, craft);
    const comet = cometAt(state, craft, ahead);
    pull(craft, goal, gravityOf(goal, craft) + (isClosing(craft, goal) ? 0 : RECALL));
    if (wind) drive(craft, wind.vx, wind.vy, WIND.push, WIND.topSpeed);
    if (comet) push(craft, comet.vx - craft.vx, comet.vy - craft.vy, TAIL.pull);
  }
  if (thrust !== null)
    drive(craft, cos(thrust), sin(thrust), state.fuel ? PUSH.full : PUSH.empty, ENGINE_TOP_SPEED);
  craft.x += craft.vx;
  craft.y += craft.vy;
  return host;
}

export type Contact = 'ground' | 'rock' | 'gap' | 'hoop' | undefined;

/** A hoop stands at the edge of its world's gravity, and works only on the way out. */
const isLeavingBy = (hoop: Hoop, craft: Mover): boolean =>
  distance(hoop, craft) < HOOP.radius && craft.vx * cos(hoop.angle) + craft.vy * sin(hoop.angle) > HOOP.climb;

/** What the probe would touch at a place, so many ticks from now. */
export function contactAt(state: TourState, place: Mover, host: World | undefined, ahead = 0): Contact {
  if (!host && state.openHoop && isLeavingBy(state.openHoop, place)) return 'hoop';
  for (const { x, y, vx, vy, radius } of state.rocks)
    if (length(x + vx * ahead - place.x, y + vy * ahead - place.y) < radius + PROBE_RADIUS) return 'rock';
  if (!host) return;
  const far = distance(host, place);
  const clock = state.clock + ahead;
  if (far < host.radius + PROBE_RADIUS) return 'ground';
  for (const belt of host.belts) {
    const { radius, rockRadius, slots } = belt;
    if (Math.abs(far - radius) > rockRadius + PROBE_RADIUS) continue;
    const slot = Math.round(((bearing(host, place) - slotAngle(belt, 0, clock)) / TURN) * slots.length);
    const holds = slots[wrap(slot, slots.length)];
    if (holds === '+' && Math.abs(far - radius) < PROBE_RADIUS) return 'gap';
    if (
      holds === '#' &&
      distance(along(host, slotAngle(belt, slot, clock), radius), place) < rockRadius + PROBE_RADIUS
    )
      return 'rock';
  }
}

/**
 * Flies a copy of the probe for up to `ticks`, the first `burnTicks` of them under `thrust`, and shows `see` each one.
 * It stops at a hoop or a crash, and returns the tick of the crash, or 0.
 */
export function foresee(
  state: TourState,
  ticks: number,
  see: (craft: Mover, ahead: number, contact: Contact) => void,
  thrust: number | null = null,
  burnTicks = 0,
): number {
  const { x, y, vx, vy } = state.probe;
  const craft = { x, y, vx, vy };
  for (let ahead = 1; ahead <= ticks; ahead++) {
    const host = fly(state, craft, ahead <= burnTicks ? thrust : null, ahead - 1);
    const contact = contactAt(state, craft, host, ahead);
    see(craft, ahead, contact);
    if (contact === 'hoop') break;
    if (contact === 'ground') return host === state.worlds.at(-1) ? 0 : ahead;
    if (contact === 'rock' && ahead >= state.shield) return ahead;
  }
  return 0;
}
