import { cos, sin } from '../../../core/angles.js';
import { lead, length, nearestPass } from '../../../core/motion.js';
import type { Bot } from '../../../core/rules.js';
import { ENGINE_PUSH, JET_PUSH, SPIN_PUSH } from './flight.js';
import {
  distance,
  ENGINE,
  LAUNCH,
  type ProbeState,
  REVERSE,
  type Rock,
  SLIDE_LEFT,
  SLIDE_RIGHT,
  TURN_LEFT,
  TURN_RIGHT,
} from './state.js';
import { PROBE_RADIUS } from './step.js';

const BURN_TICKS = 22;
const LOOK_AHEAD_TICKS = 150;
const BERTH = 22;
const FUEL_COST = 0.02;
const RANGE = 250;
/** A missile's mean speed over that range. */
const MISSILE_SPEED = 4;
const GENTLE_SPIN = 0.018;

/** An input, and its push forward and to the right. */
const BURNS = [
  [0, 0, 0],
  [ENGINE, ENGINE_PUSH, 0],
  [REVERSE, -JET_PUSH, 0],
].flatMap(([input, forward]) => [
  [input, forward, 0],
  [input | SLIDE_LEFT, forward, -JET_PUSH],
  [input | SLIDE_RIGHT, forward, JET_PUSH],
]);

function safestBurn({ probe, rocks }: ProbeState): number {
  const [c, s] = [cos(probe.angle), sin(probe.angle)];
  const costs = BURNS.map(([input, forward, rightward]) => {
    const vx = (forward * c - rightward * s) * BURN_TICKS;
    const vy = (forward * s + rightward * c) * BURN_TICKS;
    return rocks.reduce((cost, rock) => {
      // A burn is as good as a kick halfway through it.
      const [x, y] = [rock.x - probe.x + (vx * BURN_TICKS) / 2, rock.y - probe.y + (vy * BURN_TICKS) / 2];
      const pass = nearestPass(
        x,
        y,
        rock.vx - probe.vx - vx,
        rock.vy - probe.vy - vy,
        BURN_TICKS / 2,
        LOOK_AHEAD_TICKS,
      );
      return cost + Math.max(0, rock.radius + PROBE_RADIUS + BERTH - pass) / distance(rock, probe);
    }, input && FUEL_COST);
  });
  return BURNS[costs.indexOf(Math.min(...costs))][0];
}

/** Sidesteps what is coming, and meanwhile turns gently to shoot the nearest rock. */
export const bot: Bot<ProbeState> = (state) => {
  let burn = 0;
  let target: Rock | undefined;
  return () => {
    const { probe, rocks, missiles, tick } = state;
    if (tick % BURN_TICKS === 0) burn = safestBurn(state);
    if (!target || !rocks.includes(target) || tick % 120 === 0)
      target = rocks.toSorted((a, b) => distance(a, probe) - distance(b, probe)).at(0);
    if (!target) return burn;
    const aim = lead(
      target.x - probe.x,
      target.y - probe.y,
      target.vx - probe.vx,
      target.vy - probe.vy,
      MISSILE_SPEED,
    );
    const ahead = aim.x * cos(probe.angle) + aim.y * sin(probe.angle);
    const aside = aim.y * cos(probe.angle) - aim.x * sin(probe.angle);
    const error = ahead > 0 ? aside / length(ahead, aside) : Math.sign(aside);
    const lag = Math.max(-GENTLE_SPIN, Math.min(GENTLE_SPIN, error * 0.05)) - probe.spin;
    const turn = Math.abs(lag) < 2.5 * SPIN_PUSH ? 0 : lag > 0 ? TURN_RIGHT : TURN_LEFT;
    const launches = ahead > 0 && ahead < RANGE && Math.abs(aside) < target.radius * 0.5 && !missiles.length;
    return burn | turn | (launches ? LAUNCH : 0);
  };
};
