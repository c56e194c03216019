import { MAX_REPLAY_LENGTH } from '../core/replay.js';
import { randomHex } from './codes.js';
import type { Database } from './database/tables.js';
import { tryStoring } from './store/runs.js';

/** An answer stands for this long, so that no number of callers causes more writes. */
const FRESH_MS = 1000;

/** Finds out whether the database would store a run. Reading proves nothing, since a full disk still reads. */
export class Health {
  readonly #db: Database;
  #answer?: Promise<void>;
  #isStale = true;
  #isInDoubt = false;

  constructor(db: Database) {
    this.#db = db;
  }

  /** For a request that the database failed. A small write may still fit, so the next check makes the largest. */
  doubt(): void {
    this.#isInDoubt = true;
  }

  /** Rejects with the database's own error. */
  async check(): Promise<void> {
    if (this.#isStale) {
      this.#isStale = false;
      this.#answer = this.#write().finally(() => setTimeout(() => (this.#isStale = true), FRESH_MS).unref());
    }
    await this.#answer;
  }

  async #write(): Promise<void> {
    // Random, since PostgreSQL compresses what it stores.
    await tryStoring(this.#db, this.#isInDoubt ? randomHex(MAX_REPLAY_LENGTH / 2) : '');
    this.#isInDoubt = false;
  }
}
