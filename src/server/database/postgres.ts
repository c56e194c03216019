import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  PostgresAdapter,
  PostgresDialect,
  PostgresDriver,
} from 'kysely';
import type pg from 'pg';

const CONNECT_TIMEOUT_MS = 3000;
const QUERY_TIMEOUT_MS = 15_000;
/** After a failover a connection may lead to what is now a read-only copy. */
const CONNECTION_LIFE_SECONDS = 120;

// Behind PgBouncer a session lasts for one transaction, so nothing here sets or locks anything for longer.

/** With a limit, so that a server that freezes with a board locked can't hold up the others for long. */
const BEGIN = `begin; set local idle_in_transaction_session_timeout = ${QUERY_TIMEOUT_MS}`;
/** The number is that of Kysely's own lock, which earlier releases take. */
export const TAKE_MIGRATION_LOCK = `${BEGIN}; select pg_advisory_xact_lock(3853314791062309107)`;

class LimitedDriver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw(BEGIN));
  }
}

/** Kysely's lock is the session's, and `TAKE_MIGRATION_LOCK` stands in for it. */
class UnlockedAdapter extends PostgresAdapter {
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}

export function postgresDialect({ Pool, types }: typeof pg, connectionString: string): Dialect {
  for (const type of [types.builtins.INT8, types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  const pool = new Pool({
    connectionString,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: QUERY_TIMEOUT_MS,
    // Only in this mode does pg close a connection whose query timed out. Otherwise it goes back to the pool.
    pipeline: true,
    maxLifetimeSeconds: CONNECTION_LIFE_SECONDS,
    keepAlive: true,
    // A connection that has gone silent never answers its goodbye.
    allowExitOnIdle: true,
  });
  // A lost connection fails its own query, and the pool replaces it. Unheard, the event would end the process.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  // The pool hears of that closing only later, and until then would hand the dead connection to the next query.
  pool.on('release', (_, released) => {
    const client = released as pg.PoolClient & pg.Client;
    if (client.connection.stream.destroyed) client.end().catch(ignore);
  });
  return Object.assign(new PostgresDialect({ pool }), {
    createDriver: () => new LimitedDriver({ pool }),
    createAdapter: () => new UnlockedAdapter(),
  });
}
