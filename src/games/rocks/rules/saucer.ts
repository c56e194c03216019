import { cos, sin } from '../../../core/angles.js';
import { lead, length, nearestTime } from '../../../core/motion.js';
import { distance, FIELD, gap, type RocksState, type Saucer, type Ship } from './state.js';

/** For a radius of 1. */
const HULL = [1, 0, 0.45, 0.38, -0.45, 0.38, -1, 0, -0.42, -0.32, -0.24, -0.68, 0.24, -0.68, 0.42, -0.32];
const SIZES = { large: { radius: 23, speed: 1, reload: 80 }, small: { radius: 13, speed: 1.35, reload: 70 } };
const SHOT_SPEED = 3;
const SHOT_TICKS = 125;
const SAFE_DISTANCE = 150;
const LOOK_AHEAD_TICKS = 70;
const BERTH = 14;

/** 12 to 18 s in the first wave, and down to a third of that. */
export function ticksBetweenSaucers({ random, wave }: RocksState): number {
  return Math.round(random.between(720, 1080) * Math.max(0.35, 1 - 0.07 * (wave - 1)));
}

export function newSaucer(size: Saucer['size'], y: number, direction: number): Saucer {
  const { radius, speed, reload } = SIZES[size];
  const outline = HULL.map((value) => value * radius);
  return {
    size,
    x: 0,
    y,
    vx: speed * direction,
    vy: 0,
    angle: 0,
    spin: 0,
    radius,
    outline,
    course: 0,
    age: 0,
    reload,
  };
}

/** One comes in at the edge, clear of everything. If the chosen place isn't, the next tick tries another. */
export function awaitSaucer(state: RocksState): void {
  const { random, score, wave, ship, rocks } = state;
  if (!rocks.length || --state.ticksToSaucer > 0) return;
  const small = random.chance(Math.min(0.8, 0.05 * wave + score / 25000));
  const saucer = newSaucer(small ? 'small' : 'large', random.between(60, FIELD - 60), random.pick([-1, 1]));
  if (ship && distance(ship, saucer) < SAFE_DISTANCE) return;
  if (rocks.some((rock) => distance(rock, saucer) < rock.radius + 2 * saucer.radius)) return;
  state.saucer = saucer;
  state.ticksToSaucer = ticksBetweenSaucers(state);
  state.cues.push({ type: 'warped', x: saucer.x, y: saucer.y });
}

export function pilotSaucer(state: RocksState, saucer: Saucer): void {
  const { random, ship } = state;
  const speed = Math.abs(saucer.vx);
  if (++saucer.age * speed >= FIELD) {
    state.saucer = null;
    state.cues.push({ type: 'warped', x: saucer.x, y: saucer.y });
    return;
  }
  if (random.chance(1 / 90)) saucer.course = random.integer(-1, 1) * speed * 0.7;
  saucer.vy += ((swerve(state, saucer) * speed * 1.6 || saucer.course) - saucer.vy) * 0.12;
  if (--saucer.reload <= 0 && ship) shoot(state, saucer, ship);
}

/** -1 or 1 to pass above or below the rock that it would meet first, and 0 if its way is clear. */
function swerve({ rocks }: RocksState, saucer: Saucer): number {
  let soonest = Infinity;
  let side = 0;
  for (const rock of rocks) {
    const [x, y] = [gap(saucer.x, rock.x), gap(saucer.y, rock.y)];
    const [vx, vy] = [rock.vx - saucer.vx, rock.vy - saucer.vy];
    const time = nearestTime(x, y, vx, vy, 0, LOOK_AHEAD_TICKS);
    if (time >= soonest || length(x + vx * time, y + vy * time) > rock.radius + saucer.radius + BERTH)
      continue;
    soonest = time;
    side = y + vy * time > 0 ? -1 : 1;
  }
  return side;
}

function shoot({ random, score, shots, cues }: RocksState, saucer: Saucer, ship: Ship): void {
  const [x, y] = [gap(saucer.x, ship.x), gap(saucer.y, ship.y)];
  const aim = saucer.size === 'small' ? lead(x, y, ship.vx, ship.vy, SHOT_SPEED) : { x, y };
  const error =
    random.between(-1, 1) * (saucer.size === 'small' ? Math.max(0.03, 0.35 * (1 - score / 30000)) : 0.9);
  const scale = SHOT_SPEED / (length(aim.x, aim.y) || 1);
  const vx = (aim.x * cos(error) - aim.y * sin(error)) * scale;
  const vy = (aim.x * sin(error) + aim.y * cos(error)) * scale;
  shots.push({ from: 'saucer', x: saucer.x, y: saucer.y, vx, vy, ticksLeft: SHOT_TICKS });
  saucer.reload = SIZES[saucer.size].reload;
  cues.push({ type: 'fired', from: 'saucer' });
}
