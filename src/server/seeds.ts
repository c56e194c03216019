import { dayOf, endOfDay, MINUTE_MS } from './calendar.js';
import { keyedDigest, randomHex } from './codes.js';
import type { Board, Database, StoredRun } from './database/tables.js';
import { boardsWithSeed } from './store/boards.js';

/** How long a run may still be handed in once its board has closed or its seed has retired. */
const GRACE_MS = 10 * MINUTE_MS;

export function seedFor(board: Board, secret: string, now: number): string {
  if (board.seed_kind === 'daily')
    return keyedDigest(secret, `seed ${board.name} ${dayOf(now, board.zone)}`).slice(0, 16);
  return board.seed ?? randomHex(8);
}

/** The last moment at which a board takes a run that was opened at `openedAt`. */
export function deadlineOf(board: Board, openedAt: number): number {
  const retiresAt = board.seed_kind === 'daily' ? endOfDay(openedAt, board.zone) : Infinity;
  return Math.min(retiresAt, board.closes_at ?? Infinity) + GRACE_MS;
}

/** Whether the board's closing has made public a replay that could be handed in if it were to open again now. */
export function isSeedSpoilt({ seed_kind: kind, closes_at: closesAt, zone }: Board, now: number): boolean {
  if (kind === 'fresh' || closesAt === null || now <= closesAt + GRACE_MS) return false;
  return kind === 'fixed' || now < endOfDay(closesAt, zone) + GRACE_MS;
}

/** Whether a copy of this run's replay could still be handed in, on its own board or another with the same seed. */
export async function isSeedInUse(db: Database, board: Board, run: StoredRun, now: number): Promise<boolean> {
  const sharing = await boardsWithSeed(db, board.game, run.seed);
  if (board.seed_kind === 'daily') sharing.push(board);
  return sharing.some((each) => now <= deadlineOf(each, run.opened_at));
}
