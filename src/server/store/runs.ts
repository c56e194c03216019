import { sql } from 'kysely';
import { DAY_MS } from '../../core/dates.js';
import { randomHex } from '../codes.js';
import type { Database, FinishedRun, StoredRun } from '../database/tables.js';
import type { Refusal } from '../refusal.js';

export const OPEN_RUN_LIFE_MS = 7 * DAY_MS;
const RUN_ID = /^[0-9a-f]{20}$/;

export type NewRun = Pick<StoredRun, 'id' | 'board' | 'player' | 'token_digest' | 'seed' | 'opened_at'> &
  Partial<Pick<StoredRun, 'name' | 'replay'>>;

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

/** Returns false if the run has a verdict, or if its last lease has not ended. */
export async function takeLease(db: Database, id: string, now: number, until: number): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('runs')
    .set({ leased_until: until })
    .where('id', '=', id)
    .where('status', '=', 'open')
    .where('leased_until', '<=', now)
    .executeTakeFirstOrThrow();
  return !!numUpdatedRows;
}

export async function moveLeases(db: Database, ids: string[], until: number): Promise<void> {
  await db
    .updateTable('runs')
    .set({ leased_until: until })
    .where('id', 'in', ids)
    .where('status', '=', 'open')
    .execute();
}

/** Writes a run and takes it out again, in one transaction, so that nobody sees it. */
export function tryStoring(db: Database, replay: string): Promise<void> {
  const id = randomHex(10);
  return db.transaction().execute(async (transaction) => {
    await addRun(transaction, {
      id,
      board: '',
      player: '',
      token_digest: '',
      seed: '',
      opened_at: 0,
      replay,
    });
    await transaction.deleteFrom('runs').where('id', '=', id).execute();
  });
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

/** Returns false if the run already has a verdict. */
export async function storeOutcome(
  db: Database,
  id: string,
  outcome: Partial<FinishedRun>,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('runs')
    .set({ ...outcome, status: 'accepted' })
    .where('id', '=', id)
    .where('status', '=', 'open')
    .executeTakeFirstOrThrow();
  return !!numUpdatedRows;
}

export async function countRun(
  db: Database,
  { board, day }: Pick<FinishedRun, 'board' | 'day'>,
): Promise<void> {
  await db
    .insertInto('run_counts')
    .values({ board, day, runs: 1 })
    .onConflict((conflict) =>
      conflict.columns(['board', 'day']).doUpdateSet({ runs: sql`run_counts.runs + 1` }),
    )
    .execute();
}

/** An open one counts, since it is being played by the board's present rules. */
export async function hasRuns(db: Database, board: string): Promise<boolean> {
  const first = db.selectFrom('runs').select('id').where('board', '=', board).orderBy('arrival').limit(1);
  return !!(await first.executeTakeFirst());
}

/** Deletes the runs that can no longer be finished. */
export async function sweepRuns(db: Database, now: number): Promise<void> {
  await db
    .deleteFrom('runs')
    .where('finished_at', 'is', null)
    .where('opened_at', '<', now - OPEN_RUN_LIFE_MS)
    .execute();
}
