import type { Database } from './database/tables.js';
import type { Health } from './health.js';
import type { Leases } from './verifying/leases.js';
import type { Verifier } from './verifying/verifier.js';

/** What answering a request takes. */
export interface Services {
  db: Database;
  secret: string;
  verifier: Pick<Verifier, 'judge'>;
  leases: Leases;
  health: Health;
  now(): number;
}
