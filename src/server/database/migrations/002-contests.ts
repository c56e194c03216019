import { type Kysely, PostgresAdapter, type QueryCreator, sql } from 'kysely';
import { foldName } from '../../fold-name.js';
import { key, required, zeroAtFirst } from './columns.js';

interface Statement {
  execute(): Promise<unknown>;
}

const RUNS_A_QUERY = 2000;

function newColumns({ schema }: Kysely<unknown>): Statement[] {
  const [boards, runs] = [schema.alterTable('boards'), schema.alterTable('runs')];
  return [
    boards.addColumn('title', 'text'),
    boards.addColumn('zone', 'text', (column) => column.notNull().defaultTo('UTC')),
    boards.addColumn('tries', 'integer'),
    boards.addColumn('page', 'text'),
    boards.addColumn('prize_score', 'integer'),
    ...['signed_in', 'review', 'codes_loaded', 'codes_given', 'prizes_missed'].map((name) =>
      boards.addColumn(name, 'integer', zeroAtFirst),
    ),
    ...['needs_approval', 'missed_prize'].map((name) => runs.addColumn(name, 'integer', zeroAtFirst)),
  ];
}

function playerTables(db: Kysely<unknown>): Statement[] {
  const { schema } = db;
  const bytewiseText = db.getExecutor().adapter instanceof PostgresAdapter ? sql`text collate "C"` : 'text';
  return [
    schema
      .createTable('players')
      .addColumn('player', 'text', key)
      .addColumn('banned_at', 'bigint')
      .addColumn('given_name', 'text'),
    schema
      .createTable('player_names')
      .addColumn('player', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('folded', bytewiseText, required)
      .addColumn('run', 'text', required)
      .addColumn('since', 'bigint', required)
      .addPrimaryKeyConstraint('player_names_key', ['player', 'name']),
    schema.createIndex('player_names_by_name').on('player_names').column('folded'),
    schema.createIndex('player_names_by_time').on('player_names').column('since'),
    schema
      .createTable('name_reviews')
      .addColumn('name', 'text', key)
      .addColumn('verdict', 'text', required)
      .addColumn('run', 'text', required)
      .addColumn('at', 'bigint', required),
    schema.createIndex('name_reviews_in_order').on('name_reviews').columns(['verdict', 'at']),
    schema
      .createTable('filter_words')
      .addColumn('kind', 'text', required)
      .addColumn('word', 'text', required)
      .addPrimaryKeyConstraint('filter_words_key', ['kind', 'word']),
    schema
      .createTable('tries')
      .addColumn('board', 'text', required)
      .addColumn('day', 'integer', required)
      .addColumn('player', 'text', required)
      .addColumn('used', 'integer', required)
      .addPrimaryKeyConstraint('tries_key', ['player', 'board', 'day']),
  ];
}

function contestTables({ schema }: Kysely<unknown>): Statement[] {
  return [
    schema
      .createIndex('runs_that_missed_a_prize')
      .on('runs')
      .columns(['board', 'arrival', 'missed_prize'])
      .where('missed_prize', '=', 1),
    schema
      .createTable('run_counts')
      .addColumn('board', 'text', required)
      .addColumn('day', 'integer', required)
      .addColumn('runs', 'integer', required)
      .addPrimaryKeyConstraint('run_counts_key', ['board', 'day']),
    schema
      .createTable('prize_codes')
      .addColumn('code', 'text', key)
      .addColumn('board', 'text', required)
      .addColumn('position', 'integer', required)
      .addColumn('player', 'text')
      .addColumn('run', 'text')
      .addUniqueConstraint('prize_codes_in_order', ['board', 'position'])
      .addUniqueConstraint('prize_codes_one_each', ['player', 'board']),
    schema
      .createTable('webhooks')
      .addColumn('id', 'text', key)
      .addColumn('url', 'text', required)
      .addColumn('secret', 'text', required)
      .addColumn('events', 'text', required)
      .addColumn('board', 'text')
      .addColumn('leased_until', 'bigint', zeroAtFirst),
    schema
      .createTable('deliveries')
      .addColumn('id', 'text', key)
      .addColumn('webhook', 'text', required)
      .addColumn('event', 'text', required)
      .addColumn('body', 'text', required)
      .addColumn('player', 'text', required)
      .addColumn('created_at', 'bigint', required)
      .addColumn('attempts', 'integer', required)
      .addColumn('due_at', 'bigint')
      .addColumn('outcome', 'text'),
    schema
      .createIndex('deliveries_due')
      .on('deliveries')
      .columns(['webhook', 'due_at'])
      .where('due_at', 'is not', null),
  ];
}

function adminTables({ schema }: Kysely<unknown>): Statement[] {
  return [
    schema
      .createTable('audit_log')
      .addColumn('id', 'text', key)
      .addColumn('at', 'bigint', required)
      .addColumn('actor', 'text', required)
      .addColumn('deed', 'text', required)
      .addColumn('player', 'text'),
    schema
      .createTable('admins')
      .addColumn('name', 'text', key)
      .addColumn('role', 'text', required)
      .addColumn('added_at', 'bigint', required),
    schema
      .createTable('admin_keys')
      .addColumn('digest', 'text', key)
      .addColumn('kind', 'text', required)
      .addColumn('admin', 'text', required)
      .addColumn('expires_at', 'bigint', required),
  ];
}

interface NameTables {
  runs: { id: string; player: string; name: string; finished_at: number };
  player_names: { player: string; name: string; folded: string; run: string; since: number };
}

/** In pages, so that no one query outlasts its limit, however many runs there are. */
async function listEarlierNames(db: QueryCreator<NameTables>): Promise<void> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const names: Omit<NameTables['player_names'], 'folded'>[] = await db
      .selectFrom('runs')
      .select(['player', 'name', 'id as run', 'finished_at as since'])
      .where('id', '>', after)
      .where('finished_at', 'is not', null)
      .orderBy('id')
      .limit(RUNS_A_QUERY)
      .execute();
    after = names.at(-1)?.run;
    if (names.length)
      await db
        .insertInto('player_names')
        .values(names.map((row) => ({ ...row, folded: foldName(row.name) })))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
  }
}

export async function addContests(db: Kysely<unknown>): Promise<void> {
  for (const statement of [newColumns, playerTables, contestTables, adminTables].flatMap((part) => part(db)))
    await statement.execute();
  await sql`insert into run_counts (board, day, runs)
    select board, day, count(*) from runs where finished_at is not null group by board, day`.execute(db);
  await listEarlierNames(db as unknown as Kysely<NameTables>);
}
