import type { Insertable } from 'kysely';
import { DAY_MS } from '../../core/dates.js';
import { newClaim } from '../codes.js';
import type { Database, FinishedRun, StoredRun } from '../database/tables.js';
import type { Refusal } from '../refusal.js';
import { lockBoard } from './boards.js';
import { enter } from './standings.js';

export const OPEN_RUN_LIFE_MS = 7 * DAY_MS;
const RUN_ID = /^[0-9a-f]{20}$/;

type NewRun = Pick<Insertable<StoredRun>, 'id' | 'board' | 'player' | 'token_digest' | 'seed' | 'opened_at'>;

export async function addRun(db: Database, run: NewRun): Promise<void> {
  await db
    .insertInto('runs')
    .values({ ...run, status: 'open', leased_until: 0 })
    .execute();
}

export async function findRun(db: Database, id: string): Promise<StoredRun | undefined> {
  return RUN_ID.test(id)
    ? db.selectFrom('runs').selectAll().where('id', '=', id).executeTakeFirst()
    : undefined;
}

export function findClaimed(db: Database, claim: string): Promise<FinishedRun | undefined> {
  return db
    .selectFrom('runs')
    .selectAll()
    .where('claim', '=', claim)
    .$castTo<FinishedRun>()
    .executeTakeFirst();
}

/** Moves the end of an open run's lease. With `ifOverBy`, only a lease that has ended by then. Returns whether it did. */
export async function leaseRun(db: Database, id: string, until: number, ifOverBy?: number): Promise<boolean> {
  let lease = db
    .updateTable('runs')
    .set({ leased_until: until })
    .where('id', '=', id)
    .where('status', '=', 'open');
  if (ifOverBy !== undefined) lease = lease.where('leased_until', '<=', ifOverBy);
  return !!(await lease.executeTakeFirstOrThrow()).numUpdatedRows;
}

export async function refuseRun(
  db: Database,
  id: string,
  replayDigest: string,
  { code, message }: Refusal,
): Promise<void> {
  await db
    .updateTable('runs')
    .set({ status: 'refused', replay_digest: replayDigest, refusal: JSON.stringify({ code, message }) })
    .where('id', '=', id)
    .where('status', '=', 'open')
    .execute();
}

type Outcome = Pick<
  FinishedRun,
  'replay' | 'replay_digest' | 'name' | 'score' | 'ticks' | 'place' | 'day' | 'finished_at'
>;

/** Stores a run and enters it in the standings, both or neither. Does nothing if it already has a verdict. */
export function acceptRun(db: Database, run: StoredRun, outcome: Outcome): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const arrival = await lockBoard(transaction, run.board);
    const { numUpdatedRows } = await transaction
      .updateTable('runs')
      .set({ ...outcome, status: 'accepted', arrival, claim: newClaim() })
      .where('id', '=', run.id)
      .where('status', '=', 'open')
      .executeTakeFirstOrThrow();
    if (numUpdatedRows) await enter(transaction, { ...run, ...outcome, arrival });
  });
}

/** Deletes the runs that can no longer be finished. */
export async function sweepRuns(db: Database, now: number): Promise<void> {
  await db
    .deleteFrom('runs')
    .where('finished_at', 'is', null)
    .where('opened_at', '<', now - OPEN_RUN_LIFE_MS)
    .execute();
}
