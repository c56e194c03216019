import type { Host } from '../contract/host.js';
import type {
  Admission,
  BoardPlan,
  BoardWatcher,
  FinishedRuns,
  Ranking,
  Refusal,
  RunRequest,
  Terms,
} from '../contract/ranking.js';
import { Shelf } from '../storage/shelf.js';
import { explain } from './explain.js';
import { guestOf, isSignedIn } from './player.js';
import { RunOpener } from './run-opener.js';
import { watcherOf } from './watcher.js';

/** One game's client of its score server. It opens runs, and fetches the code that sends runs. */
class RankingClient implements Ranking {
  runs?: FinishedRuns;
  acceptedCount = 0;
  readonly shelf: Shelf;
  readonly #host: Host;
  readonly #opener: RunOpener;
  /** What is to be done once `runs` have come. */
  readonly #errands: ((runs: FinishedRuns) => void)[] = [];
  /** Who was playing when it last looked for their runs. */
  #guest?: string;

  constructor(host: Host) {
    this.#host = host;
    this.#guest = guestOf(host);
    this.shelf = new Shelf(() => host.setting('storage') !== 'off');
    this.#opener = new RunOpener(host, this.shelf);
  }

  get watcher(): BoardWatcher | undefined {
    return watcherOf(this.#host.element);
  }

  /** A run may have been accepted before its player's token came. */
  followPlayer(): void {
    const guest = guestOf(this.#host);
    if (guest === this.#guest) return;
    this.#guest = guest;
    this.runs?.sendUnsent();
  }

  async withRuns(use?: (runs: FinishedRuns) => void): Promise<void> {
    if (use) this.#errands.push(use);
    if (!this.runs) {
      const file = await import('./submissions.js').catch(() => undefined);
      if (!file) return addEventListener('online', () => void this.withRuns(), { once: true });
      this.runs ??= new file.Submissions(this.#host, this.shelf, () => {
        this.acceptedCount++;
        this.watcher?.changed();
      });
    }
    for (const errand of this.#errands.splice(0)) errand(this.runs);
  }

  plan(request: RunRequest): Promise<BoardPlan> {
    this.runs?.leaveAll();
    return this.#opener.plan(request);
  }

  settle(admission: Admission): void {
    const { setting, events } = this.#host;
    const { pass, refusal } = admission;
    if (pass) this.#opener.spend(pass);
    // A contest's run is too dear to rest on a file that is fetched once it is under way.
    if (pass && (isSignedIn(pass) || pass.triesLeft !== undefined)) void this.withRuns();
    this.watcher?.decided(admission);
    // A server that is down is no error where the game goes on without it.
    if (refusal && (refusal.code !== 'unreachable' || setting('rankedOnly')))
      events.emit('game-error', { code: 'refused', reason: refusal.code, message: refusal.message });
  }

  explain(refusal: Pick<Refusal, 'code' | 'at'>): string {
    return explain(this.#host, refusal);
  }

  terms(maxRulesVersion: number): Promise<Terms | undefined> {
    return this.#opener.terms(maxRulesVersion);
  }

  dispose(): void {
    if (this.runs || this.#errands.length) void this.withRuns((runs) => runs.dispose());
  }
}

const clients = new WeakMap<Element, RankingClient>();

/** An element keeps its client for as long as it is in the page. */
export function rankingOf(host: Host): Ranking {
  const { element } = host;
  const known = clients.get(element);
  if (known) return known;
  const client = new RankingClient(host);
  clients.set(element, client);
  const dropIfGone = (): void => {
    if (element.isConnected) return;
    element.removeController(controller);
    clients.delete(element);
    client.dispose();
  };
  const controller = {
    hostUpdated: () => client.followPlayer(),
    // Later than the element's own leaving, which may send a last run, and than a move in the DOM.
    hostDisconnected: () => setTimeout(dropIfGone),
  };
  element.addController(controller);
  return client;
}
