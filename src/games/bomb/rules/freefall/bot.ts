import type { Bot } from '../../../../core/rules.js';
import { bombBelow } from './miner.js';
import { CORE, MIDDLE } from './rock.js';
import { type Bomb, canBeStomped, type FreefallState, JUMP, LEFT, RELICS, RIGHT } from './state.js';

const LOOK_ROWS = 130;

/** The highest bomb in reach, or failing that the next one that a blast will free. */
export function nextBomb({ miner, bombs, creatures }: FreefallState): Bomb | undefined {
  let best: Bomb | undefined;
  let leastCost = Infinity;
  for (const bomb of bombs) {
    const rows = bomb.y - miner.y;
    const across = Math.abs(bomb.x - miner.x);
    const isFree = canBeStomped(bomb);
    if (!isFree && bomb.phase !== 'buried') continue;
    const highest = miner.grounded ? -22 : across * 0.9 + Math.min(0, miner.vy) * 30 - 14;
    if (rows < highest || rows > LOOK_ROWS) continue;
    const isGuarded = creatures.some(({ x, y }) => Math.abs(x - bomb.x) < 24 && Math.abs(y - bomb.y) < 30);
    const cost = Math.abs(rows) + across * 0.5 + (isFree ? 0 : 200) + (isGuarded ? 150 : 0);
    if (cost < leastCost) [best, leastCost] = [bomb, cost];
  }
  return best;
}

function goalOf(state: FreefallState): number {
  const { miner, gates, bombs } = state;
  const gate = gates.at(0);
  if (gate && gate.y - miner.y < 110) {
    return MIDDLE + (RELICS.indexOf(gate.relics[0]) < RELICS.indexOf(gate.relics[1]) ? -44 : 44);
  }
  return (nextBomb(state) ?? bombs.find(({ y }) => y > miner.y) ?? miner).x;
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
      : miner.vy > -0.8 && (!!bombBelow(state, 14) || miner.y > CORE - 30) && random.chance(0.3);
    if (!wantsJump || tick - jumpedAt < 16) return steering;
    jumpedAt = tick;
    return steering | JUMP;
  };
};
