import type { Database } from '../database/tables.js';
import { moveLeases, takeLease } from '../store/runs.js';

/** Short, and renewed while the run is in hand, so that a server that dies soon lets go. */
export const LEASE_MS = 3000;

/** The runs that this server is verifying, which no other then takes up. One write renews them all. */
export class Leases {
  readonly #db: Database;
  readonly #now: () => number;
  readonly #held = new Set<string>();
  #renewal?: NodeJS.Timeout;

  constructor(db: Database, now: () => number) {
    this.#db = db;
    this.#now = now;
  }

  /** Does `work` if the run is open and nobody holds it. Returns whether it did. */
  async during(id: string, work: () => Promise<void>): Promise<boolean> {
    if (this.#held.has(id) || !(await takeLease(this.#db, id, this.#now(), LEASE_MS))) return false;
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

  /** A lease that can't be written lapses by itself, and at worst the replay is played twice. */
  #move(ids: string[], until: number): Promise<void> {
    return moveLeases(this.#db, ids, until).catch(() => {});
  }
}
