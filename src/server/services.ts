import type { Logger } from 'pino';
import type { Database } from './database/tables.js';
import type { Games } from './games/games.js';
import type { Health } from './health.js';
import type { Leases } from './leases.js';
import type { TokenReader } from './player-tokens.js';
import type { Verifiers } from './verifying/verifiers.js';

/** What answering a request takes. */
export interface Services {
  db: Database;
  secret: string;
  games: Games;
  verifiers: Pick<Verifiers, 'of'>;
  leases: Leases;
  health: Health;
  readToken: TokenReader;
  log: Logger;
  now(): number;
}
