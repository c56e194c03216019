import type { Insertable } from 'kysely';
import { DAY_MS } from '../../core/dates.js';
import { newClaim, randomHex } from '../codes.js';
import type { Database, FinishedRun, StoredRun } from '../database/tables.js';
import type { Refusal } from '../refusal.js';
import { lockBoard } from './boards.js';
import { enter } from './standings.js';

export const OPEN_RUN_LIFE_MS = 7 * DAY_MS;
const RUN_ID = /^[0-9a-f]{20}$/;

type NewRun = Pick<
  Insertable<StoredRun>,
  'id' | 'board' | 'player' | 'token_digest' | 'seed' | 'opened_at' | 'replay'
>;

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
export async function takeLease(db: Database, id: string, now: number, ms: number): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('runs')
    .set({ leased_until: now + ms })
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
