import type { Ranking } from '../contract/ranking.js';
import type { Host } from '../contract/host.js';

/** Fetches the score server's client for one element: on Play, or sooner if an earlier visit left a score unsent. */
export class RankingLoader {
  readonly #host: Host;
  #loading?: Promise<Ranking | undefined>;

  constructor(host: Host) {
    this.#host = host;
  }

  load(): Promise<Ranking | undefined> {
    return (this.#loading ??= import('../scores/ranking.js').then(
      ({ RankingClient }) => new RankingClient(this.#host),
      () => (this.#loading = undefined),
    ));
  }

  sendUnsent(): void {
    const { setting, tag } = this.#host;
    if (setting('server') && setting('storage') === 'on')
      import('../scores/unsent.js').then(
        async ({ hasUnsentScore }) => hasUnsentScore(tag) && (await this.load())?.runs.sendUnsent(),
        () => {},
      );
  }

  dispose(): void {
    void this.#loading?.then((ranking) => ranking?.runs.dispose());
    this.#loading = undefined;
  }
}
