import type { Logger } from 'pino';
import type { Database } from './database/tables.js';
import type { Health } from './health.js';
import type { Leases } from './leases.js';
import type { TokenReader } from './player-tokens.js';
import type { Verifier } from './verifying/verifier.js';

/** What answering a request takes. */
export interface Services {
  db: Database;
  secret: string;
  verifier: Pick<Verifier, 'judge'>;
  leases: Leases;
  health: Health;
  readToken: TokenReader;
  log: Logger;
  now(): number;
}
