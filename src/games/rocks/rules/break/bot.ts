import { TURN } from '../../../../core/angles.js';
import { nearestPass } from '../../../../core/motion.js';
import type { Bot } from '../../../../core/rules.js';
import { distance, isRaider } from './balls.js';
import { aimAt, angleOf, RELOAD_TICKS, restingPlace } from './ship.js';
import { forecast } from './sight.js';
import { type BreakState, FIRE, STEADY } from './state.js';

const GLANCES = 48;
const AIMING_TICKS = 12;
const LOOK_AHEAD_TICKS = 70;
const BERTH = 45;
const CROWD_WITHIN = 110;
/** How good a shot looks: a crowd at the end of its line, and room where its recoil leaves the ship. */
function worthOf(state: BreakState, angle: number): number {
  const { ship, balls } = state;
  const path = forecast(state, angle);
  const target = path.length > 1 && path[path.length - 1].ball;
  const { x, y } = restingPlace(ship, angle);
  let worth = target ? 4 + (isRaider(target) ? 14 : target.isArmour ? 6 : 0) : 0;
  for (const ball of balls) {
    if (ball.burn > RELOAD_TICKS || ball.fuse || ball.kind === 'shard' || ball.kind === 'pocket') continue;
    if (target && distance(ball, target) < CROWD_WITHIN) worth++;
    if (ball === path[0].ball && path.length > 1) continue;
    const room = nearestPass(ball.x - x, ball.y - y, ball.vx, ball.vy, 0, LOOK_AHEAD_TICKS) - ball.radius;
    if (room < BERTH) worth -= BERTH - room;
  }
  return worth;
}

/** Looks all round for the best shot, takes aim, and corrects it as it fires. */
export const bot: Bot<BreakState> = (state, random) => {
  let firesAt = 40;
  let aim = 0;

  function bestAim(middle: number, span: number, glances: number): number {
    let [best, most] = [0, -Infinity];
    for (let glance = 0; glance < glances; glance++) {
      const input = aimAt(middle + span * ((glance + 0.5) / glances - 0.5));
      const worth = worthOf(state, angleOf(input));
      if (worth > most) [best, most] = [input, worth];
    }
    return best;
  }

  return () => {
    if (state.tick < firesAt) {
      if (!aim && state.shotsFired && state.tick >= firesAt - AIMING_TICKS)
        return (aim = bestAim(random.between(0, TURN), TURN, GLANCES)) | STEADY;
      return 0;
    }
    const input = aim && bestAim(angleOf(aim), 0.4, 9);
    aim = 0;
    firesAt = state.tick + RELOAD_TICKS + random.integer(14, 44);
    return input | FIRE;
  };
};
