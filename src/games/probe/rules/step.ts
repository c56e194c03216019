import { nearestPass } from '../../../core/motion.js';
import { overlap, sweptInto } from '../../../core/polygon.js';
import { driftDebris, shed } from './debris.js';
import { fly, flyMissile, MISSILE_TICKS } from './flight.js';
import { driftRocks, shapeOf } from './rocks.js';
import { distance, type Missile, type ProbeState, WORLD_RADIUS } from './state.js';

export const ROCK_POINTS = 10;
export const PROBE_RADIUS = 21;
/** Nose to the right. It takes in the panels but not their tips, so that a graze is forgiven. */
const HULL = [14, -7, 14, 7, 4, 8, 4, 20, -4, 20, -4, 8, -15, 4, -15, -4, -4, -8, -4, -20, 4, -20, 4, -8];
const HULL_CORE_RADIUS = 13;

/** 3.6 points a second is 3 fiftieths a tick. */
function research(state: ProbeState): void {
  state.research += 3 * (!state.rockCollisions ? 4 : state.particles === 'low' ? 2 : 1);
  if (state.research < 50) return;
  state.research -= 50;
  state.score++;
}

/** Returns whether it flies on. */
function guide(state: ProbeState, missile: Missile): boolean {
  const { x, y, vx, vy } = missile;
  const hit = state.rocks.findIndex(
    (rock) =>
      distance(rock, missile) < 2 * rock.radius + 30 &&
      sweptInto(shapeOf(rock), x - rock.x, y - rock.y, vx - rock.vx, vy - rock.vy),
  );
  if (hit < 0) return distance(missile, state.probe) < WORLD_RADIUS;
  const [rock] = state.rocks.splice(hit, 1);
  shed(state, rock, Math.round(rock.radius / 2));
  state.score += ROCK_POINTS;
  state.cues.push({ type: 'destroyed', rock });
  return false;
}

function isHit({ probe, rocks, missiles }: ProbeState): boolean {
  const hull = { outline: HULL, angle: probe.angle, radius: PROBE_RADIUS };
  return (
    rocks.some(
      (rock) =>
        distance(rock, probe) < rock.radius + PROBE_RADIUS &&
        overlap(hull, shapeOf(rock), rock.x - probe.x, rock.y - probe.y),
    ) ||
    missiles.some(
      ({ x, y, vx, vy, age }) =>
        age >= MISSILE_TICKS.armed &&
        nearestPass(x - probe.x, y - probe.y, vx - probe.vx, vy - probe.vy, -1, 0) < HULL_CORE_RADIUS,
    )
  );
}

export function step(state: ProbeState, input: number): void {
  research(state);
  fly(state, input);
  driftRocks(state);
  state.missiles.forEach(flyMissile);
  if (state.missiles.length) state.missiles = state.missiles.filter((missile) => guide(state, missile));
  driftDebris(state);
  if (!isHit(state)) return;
  state.outcome = 'over';
  state.cues.push({ type: 'crashed' });
}
