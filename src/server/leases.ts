import type { Database } from './database/tables.js';

/** Short, and renewed while the work is in hand, so that a server that dies soon lets go. */
export const LEASE_MS = 3000;

/** Where the leases on one kind of thing are written. */
interface LeaseStore {
  /** Returns false if it needs no work, or if its last lease has not ended. */
  take(db: Database, id: string, now: number, until: number): Promise<boolean>;
  move(db: Database, ids: string[], until: number): Promise<void>;
}

/** The runs, or the webhooks, that this server has in hand, which no other then takes up. One write renews them all. */
export class Leases {
  readonly #db: Database;
  readonly #now: () => number;
  readonly #store: LeaseStore;
  readonly #held = new Set<string>();
  #renewal?: NodeJS.Timeout;

  constructor(db: Database, now: () => number, store: LeaseStore) {
    this.#db = db;
    this.#now = now;
    this.#store = store;
  }

  /** Does `work` if it is needed and nobody else holds the lease. Returns whether it did. */
  async during(id: string, work: () => Promise<void>): Promise<boolean> {
    const now = this.#now();
    if (this.#held.has(id) || !(await this.#store.take(this.#db, id, now, now + LEASE_MS))) return false;
    this.#held.add(id);
    this.#renewal ??= setInterval(
      () => void this.#move([...this.#held], this.#now() + LEASE_MS),
      LEASE_MS / 3,
    );
    try {
      await work().finally(() => this.#letGo(id));
      return true;
    } catch (error) {
      await this.#move([id], 0);
      throw error;
    }
  }

  #letGo(id: string): void {
    this.#held.delete(id);
    if (this.#held.size) return;
    clearInterval(this.#renewal);
    this.#renewal = undefined;
  }

  /** A lease that can't be written lapses by itself, and at worst the work is done twice. */
  #move(ids: string[], until: number): Promise<void> {
    return this.#store.move(this.#db, ids, until).catch(() => {});
  }
}
