/** Whose work a job is. Anyone can make up players, so the addresses share first, and then each one's players. */
export interface Sender {
  address: string;
  player: string;
}

/** An address that has just come goes first for this long, which is enough for most runs. */
const HEAD_START_MS = 50;

interface Account {
  jobs: number;
  usedMs: number;
}

interface Place {
  address: Account;
  player: Account;
}

const keysOf = ({ address, player }: Sender): Record<keyof Place, string> => ({
  address,
  player: `${address} ${player}`,
});

/** Jobs that are done in turns. It says whose turn it is, and who must leave when there are too many. */
export class FairQueue<Job extends { sender: Sender }> {
  /** In order of arrival. */
  readonly #places = new Map<Job, Place>();
  /** Only of those who have a job here. */
  readonly #accounts = new Map<string, Account>();
  /** The most that any address had used when its turn came. Newcomers count from here, so that none owes a past. */
  #clockMs = 0;

  get jobs(): Job[] {
    return [...this.#places.keys()];
  }

  add(job: Job): void {
    const keys = keysOf(job.sender);
    this.#places.set(job, {
      address: this.#join(keys.address, this.#clockMs - HEAD_START_MS),
      player: this.#join(keys.player, 0),
    });
  }

  /** Returns whether it was there. */
  remove(job: Job): boolean {
    if (!this.#places.delete(job)) return false;
    for (const key of Object.values(keysOf(job.sender))) {
      const account = this.#accounts.get(key);
      if (account && !--account.jobs) this.#accounts.delete(key);
    }
    return true;
  }

  /** The oldest job of whoever has had the least time. */
  next(isReady: (job: Job) => boolean): Job | undefined {
    return [...this.#places]
      .filter(([job]) => isReady(job))
      .sort(
        ([, a], [, b]) => a.address.usedMs - b.address.usedMs || a.player.usedMs - b.player.usedMs,
      )[0]?.[0];
  }

  /** The newest job of whoever has the most. */
  surplus(): Job | undefined {
    return [...this.#places]
      .sort(([, a], [, b]) => a.address.jobs - b.address.jobs || a.player.jobs - b.player.jobs)
      .at(-1)?.[0];
  }

  charge(job: Job, ms: number): void {
    const place = this.#places.get(job);
    if (!place) return;
    this.#clockMs = Math.max(this.#clockMs, place.address.usedMs);
    place.address.usedMs += ms;
    place.player.usedMs += ms;
  }

  #join(key: string, usedMs: number): Account {
    const account = this.#accounts.get(key) ?? { jobs: 0, usedMs };
    this.#accounts.set(key, account);
    account.jobs++;
    return account;
  }
}
