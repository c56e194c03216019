import { type Kysely, sql } from 'kysely';
import { key, required } from './columns.js';

export async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  const statements = [
    schema.createTable('secrets').addColumn('name', 'text', key).addColumn('value', 'text', required),
    schema
      .createTable('boards')
      .addColumn('name', 'text', key)
      .addColumn('game', 'text', required)
      .addColumn('rules_version', 'integer', required)
      .addColumn('options', 'text', required)
      .addColumn('seed_kind', 'text', required)
      .addColumn('seed', 'text')
      .addColumn('opens_at', 'bigint')
      .addColumn('closes_at', 'bigint')
      .addColumn('revision', 'bigint', required),
    schema
      .createTable('runs')
      .addColumn('id', 'text', key)
      .addColumn('board', 'text', required)
      .addColumn('player', 'text', required)
      .addColumn('token_digest', 'text', required)
      .addColumn('seed', 'text', required)
      .addColumn('opened_at', 'bigint', required)
      .addColumn('status', 'text', required)
      .addColumn('leased_until', 'bigint', required)
      .addColumn('replay_digest', 'text')
      .addColumn('refusal', 'text')
      .addColumn('name', 'text')
      .addColumn('score', 'integer')
      .addColumn('ticks', 'integer')
      .addColumn('place', 'bigint')
      .addColumn('arrival', 'bigint')
      .addColumn('day', 'integer')
      .addColumn('finished_at', 'bigint')
      .addColumn('claim', 'text', (column) => column.unique())
      // Last, so that SQLite reads the others without passing over it.
      .addColumn('replay', 'text'),
    schema.createIndex('runs_by_player').on('runs').columns(['player', 'board']),
    schema.createIndex('runs_by_arrival').on('runs').columns(['board', 'arrival']),
    schema
      .createIndex('runs_to_sweep')
      .on('runs')
      .column('opened_at')
      .where(sql.ref('finished_at'), 'is', null),
    schema
      .createTable('bests')
      .addColumn('board', 'text', required)
      .addColumn('span', 'text', required)
      .addColumn('player', 'text', required)
      .addColumn('place', 'bigint', required)
      .addColumn('arrival', 'bigint', required)
      .addColumn('run', 'text', required)
      .addPrimaryKeyConstraint('bests_key', ['player', 'board', 'span']),
    schema.createIndex('bests_in_order').on('bests').columns(['board', 'span', 'place', 'arrival']),
    schema
      .createTable('tallies')
      .addColumn('board', 'text', required)
      .addColumn('span', 'text', required)
      .addColumn('bits', 'integer', required)
      .addColumn('bucket', 'bigint', required)
      .addColumn('players', 'integer', required)
      .addPrimaryKeyConstraint('tallies_key', ['board', 'span', 'bits', 'bucket']),
    schema
      .createTable('request_counts')
      .addColumn('minute', 'integer', required)
      .addColumn('client', 'text', required)
      .addColumn('requests', 'integer', required)
      .addPrimaryKeyConstraint('request_counts_key', ['minute', 'client']),
  ];
  for (const statement of statements) await statement.execute();
}
