import type { Database } from '../database/tables.js';

export interface PlayerRecord {
  banned_at: number | null;
  given_name: string | null;
  /** The code that they hold on the board, and the run that won it. */
  prize: string | null;
  prize_run: string | null;
}

/** In one query, since every run needs it. A player whom nobody knows has nulls. */
export function recordOf(db: Database, board: string, player: string): Promise<PlayerRecord> {
  return db
    .selectFrom('boards')
    .leftJoin('players', (join) => join.on('players.player', '=', player))
    .leftJoin('prize_codes', (join) =>
      join.on('prize_codes.player', '=', player).on('prize_codes.board', '=', board),
    )
    .select(['banned_at', 'given_name', 'code as prize', 'run as prize_run'])
    .where('boards.name', '=', board)
    .executeTakeFirstOrThrow();
}

type Moderation = Pick<PlayerRecord, 'banned_at' | 'given_name'>;

export async function moderationOf(db: Database, player: string): Promise<Moderation> {
  const found = await db.selectFrom('players').selectAll().where('player', '=', player).executeTakeFirst();
  return { banned_at: found?.banned_at ?? null, given_name: found?.given_name ?? null };
}

export async function setModeration(
  db: Database,
  player: string,
  change: Partial<Moderation>,
): Promise<void> {
  await db
    .insertInto('players')
    .values({ player, ...change })
    .onConflict((conflict) => conflict.column('player').doUpdateSet(change))
    .execute();
}

/** The boards on which they have a run, finished or not. */
export async function boardsOf(db: Database, player: string): Promise<string[]> {
  const rows = await db.selectFrom('runs').select('board').distinct().where('player', '=', player).execute();
  return rows.map(({ board }) => board).sort();
}
