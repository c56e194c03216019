import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { isPostgresUrl } from '../database/dialects.js';
import { nameOfDatabase, openDatabase } from '../database/open.js';
import { OUR_GAMES } from '../games/games.js';
import type { Desk } from '../manage/desk.js';
import { printable } from './terminal.js';

const DEFAULT_FILE = 'arcade-scores.db';

export interface DatabaseFlags {
  db?: string;
}

export const databaseOption = (): Option =>
  new Option(
    '--db <file>',
    `an SQLite file (default: PostgreSQL if DATABASE_URL is set, else ${DEFAULT_FILE})`,
  );

export function withDatabaseOptions(group: Command): Command {
  for (const command of group.commands) command.addOption(databaseOption());
  return group;
}

export function databaseLocation({ db }: DatabaseFlags): string {
  const url = process.env.DATABASE_URL?.trim();
  if (db?.trim() === '') throw new Error('--db is empty. Give it the name of a file.');
  if (!db && url && !isPostgresUrl(url))
    throw new Error('DATABASE_URL must begin with postgres://. For an SQLite file, use --db.');
  return db ?? (url || DEFAULT_FILE);
}

export const newDatabaseNotice = (location: string): string =>
  `Created a new, empty score database in ${nameOfDatabase(location)}. To use another, name it with --db or DATABASE_URL.`;

/** Without `mayCreate`, a mistyped file name is an error rather than a new, empty database. */
export async function withDesk(
  flags: DatabaseFlags,
  use: (desk: Desk) => Promise<void>,
  { mayCreate = false, games = OUR_GAMES } = {},
): Promise<void> {
  const location = databaseLocation(flags);
  if (!mayCreate && !isPostgresUrl(location) && !existsSync(location))
    throw new Error(
      `There is no database at ${location}. Run "serve" first, or name one with --db or DATABASE_URL.`,
    );
  const db = await openDatabase(location, () => console.error(printable(newDatabaseNotice(location))));
  await use({ db, games, actor: 'command line', now: Date.now }).finally(() => db.destroy());
}
