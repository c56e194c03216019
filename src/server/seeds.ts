import { DAY_MS } from '../core/dates.js';
import { dayOf, MINUTE_MS } from './calendar.js';
import { keyedDigest, randomHex } from './codes.js';
import type { Board, Database, StoredRun } from './database/tables.js';
import { boardsWithSeed } from './store/boards.js';

/** How long a run may still be handed in once its board has closed or its seed has retired. */
const GRACE_MS = 10 * MINUTE_MS;

export function seedFor(board: Board, secret: string, now: number): string {
  if (board.seed_kind === 'daily')
    return keyedDigest(secret, `seed ${board.name} ${dayOf(now)}`).slice(0, 16);
  return board.seed ?? randomHex(8);
}

/** The last moment at which a board takes a run that was opened at `openedAt`. */
export function deadlineOf(board: Board, openedAt: number): number {
  const retiresAt = board.seed_kind === 'daily' ? (dayOf(openedAt) + 1) * DAY_MS : Infinity;
  return Math.min(retiresAt, board.closes_at ?? Infinity) + GRACE_MS;
}

/** Whether a copy of this run's replay could still be handed in, on its own board or another with the same seed. */
export async function isSeedInUse(db: Database, board: Board, run: StoredRun, now: number): Promise<boolean> {
  const sharing = await boardsWithSeed(db, board.game, run.seed);
  if (board.seed_kind === 'daily') sharing.push(board);
  return sharing.some((each) => now <= deadlineOf(each, run.opened_at));
}
