import type { Bot } from '../../../../core/rules.js';
import { bombBelow } from './miner.js';
import { isSolid, MIDDLE, WIDTH } from './rock.js';
import { type Bomb, canBeStomped, type FreefallState, JUMP, LEFT, RIGHT } from './state.js';

const LOOK_ROWS = 130;

/** The highest bomb in reach, or failing that the next one that a blast will free. */
export function nextBomb({ miner, bombs }: FreefallState): Bomb | undefined {
  let best: Bomb | undefined;
  let leastCost = Infinity;
  for (const bomb of bombs) {
    const rows = bomb.y - miner.y;
    const across = Math.abs(bomb.x - miner.x);
    const isFree = canBeStomped(bomb);
    if (!isFree && bomb.phase !== 'buried') continue;
    const highest = miner.grounded ? -22 : across * 0.9 + Math.min(0, miner.vy) * 30 - 14;
    if (rows < highest || rows > LOOK_ROWS) continue;
    const cost = Math.abs(rows) + across * 0.5 + (isFree ? 0 : 200);
    if (cost < leastCost) [best, leastCost] = [bomb, cost];
  }
  return best;
}

/** The middle of the nearest opening a little way down. */
function wayDown({ rock, miner }: FreefallState): number | undefined {
  const y = Math.floor(miner.y) + 40;
  for (let aside = 0; Math.abs(aside) < WIDTH; aside = aside > 0 ? -aside : 4 - aside) {
    let left = Math.floor(miner.x) + aside;
    if (isSolid(rock, left, y)) continue;
    let right = left;
    while (left > 0 && !isSolid(rock, left, y)) left -= 4;
    while (right < WIDTH && !isSolid(rock, right, y)) right += 4;
    return (left + right) / 2;
  }
  return undefined;
}

function goalOf(state: FreefallState): number {
  const { miner, gates, hearts } = state;
  const gate = gates.at(0);
  if (gate && gate.y - miner.y < 110) {
    const takesLeft = gate.relics[1] !== (hearts < 3 ? 'heart' : 'bounce');
    return MIDDLE + (takesLeft ? -44 : 44);
  }
  const bomb = nextBomb(state);
  if (bomb && (canBeStomped(bomb) || bomb.y - miner.y < 80)) return bomb.x;
  return wayDown(state) ?? miner.x;
}

/** Steers for the next bomb, and dives once it is over it. */
export const bot: Bot<FreefallState> = (state, random) => {
  let jumpedAt = 0;
  return () => {
    const { miner, tick } = state;
    const away = goalOf(state) - miner.x - miner.vx * 3;
    const steering = away > 6 ? RIGHT : away < -6 ? LEFT : 0;
    const wantsJump = miner.grounded
      ? !!nextBomb(state) && (Math.abs(away) < 22 || miner.x === miner.lastX)
      : miner.vy > -0.6 && miner.vy < 1.5 && !!bombBelow(state, 12) && random.chance(0.25);
    if (!wantsJump || tick - jumpedAt < 24) return steering;
    jumpedAt = tick;
    return steering | JUMP;
  };
};
