import type { ElementHost } from '../../contract/host.js';
import { windowOf } from '../../dom/window-of.js';
import { boardPath, request, RequestError, serverUrl } from '../client.js';
import type { Place } from '../place.js';
import type { Period, PublicBoard, ScorePage } from '../protocol.js';
import { momentsOf, nextDayOf } from './moments.js';
import { pauseAfter, Poller } from './poller.js';
import { Reader } from './reader.js';

/** A board's title and times change less often than its scores. */
const BOARD_KEEPS_MS = 12_000;
/** When to ask again after a moment that changes the table. The later ones allow for a clock that is ahead of the server's. */
const AFTER_A_MOMENT_MS = [2000, 60_000, 600_000];

/** One reading of a board. */
export interface Standings {
  page: ScorePage;
  /** Its title and times, if the server gave them. */
  board?: PublicBoard;
  /** The run in the reader's row. */
  ownRun?: string;
}

/** Decides when a table asks its server, and holds the answer. */
export class Feed {
  /** It outlasts a failure. */
  standings?: Standings;
  failure?: RequestError;
  readonly #host: ElementHost;
  readonly #changed: () => void;
  readonly #reader: Reader;
  readonly #poller = new Poller(
    () => void this.#read(),
    () => !this.isLive || (this.#isInView && !this.#host.element.ownerDocument.hidden),
  );
  readonly #view: IntersectionObserver;
  readonly #tokens = new MutationObserver(() => this.follow());
  readonly #life = new AbortController();
  #isInView = false;
  /** What the standings are of, or are being fetched for. */
  #subject = '';
  /** The settings that call for a new reading of the same table. */
  #manner = '';
  /** Aborted when the answer that is on its way is no longer wanted. */
  #reading?: AbortController;
  #failures = 0;
  #boardReadAt = 0;

  constructor(host: ElementHost, changed: () => void) {
    this.#host = host;
    this.#changed = changed;
    this.#reader = new Reader(host);
    const { signal } = this.#life;
    const ownWindow = windowOf(host.element);
    const onSubmit = ({ detail }: WindowEventMap['game-submit']): unknown =>
      detail.board === this.place.board && this.#readSoon();
    // As it is captured, in case the page stops it on its way up.
    for (const each of [window, ownWindow])
      each.addEventListener('game-submit', onSubmit, { capture: true, signal });
    ownWindow.document.addEventListener('visibilitychange', () => this.#poller.resume(), { signal });
    ownWindow.addEventListener('online', () => this.isLive && this.failure && this.#readSoon(), { signal });
    this.#view = new ownWindow.IntersectionObserver((entries) => {
      this.#isInView = !!entries.at(-1)?.isIntersecting;
      this.#poller.resume();
    });
    this.#view.observe(host.element);
    this.#tokens.observe(host.element.getRootNode(), { subtree: true, attributeFilter: ['player-token'] });
  }

  get isLive(): boolean {
    return this.#host.setting('live') === true;
  }

  get period(): Period {
    return this.#host.setting('period') as Period;
  }

  get place(): Place {
    const { setting } = this.#host;
    return { server: serverUrl(String(setting('server'))), board: String(setting('board')).toLowerCase() };
  }

  /** Catches up with the element's settings. */
  follow(): void {
    if (this.#takeSettings()) this.#readSoon();
  }

  /** The page or the reader has asked, so it reads at once, in view or not. */
  refresh(): Promise<void> {
    this.#takeSettings();
    this.#startOver();
    this.failure = undefined;
    this.#changed();
    return this.#read();
  }

  dispose(): void {
    this.#life.abort();
    this.#reading?.abort();
    this.#poller.cancel();
    this.#view.disconnect();
    this.#tokens.disconnect();
  }

  /** Returns whether any has changed. The standings of another table are dropped. */
  #takeSettings(): boolean {
    const subject = JSON.stringify(['server', 'board', 'period', 'limit'].map(this.#host.setting));
    const manner = `${this.isLive} ${this.#reader.token(this.place)}`;
    const hasChanged = subject !== this.#subject || manner !== this.#manner;
    if (subject !== this.#subject) this.standings = this.failure = undefined;
    this.#subject = subject;
    this.#manner = manner;
    return hasChanged;
  }

  #startOver(): void {
    this.#reading?.abort();
    this.#reader.forget();
    this.#boardReadAt = 0;
  }

  #readSoon(): void {
    this.#startOver();
    this.#poller.plan(0);
  }

  async #read(): Promise<void> {
    this.#poller.cancel();
    const { signal } = (this.#reading = new AbortController());
    const answer = await this.#fetch(signal).catch((error: RequestError) => error);
    if (signal.aborted) return;
    if (answer instanceof RequestError) {
      this.failure = answer;
      this.#failures++;
    } else {
      this.standings = answer;
      this.failure = undefined;
      this.#failures = 0;
    }
    this.#poller.plan(this.isLive ? pauseAfter(this.#failures, this.failure?.retryAfterMs) : this.#quietMs());
    this.#changed();
  }

  async #fetch(unwanted: AbortSignal): Promise<Standings> {
    const { setting, isSet } = this.#host;
    const missing = ['server', 'board'].find((name) => !isSet(name));
    if (missing) throw new RequestError(0, 'unset', `<arcade-scores> needs a "${missing}" attribute.`);
    const { place } = this;
    const runs = await this.#reader.runs(place);
    unwanted.throwIfAborted();
    const query = `period=${this.period}&limit=${setting('limit')}${runs.length ? `&around=${runs[0]}` : ''}`;
    const [page, board] = await Promise.all([
      request<ScorePage>(place.server, `${boardPath(place.board)}/scores?${query}`),
      this.#fetchBoard(place),
    ]);
    if (!Array.isArray(page?.scores)) throw new RequestError(0, 'unreachable', 'The answer has no scores.');
    // A server of the first release says nothing of `around`, but a row at the top can still be known by its run.
    return {
      page,
      board,
      ownRun: page.around?.run ?? page.scores.find(({ run }) => runs.includes(run))?.run,
    };
  }

  /** Never rejects: the rows are worth showing without a title. */
  async #fetchBoard({ server, board }: Place): Promise<PublicBoard | undefined> {
    const known = this.standings?.board;
    const now = Date.now();
    const isFresh = Math.abs(now - this.#boardReadAt) < BOARD_KEEPS_MS;
    if (known && this.isLive && isFresh && this.#changesAt(now).every((at) => at > now)) return known;
    this.#boardReadAt = now;
    return request<PublicBoard>(server, boardPath(board)).catch(() => known);
  }

  /** The moments at which, by the last reading, the table changes though nobody plays. */
  #changesAt(now: number): number[] {
    const board = this.standings?.board;
    const told = board ? momentsOf(board, this.period, now).filter(({ word }) => word !== 'closedWhen') : [];
    return [...told.map(({ at }) => at), this.period === 'all' ? Infinity : nextDayOf(board, now)];
  }

  /** How long a table that isn't live can be left alone. */
  #quietMs(): number {
    const now = Date.now();
    const waits = this.#changesAt(now).flatMap((at) => AFTER_A_MOMENT_MS.map((after) => at + after - now));
    return Math.min(...waits.filter((ms) => ms > 0));
  }
}
