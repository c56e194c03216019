import { axis } from '../../../core/rules.js';
import { cos, sin, wrapAngle } from '../../../core/angles.js';
import {
  coast,
  ENGINE,
  LAUNCH,
  type Missile,
  type ProbeState,
  REVERSE,
  SLIDE_LEFT,
  SLIDE_RIGHT,
  TURN_LEFT,
  TURN_RIGHT,
} from './state.js';

export const ENGINE_PUSH = 0.0625;
export const JET_PUSH = ENGINE_PUSH / 2;
export const SPIN_PUSH = 0.0015;
/** The jets cut out at about a turn a second. Nothing slows a spin but the jets. */
const MAX_SPIN = 0.1;
export const MISSILE_COST = 5;
export const MISSILE_TICKS = { lit: 12, armed: 36, spent: 110 };
const RELOAD_TICKS = 30;
const HATCH = 14;
const EJECTION_SPEED = 1;
const MOTOR_PUSH = 0.17;

const held = (input: number, bit: number): number => (input & bit ? 1 : 0);

export function fly(state: ProbeState, input: number): void {
  const { probe } = state;
  let turn = axis(input, TURN_LEFT, TURN_RIGHT) * SPIN_PUSH;
  if (!turn && state.assist) turn = Math.max(-SPIN_PUSH, Math.min(SPIN_PUSH, -probe.spin));
  if (Math.abs(probe.spin + turn) > MAX_SPIN) turn = 0;
  probe.spin += turn;
  probe.angle = wrapAngle(probe.angle + probe.spin);
  probe.firing =
    (input & ~(TURN_LEFT | TURN_RIGHT | LAUNCH)) | (turn > 0 ? TURN_RIGHT : turn < 0 ? TURN_LEFT : 0);

  const forward = held(input, ENGINE) * ENGINE_PUSH - held(input, REVERSE) * JET_PUSH;
  const rightward = axis(input, SLIDE_LEFT, SLIDE_RIGHT) * JET_PUSH;
  const [c, s] = [cos(probe.angle), sin(probe.angle)];
  probe.vx += forward * c - rightward * s;
  probe.vy += forward * s + rightward * c;
  probe.heat = input & ENGINE ? probe.heat + (1 - probe.heat) * 0.02 : Math.max(0, probe.heat - 0.004);
  if (probe.reload) probe.reload--;
  if (input & LAUNCH && !probe.reload && state.score >= MISSILE_COST) {
    const { x, y, vx, vy, angle } = probe;
    state.missiles.push({
      x: x + c * HATCH,
      y: y + s * HATCH,
      vx: vx + c * EJECTION_SPEED,
      vy: vy + s * EJECTION_SPEED,
      angle,
      age: 0,
    });
    state.score -= MISSILE_COST;
    probe.reload = RELOAD_TICKS;
    state.cues.push({ type: 'launched' });
  } else if (input & LAUNCH && !probe.reload) state.cues.push({ type: 'refused' });
  coast(probe);
}

export const isBurning = ({ age }: Missile): boolean => age >= MISSILE_TICKS.lit && age < MISSILE_TICKS.spent;

export function flyMissile(missile: Missile): void {
  missile.age++;
  if (isBurning(missile)) {
    missile.vx += cos(missile.angle) * MOTOR_PUSH;
    missile.vy += sin(missile.angle) * MOTOR_PUSH;
  }
  coast(missile);
}
