import type { Vector } from '../../../core/motion.js';
import type { Random } from '../../../core/random.js';
import { withBasics } from '../../../core/rules.js';
import { defineRules } from '../../../kit/define-rules.js';
import { game, type BombOptions } from '../game.js';
import { bot } from './bot.js';
import { DROP_HEIGHT, newBomb } from './bombs.js';
import { RADIUS } from './contact.js';
import { SURFACE, wholeGround, WIDTH } from './ground.js';
import { ballAt, type BombState, winnerOf } from './state.js';
import { step } from './step.js';

/** The fuse's fourth gap, which leaves under 3 s. */
const HALF_BURNT = 42.1875;
/** From this high the second bomb lands after the first has blown, and so can't knock it toward a player. */
const LATE_DROP_HEIGHT = 660;

export interface BombSnapshot {
  tick: number;
  score: number;
  players: (Vector & { alive: boolean; grounded: boolean })[];
  bombs: (Vector & { lit: boolean })[];
}

function create({ players: count }: BombOptions, random: Random): BombState {
  const standing = (x: number): ReturnType<typeof ballAt> =>
    Object.assign(ballAt(x, SURFACE - RADIUS), { grounded: true });
  // Arrows are on the right of a keyboard, so the first player is on the right. Two start alike, either side of a bomb.
  const places = count > 1 ? [WIDTH - 20, 20] : [WIDTH / 2];
  const side = random.pick([-1, 1]);
  const fuseX = WIDTH / 2 + (count > 1 ? 0 : side * random.between(42, 52));
  const dropX = WIDTH / 2 - (count > 1 ? 0 : side * random.between(36, 52));
  return withBasics(random, {
    ground: wholeGround(),
    view: 0,
    lastView: 0,
    stratumAt: 0,
    players: places.map((x) =>
      Object.assign(standing(x), { alive: true, jumpHeld: false, jumpWish: 0, footing: 0 }),
    ),
    bombs: [
      Object.assign(standing(fuseX), { lit: true, gap: HALF_BURNT, wait: HALF_BURNT }),
      newBomb(dropX, count > 1 ? -LATE_DROP_HEIGHT : -DROP_HEIGHT),
    ],
  });
}

function snapshot({ tick, score, players, bombs }: BombState): BombSnapshot {
  return {
    tick,
    score,
    players: players.map(({ x, y, alive, grounded }) => ({ x, y, alive, grounded })),
    bombs: bombs.map(({ x, y, lit }) => ({ x, y, lit })),
  };
}

export const rules = defineRules<BombState, BombOptions>({
  ...game,
  maxInput: 63,
  create,
  step,
  bot,
  snapshot,
  medals: [100, 500, 1500],
  moreResult: (state) => (state.players.length > 1 ? { winner: winnerOf(state) } : {}),
});
