import { TICKS_PER_SECOND } from '../../../../core/rules.js';
import { settleChains } from './chains.js';
import { pull } from './pockets.js';
import { CARRIERS, pilot } from './raiders.js';
import { fly, isSlowed, SLOWING, steer, touchShip } from './ship.js';
import type { BreakState } from './state.js';
import { collide, roll } from './table.js';
import { LAST_TICK, supply } from './waves.js';

/** A second saved pays about what a second of good play does, so there is little to gain by sparing the last carrier. */
const WIN_POINTS = { aSecond: 5000, aShip: 10000 };

export const secondsLeft = ({ tick }: BreakState): number => Math.ceil((LAST_TICK - tick) / TICKS_PER_SECOND);

function play(state: BreakState): void {
  state.clock++;
  fly(state);
  for (const raider of state.raiders) pilot(state, raider);
  for (const ball of state.balls) if (ball.kind === 'pocket' && !ball.arrives) pull(state, ball);
  roll(state);
  collide(state);
  settleChains(state);
  if (state.carriersBroken < CARRIERS) return touchShip(state);
  state.score += WIN_POINTS.aSecond * secondsLeft(state) + WIN_POINTS.aShip * state.lives;
  state.outcome = 'won';
}

export function step(state: BreakState, input: number): void {
  steer(state, input);
  supply(state);
  if (state.held) state.held--;
  else if (!isSlowed(state) || state.ship.aiming % SLOWING === 1) play(state);
  if (state.tick >= LAST_TICK) state.outcome ??= 'over';
}
