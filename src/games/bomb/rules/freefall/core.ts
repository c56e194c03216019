import { blast, BLAST_RADIUS } from './blast.js';
import { FEET } from './miner.js';
import { CORE, MIDDLE } from './rock.js';
import { addGem, BOUNCE_SPEED, type FreefallState, GOLD, rebound } from './state.js';

export const CORE_RADIUS = 100;
const CORE_BLOWS = 7;
const ROWS_A_BLOW = 10;
const HELD_TICKS = 10;
const POINTS_PER_HEART = 2000;

/** The row of the core's top, which each blow drives deeper. */
export const coreTop = ({ coreBlows }: FreefallState): number => CORE + coreBlows * ROWS_A_BLOW;

/** The core throws the miner back, as a steel bomb does. Only dives crack it, and the grinder doesn't wait. */
export function strikeCore(state: FreefallState): void {
  const { miner } = state;
  const { x, y } = miner;
  const curve = ((x - MIDDLE) * (x - MIDDLE)) / (2 * CORE_RADIUS);
  if (y + FEET < coreTop(state) + curve || miner.vy <= 0 || state.outcome) return;
  miner.vy = BOUNCE_SPEED;
  if (!miner.diving) return;
  for (const way of [-1, 1]) addGem(state, x + way * 20, y, GOLD);
  blast(state, { x, y: y + FEET }, BLAST_RADIUS, 'spike');
  rebound(state, miner);
  state.heldUntil = state.tick + HELD_TICKS;
  if (++state.coreBlows < CORE_BLOWS) return;
  state.outcome = 'won';
  state.score += state.hearts * POINTS_PER_HEART;
}
