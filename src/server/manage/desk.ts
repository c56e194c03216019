// Everything in this folder serves both the command line and the admin page. A function takes text as it was typed,
// throws a Refusal that names the mistake before it changes anything, and writes what it did in the log.
import { idAt } from '../codes.js';
import type { Database, LogEntry } from '../database/tables.js';
import type { Games } from '../games/games.js';

/** Who is managing which database. */
export interface Desk {
  db: Database;
  games: Games;
  /** As the log will name them. */
  actor: string;
  now(): number;
}

/** Gives `work` a desk whose changes, and their lines in the log, are stored together or not at all. */
export function atomically<Result>(desk: Desk, work: (desk: Desk) => Promise<Result>): Promise<Result> {
  return desk.db.transaction().execute((db) => work({ ...desk, db }));
}

/** `deed` follows the actor's name, as in "closed the board spring". It holds no player's id, and no code or secret. */
export async function record({ db, actor, now }: Desk, deed: string, player?: string): Promise<void> {
  const at = now();
  await db
    .insertInto('audit_log')
    .values({ id: idAt(at), at, actor, deed, player: player ?? null })
    .execute();
}

/** The newest first. `before` is the id of the last entry of the previous page. */
export function readLog(db: Database, limit: number, before?: string): Promise<LogEntry[]> {
  const newest = db.selectFrom('audit_log').selectAll().orderBy('id', 'desc').limit(limit);
  return (before ? newest.where('id', '<', before) : newest).execute();
}
