import path from 'node:path';
import { Kysely, Migrator, sql } from 'kysely';
import { addStandardBoards } from '../store/boards.js';
import { addSecret } from '../store/secret.js';
import { dialectFor, isPostgresUrl } from './dialects.js';
import { MIGRATIONS } from './migrations/index.js';
import { TAKE_MIGRATION_LOCK } from './postgres.js';
import { TAKE_WRITE_LOCK } from './sqlite.js';
import type { Database } from './tables.js';

const UNTRUSTED_CERTIFICATE = /SELF_SIGNED_CERT|UNABLE_TO_(VERIFY|GET_ISSUER)|CERT_ALTNAME/;
const CERTIFICATE_ADVICE =
  'Unlike psql, this server checks the certificate under sslmode=require too. Use the host name that is on the certificate, and end the URL with ?sslmode=verify-full&sslrootcert=/path/to/the.crt, which psql and pg_dump also take. See "An encrypted connection" in docs/server.md.';

/** Never a URL, which may hold a password. */
export const nameOfDatabase = (location: string): string =>
  isPostgresUrl(location) ? 'the PostgreSQL database' : path.resolve(location);

/** Returns whether the database was empty. */
async function migrate(db: Database): Promise<boolean> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error, results } = await new Migrator({
    db,
    provider,
    disableTransactions: true,
  }).migrateToLatest();
  if (/previously executed migration/.test(String(error)))
    throw new Error('It was written by a later release of arcade-elements.');
  if (error) throw error;
  return results?.length === Object.keys(MIGRATIONS).length;
}

/** In one transaction, which keeps other processes out. After an error, closing the connection undoes it. */
async function prepare(connection: Database, takeLock: string): Promise<boolean> {
  await sql.raw(takeLock).execute(connection);
  const isNew = await migrate(connection);
  await addSecret(connection);
  await addStandardBoards(connection);
  await sql`commit`.execute(connection);
  return isNew;
}

/** Opens an SQLite file or a `postgres://` URL, and brings its schema up to date. */
export async function openDatabase(location: string, onCreated?: () => void): Promise<Database> {
  const takeLock = isPostgresUrl(location) ? TAKE_MIGRATION_LOCK : TAKE_WRITE_LOCK;
  let db: Database | undefined;
  try {
    db = new Kysely({ dialect: await dialectFor(location) });
    if (await db.connection().execute((connection) => prepare(connection, takeLock))) onCreated?.();
    return db;
  } catch (cause) {
    await db?.destroy();
    const { message, code = '' } = cause as NodeJS.ErrnoException;
    const advice = UNTRUSTED_CERTIFICATE.test(code) ? `. ${CERTIFICATE_ADVICE}` : '';
    throw new Error(`Could not open ${nameOfDatabase(location)}: ${message || code}${advice}`, { cause });
  }
}
