import { sql } from 'kysely';
import type { Database, FinishedRun, Verdict } from '../database/tables.js';
import { foldName } from '../fold-name.js';
import type { OwnFilter } from '../names.js';
import { type Naming, shownName } from '../shown-name.js';
import { moderationOf } from './players.js';

type NamedRun = Pick<FinishedRun, 'id' | 'player' | 'name' | 'finished_at'>;

/** What the owner and the moderators have said that bears on one name, in one query. */
export async function filterFor(db: Database, name: string): Promise<OwnFilter> {
  const { rows } = await sql<{ kind: string; word: string }>`select kind, word from filter_words
    union all select verdict, name from name_reviews where name = ${name}`.execute(db);
  const ofKind = (kind: string): string[] => rows.filter((row) => row.kind === kind).map(({ word }) => word);
  return { blocked: ofKind('blocked'), allowed: ofKind('allowed'), rejected: ofKind('rejected') };
}

export async function verdictOn(db: Database, name: string): Promise<Verdict | null> {
  const found = await db
    .selectFrom('name_reviews')
    .select('verdict')
    .where('name', '=', name)
    .executeTakeFirst();
  return found?.verdict ?? null;
}

/** Puts a name in the queue unless it has been there, and returns where it stands. */
export async function askForApproval(db: Database, { id, name, finished_at }: NamedRun): Promise<Verdict> {
  const { verdict } = await db
    .insertInto('name_reviews')
    .values({ name, verdict: 'waiting', run: id, at: finished_at })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
    .returning('verdict')
    .executeTakeFirstOrThrow();
  return verdict;
}

/** Makes a player findable by the name on this run. */
export async function noteName(db: Database, { id, player, name, finished_at }: NamedRun): Promise<void> {
  await db
    .insertInto('player_names')
    .values({ player, name, folded: foldName(name), run: id, since: finished_at })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The newest first. */
export function namesOf(
  db: Database,
  player: string,
  limit: number,
): Promise<{ name: string; run: string }[]> {
  // Sorted by an expression, or PostgreSQL may walk the index of everyone's names by time.
  const names = db.selectFrom('player_names').select(['name', 'run']).where('player', '=', player);
  return names
    .orderBy(sql`since + 0`, 'desc')
    .limit(limit)
    .execute();
}

export async function namingOf(db: Database, run: FinishedRun): Promise<Naming> {
  const { given_name } = await moderationOf(db, run.player);
  return {
    name: run.name,
    needs_approval: run.needs_approval,
    given_name,
    verdict: await verdictOn(db, run.name),
  };
}

export const shownNameOf = async (db: Database, run: FinishedRun): Promise<ReturnType<typeof shownName>> =>
  shownName(await namingOf(db, run));
