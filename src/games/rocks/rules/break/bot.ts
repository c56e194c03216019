import { TURN } from '../../../../core/angles.js';
import { nearestPass, type Vector } from '../../../../core/motion.js';
import type { Bot } from '../../../../core/rules.js';
import { distance, isRaider } from './balls.js';
import { aimAt, angleOf, placeAfter, RELOAD_TICKS } from './ship.js';
import { forecast } from './sight.js';
import { type Ball, type BreakState, FIRE, STEADY } from './state.js';

const GLANCES = 64;
const AIMING_TICKS = 26;
const PAUSE_TICKS = 10;
const BERTH = 40;
const CROWD_WITHIN = 100;
/** It holds its fire for a shot that is this much better than none. */
const WORTH_A_SHOT = 6;

/** How near the rocks would come to a ship at `place`, between two ticks from now. */
function perilAt({ balls }: BreakState, place: Vector, from: number, to: number, shot?: Ball | null): number {
  let peril = 0;
  for (const ball of balls) {
    if (ball === shot || ball.burn > to || ball.fuse || ball.kind === 'shard' || ball.kind === 'pocket')
      continue;
    const pass = nearestPass(ball.x - place.x, ball.y - place.y, ball.vx, ball.vy, from, to);
    peril += Math.max(0, BERTH + ball.radius - pass);
  }
  return peril;
}

/** How good a shot looks: a crowd at the end of its line, and room where its recoil takes the ship. */
function worthOf(state: BreakState, angle: number): number {
  const [hit, ...path] = forecast(state, angle);
  const target = path.at(-1)?.ball;
  let worth = 0;
  if (target) {
    worth = isRaider(target) ? 24 : target.isArmour ? 4 : 0;
    for (const ball of state.balls)
      if (!ball.burn && !ball.fuse && distance(ball, target) < CROWD_WITHIN) worth++;
  }
  for (const ticks of [15, 50])
    worth -= perilAt(
      state,
      placeAfter(state.ship, angle, ticks),
      ticks - 15,
      ticks + 15,
      path[0] && hit.ball,
    );
  return worth;
}

/** Looks all round for the best shot, takes aim, and corrects it as it fires. */
export const bot: Bot<BreakState> = (state, random) => {
  let actsAt = 40;
  let aim = 0;

  function bestAim(middle: number, span: number, glances: number, least: number): number {
    let [best, most] = [0, least];
    for (let glance = 0; glance < glances; glance++) {
      const input = aimAt(middle + span * ((glance + 0.5) / glances - 0.5));
      const worth = worthOf(state, angleOf(input));
      if (worth > most) [best, most] = [input, worth];
    }
    return best;
  }

  return () => {
    if (state.tick < actsAt) return aim && aim | STEADY;
    if (aim || !state.shotsFired) {
      const input = aim && bestAim(angleOf(aim), 0.5, 15, -Infinity);
      aim = 0;
      actsAt = state.tick + RELOAD_TICKS + random.integer(0, PAUSE_TICKS);
      return input | FIRE;
    }
    aim = bestAim(random.between(0, TURN), TURN, GLANCES, WORTH_A_SHOT - perilAt(state, state.ship, 0, 50));
    actsAt = state.tick + (aim ? AIMING_TICKS : PAUSE_TICKS);
    return aim && aim | STEADY;
  };
};
