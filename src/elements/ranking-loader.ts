import type { Ranking } from '../contract/ranking.js';
import type { Host } from '../contract/host.js';

/** Fetches the score server's client for one element, and holds it. */
export class RankingLoader {
  readonly #host: () => Host;
  #loading?: Promise<Ranking | undefined>;

  constructor(host: () => Host) {
    this.#host = host;
  }

  load(): Promise<Ranking | undefined> {
    return (this.#loading ??= import('../scores/ranking.js').then(
      ({ RankingClient }) => new RankingClient(this.#host()),
      () => (this.#loading = undefined),
    ));
  }

  dispose(): void {
    void this.#loading?.then((ranking) => ranking?.runs.dispose());
    this.#loading = undefined;
  }
}
