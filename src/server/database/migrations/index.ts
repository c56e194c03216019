import type { Migration } from 'kysely';
import { createTables } from './001-create-tables.js';
import { addContests } from './002-contests.js';

/** A released migration never changes. Add another after it. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-create-tables': { up: createTables },
  '002-contests': { up: addContests },
};
