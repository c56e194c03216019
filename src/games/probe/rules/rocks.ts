import { cos, sin, TURN } from '../../../core/angles.js';
import { length } from '../../../core/motion.js';
import { after, firstOf, Neighbours } from '../../../core/neighbours.js';
import { jaggedOutline, type Shape } from '../../../core/polygon.js';
import { shed } from './debris.js';
import {
  coast,
  distance,
  LARGEST_ROCK,
  type ProbeState,
  type Rock,
  VIEW_RADIUS,
  WORLD_RADIUS,
} from './state.js';

const SIDES = 11;
const FAR_RADIUS = { least: 16, most: 40 };
/** At its nearest a rock is this much larger. */
const GROWTH = 0.6;
const TICKS_TO_COME_NEAR = 660;
const HASTE_PER_TICK = 0.0007;
const LIKE_DEPTH = 0.25;
const ARRIVAL_RADIUS = VIEW_RADIUS + FAR_RADIUS.most + 6;
/** How far to either side of the probe a new rock may be aimed, in radians. */
const AIM_SPREAD = 0.95;
const TICKS_PER_EXTRA_ROCK = 600;

const neighbours = new Neighbours(2 * LARGEST_ROCK);

const rocksWanted = (tick: number): number => Math.min(28, 6 + Math.floor(tick / TICKS_PER_EXTRA_ROCK));

export const shapeOf = ({ corners, radius, angle }: Rock): Shape => ({
  outline: corners.map((value) => value * radius),
  radius,
  angle,
});

/** It starts from the probe's own velocity, or flying fast would be a shelter. `wide` is its least angle off target. */
export function newRock({ random, probe, tick }: ProbeState, away = ARRIVAL_RADIUS, wide = 0): Rock {
  const bearing = random.between(0, TURN);
  const course = bearing + TURN / 2 + random.between(wide, AIM_SPREAD) * random.pick([-1, 1]);
  const speed = random.between(0.55, 1.15) * Math.min(2.5, 1 + tick / 14400);
  const farRadius = random.between(FAR_RADIUS.least, FAR_RADIUS.most);
  return {
    x: probe.x + cos(bearing) * away,
    y: probe.y + sin(bearing) * away,
    vx: probe.vx + cos(course) * speed,
    vy: probe.vy + sin(course) * speed,
    angle: 0,
    spin: random.between(-0.012, 0.012),
    corners: jaggedOutline(random, SIDES, 1, 0.68),
    farRadius,
    radius: farRadius,
    depth: 0,
  };
}

export function driftRocks(state: ProbeState): void {
  const { probe, rocks } = state;
  for (let at = rocks.length - 1; at >= 0; at--) {
    const rock = rocks[at];
    coast(rock);
    rock.angle += rock.spin;
    const away = distance(rock, probe);
    if (away > WORLD_RADIUS) rocks.splice(at, 1);
    if (away > VIEW_RADIUS || rock.depth === 1) continue;
    rock.depth = Math.min(1, rock.depth + 1 / TICKS_TO_COME_NEAR);
    rock.radius = rock.farRadius * (1 + GROWTH * rock.depth);
    rock.vx += (rock.vx - probe.vx) * HASTE_PER_TICK;
    rock.vy += (rock.vy - probe.vy) * HASTE_PER_TICK;
  }
  if (rocks.length < rocksWanted(state.tick)) rocks.push(newRock(state));
  if (!state.rockCollisions) return;
  neighbours.place(rocks);
  for (let at = 0; at < rocks.length; at++)
    for (let near = after(neighbours.near(rocks[at]), at); near; near &= near - 1)
      bounce(state, rocks[at], rocks[firstOf(near)]);
}

function bounce(state: ProbeState, a: Rock, b: Rock): void {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const reach = 0.88 * (a.radius + b.radius);
  if (dx * dx + dy * dy > reach * reach || Math.abs(a.depth - b.depth) > LIKE_DEPTH) return;
  const apart = length(dx, dy);
  const closing = ((a.vx - b.vx) * dx + (a.vy - b.vy) * dy) / apart;
  // Two that came to like depth while one lay over the other have passed, not met.
  if (!(closing > 0) || apart < reach - closing - 1) return;
  const share = (b.radius * b.radius) / (a.radius * a.radius + b.radius * b.radius);
  const [pushX, pushY] = [(1.9 * closing * dx) / apart, (1.9 * closing * dy) / apart];
  a.vx -= pushX * share;
  a.vy -= pushY * share;
  b.vx += pushX * (1 - share);
  b.vy += pushY * (1 - share);
  const toContact = a.radius / (a.radius + b.radius);
  const contact = {
    x: a.x + dx * toContact,
    y: a.y + dy * toContact,
    vx: (a.vx + b.vx) / 2,
    vy: (a.vy + b.vy) / 2,
  };
  shed(state, contact, 9);
  state.cues.push({ type: 'collided', ...contact });
}
