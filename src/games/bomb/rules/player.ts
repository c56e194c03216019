import { axis } from '../../../core/rules.js';
import { isOnIce } from './ball.js';
import { JUMP, LEFT, type Player, RIGHT } from './state.js';

const STEERING = { earth: 0.05, ice: 0.03, air: 0.025 };
const JUMP_SPEED = 2;
export const GRACE_TICKS = 7;

/** Returns whether the player jumped. */
export function control(player: Player, input: number): boolean {
  const steering = !player.grounded ? STEERING.air : isOnIce(player) ? STEERING.ice : STEERING.earth;
  player.vx += axis(input, LEFT, RIGHT) * steering;
  player.jumpWish = input & JUMP && !player.jumpHeld ? GRACE_TICKS : Math.max(0, player.jumpWish - 1);
  player.jumpHeld = !!(input & JUMP);
  player.footing = player.grounded ? GRACE_TICKS : Math.max(0, player.footing - 1);
  if (!player.jumpWish || !player.footing) return false;
  player.vy = Math.min(player.vy, -JUMP_SPEED);
  player.jumpWish = player.footing = 0;
  player.grounded = false;
  return true;
}
