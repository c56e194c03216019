import type { Host } from '../contract/host.js';
import type { Admission, BoardWatcher, Holdings, Refusal } from '../contract/ranking.js';
import { Shelf } from '../storage/shelf.js';
import { phaseOf } from './board/moments.js';
import { pauseAfter, Poller } from './board/poller.js';
import { boardPath, request, type RequestError } from './client.js';
import { Membership } from './membership.js';
import { BARS } from './obstacles.js';
import { placeOf } from './place.js';
import { guestOf, tokenOf } from './player.js';
import type { PlayerStatus, PublicBoard } from './protocol.js';

type Status = Partial<PlayerStatus>;

/** A server of the first release knows no players, and only when its boards are open. */
function statusOn(board: PublicBoard): Status {
  const phase = phaseOf(board, Date.now());
  if (phase === 'open') return { board };
  const [code, at] = phase === 'closed' ? ['board-closed'] : ['board-not-open', board.opensAt ?? undefined];
  return { board, refusal: { code, message: '', at } };
}

/** The next time at which the answer may be another. */
function nextChange({ board, refusal }: Status): number {
  if (refusal?.code === 'board-closed') return Infinity;
  const moments = [refusal?.at, board?.closesAt, board?.tries && board.nextDayAt];
  return Math.min(...moments.map((moment) => (moment ? Date.parse(moment) : Infinity)));
}

/** Keeps up with how one game's player stands on its board, for the poster. Asking costs no try. */
export class StatusWatch implements BoardWatcher {
  readonly #host: Host;
  readonly #onChange: () => void;
  readonly #shelf: Shelf;
  readonly #poller: Poller;
  #status: Status = {};
  /** Why the last Play was turned away, where that is nothing that a status would tell. */
  #fault?: Refusal;
  /** The board and the player that the status is of. */
  #subject = '';
  #token?: string;
  #asking?: Promise<unknown>;
  /** Answers in a row that failed, or that were overdue to change. */
  #letdowns = 0;
  /** The last token that the console was told of. */
  #warnedOf?: string;

  constructor(host: Host, onChange: () => void) {
    const { element, lifecycle, setting } = host;
    this.#host = host;
    this.#onChange = onChange;
    this.#shelf = new Shelf(() => setting('storage') !== 'off');
    this.#poller = new Poller(
      () => void this.ask(),
      () => element.isConnected && !element.ownerDocument.hidden && lifecycle.isIn('idle', 'watching'),
    );
  }

  get status(): Status {
    return this.#subject === this.#presentSubject() ? this.#status : {};
  }

  get holdings(): Holdings {
    return this.status;
  }

  get refusal(): Refusal | undefined {
    return this.status.refusal ?? this.#fault;
  }

  /** Asks again if the board, the player or their token is another, or if it is time. */
  follow(): void {
    const subject = this.#presentSubject();
    if (subject === this.#subject && tokenOf(this.#host) === this.#token) return this.#poller.resume();
    if (subject !== this.#subject) this.#status = {};
    this.#subject = subject;
    this.#token = tokenOf(this.#host);
    this.#fault = undefined;
    this.#letdowns = 0;
    void this.ask();
  }

  stop(): void {
    this.#poller.cancel();
    this.#subject = '';
    this.#asking = undefined;
  }

  decided({ pass, refusal }: Admission): void {
    const isTold = !refusal || [...BARS, 'unreachable'].includes(refusal.code);
    const isOwn = refusal && ['slowed', 'own-seed', 'no-server'].includes(refusal.code);
    this.#fault = isTold || isOwn ? undefined : refusal;
    if (pass) this.#status = { ...this.#status, refusal: null, triesLeft: pass.triesLeft };
    else if (refusal && isTold) this.#status = { ...this.#status, refusal };
    this.#asking = undefined;
    this.#warnOfToken();
    this.#poller.plan(pass ? 0 : pauseAfter(0));
    this.#onChange();
  }

  changed(): void {
    void this.ask();
  }

  async ask(): Promise<void> {
    if (!this.#subject || !this.#host.setting('server')) return;
    this.#poller.cancel();
    const asking = (this.#asking = this.#fetch());
    const answer = await asking.catch((error: RequestError) => error);
    if (asking !== this.#asking) return;
    if ('code' in answer) {
      // A server that is only busy may well take a run.
      if (answer.status !== 429) this.#status = { ...this.#status, refusal: answer };
      this.#poller.plan(pauseAfter(++this.#letdowns, answer.retryAfterMs));
    } else {
      this.#status = answer;
      this.#warnOfToken();
      const ms = nextChange(answer) - Date.now();
      // The reader's clock may be ahead of the server's.
      this.#poller.plan(ms > 0 ? ms : pauseAfter(this.#letdowns));
      this.#letdowns = ms > 0 ? 0 : this.#letdowns + 1;
    }
    this.#onChange();
  }

  /** The reader is only asked to sign in, which would hide a wrong secret from the page's author. */
  #warnOfToken(): void {
    const { refusal } = this.#status;
    if (refusal?.code !== 'sign-in' || !this.#token || this.#token === this.#warnedOf) return;
    this.#warnedOf = this.#token;
    console.warn(`<${this.#host.tag}> had its player-token refused. ${refusal.message}`);
  }

  #presentSubject(): string {
    const { server, board } = placeOf(this.#host);
    return [server, board, guestOf(this.#host)].join(' ');
  }

  async #fetch(): Promise<Status> {
    const { server, board } = placeOf(this.#host);
    // Nothing is stored before Play, so a newcomer has no id yet.
    const playerId = (!guestOf(this.#host) && new Membership(this.#shelf, server).storedId) || undefined;
    const body = { playerId, playerToken: this.#token };
    try {
      return await request<Status>(server, `${boardPath(board)}/player`, { method: 'POST', body });
    } catch (error) {
      if ((error as RequestError).code !== 'not-found') throw error;
      return statusOn(await request<PublicBoard>(server, boardPath(board)));
    }
  }
}
