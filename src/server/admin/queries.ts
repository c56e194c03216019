// What only the admin page reads. Each query is bounded by a key or a limit, so that it is as quick among a million runs.
import { sql } from 'kysely';
import type { Database, Delivery, FinishedRun, Verdict } from '../database/tables.js';
import { BUCKET_BITS } from '../store/tallies.js';
import type { DayCount } from './view/chart.js';

export async function countWaitingNames(db: Database, most: number): Promise<number> {
  const waiting = db.selectFrom('name_reviews').select('at').where('verdict', '=', 'waiting');
  return (await waiting.orderBy('at').limit(most).execute()).length;
}

export function runsByDay(db: Database, board: string): Promise<DayCount[]> {
  return db
    .selectFrom('run_counts')
    .select(['day', 'runs'])
    .where('board', '=', board)
    .orderBy('day')
    .execute();
}

export async function runsByBoard(db: Database): Promise<Map<string, number>> {
  const totals = await db
    .selectFrom('run_counts')
    .select(({ fn }) => ['board', fn.sum<number>('runs').as('runs')])
    .groupBy('board')
    .execute();
  return new Map(totals.map(({ board, runs }) => [board, runs]));
}

/** Those who stand in its all-time table. */
export async function countPlayers(db: Database, board: string): Promise<number> {
  const { players } = await db
    .selectFrom('tallies')
    .select(({ fn }) => fn.sum<number | null>('players').as('players'))
    .where((where) => where.and({ board, span: 'all', bits: BUCKET_BITS[0] }))
    .executeTakeFirstOrThrow();
  return players ?? 0;
}

export interface ListedRun extends Pick<FinishedRun, 'id' | 'name' | 'score' | 'ticks' | 'finished_at'> {
  board?: string;
  status?: FinishedRun['status'];
  banned_at?: number | null;
  given_name: string | null;
  verdict: Verdict | null;
}

/** Hidden ones too. `before` is the last run of the previous page. */
export function latestRuns(
  db: Database,
  of: { board: string } | { player: string },
  limit: number,
  before?: FinishedRun,
): Promise<ListedRun[]> {
  const order = 'board' in of ? (['arrival'] as const) : (['finished_at', 'id'] as const);
  const newestFirst = sql.join(order.map((column) => sql`${sql.ref(column)} desc`));
  const isEarlier = before
    ? sql<boolean>`(${sql.join(order.map(sql.ref))}) < (${sql.join(order.map((column) => before[column]))})`
    : sql<boolean>`${sql.ref(order[0])} >= 0`;
  const page = db
    .selectFrom('runs')
    .select(['id', 'board', 'player', 'name', 'score', 'ticks', 'status', 'arrival', 'finished_at'])
    .where((where) => where.and(of))
    .where(isEarlier)
    .orderBy(newestFirst)
    .limit(limit);
  return db
    .selectFrom(page.as('page'))
    .leftJoin('players', 'players.player', 'page.player')
    .leftJoin('name_reviews', 'name_reviews.name', 'page.name')
    .select(['id', 'board', 'page.name', 'score', 'ticks', 'status', 'finished_at'])
    .select(['banned_at', 'given_name', 'verdict'])
    .orderBy(newestFirst)
    .$castTo<ListedRun>()
    .execute();
}

export function prizesOf(db: Database, player: string): Promise<{ board: string; code: string }[]> {
  return db.selectFrom('prize_codes').select(['board', 'code']).where('player', '=', player).execute();
}

export interface BannedPlayer {
  player: string;
  banned_at: number;
  /** Null if they have finished no run. */
  name: string | null;
  run: string | null;
}

/** The latest first. The table holds only those whom someone has banned or renamed by hand. */
export function bannedPlayers(db: Database, limit: number, before: number): Promise<BannedPlayer[]> {
  const page = db.selectFrom('players').selectAll().where('banned_at', '<', before);
  return db
    .selectFrom(page.orderBy('banned_at', 'desc').limit(limit).as('page'))
    .select(({ selectFrom }) => {
      const latest = selectFrom('player_names')
        .whereRef('player_names.player', '=', 'page.player')
        .orderBy(sql`since + 0`, 'desc')
        .limit(1);
      return ['player', 'banned_at', latest.select('name').as('name'), latest.select('run').as('run')];
    })
    .orderBy('banned_at', 'desc')
    .$castTo<BannedPlayer>()
    .execute();
}

/** Some of what a webhook has yet to take. Those with the longest pause, and so the most failures, come first. */
export function backlogOf(
  db: Database,
  webhook: string,
  limit: number,
): Promise<Pick<Delivery, 'outcome'>[]> {
  return db
    .selectFrom('deliveries')
    .select('outcome')
    .where('webhook', '=', webhook)
    .where('due_at', 'is not', null)
    .orderBy('due_at', 'desc')
    .limit(limit)
    .execute();
}
