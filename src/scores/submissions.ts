import type { Host } from '../contract/host.js';
import type { FinishedRun, FinishedRuns, Pass, Progress } from '../contract/ranking.js';
import type { Say } from '../contract/words.js';
import type { Shelf } from '../storage/shelf.js';
import { anonymous, refusals } from '../strings/en.js';
import { sayFrom } from '../strings/say.js';
import { type Courier, Entry } from './board-entry.js';
import type { RequestError } from './client.js';
import { HeldRuns } from './held-runs.js';
import { Membership } from './membership.js';
import { fitName } from './name.js';
import { Outbox, type UnsentRun } from './outbox.js';
import type { Receipt } from './protocol.js';

const NAME_PROBLEMS: Record<string, string | undefined> = {
  'name-empty': 'nameEmpty',
  'name-too-long': 'nameTooLong',
  'name-obscene': 'nameObscene',
};
const TOO_LATE = ['board-closed', 'seed-retired'];

interface Board {
  /** Where the element's runs go just now. */
  place(): Pick<Pass, 'server' | 'board'>;
  /** It has taken a run. */
  changed(): void;
}

/** Sees one game's finished runs to their board, and tells the player and the page how each has fared. */
export class Submissions implements FinishedRuns {
  readonly #host: Host;
  readonly #shelf: Shelf;
  readonly #board: Board;
  readonly #say: Say;
  readonly #outbox: Outbox;
  readonly #held: HeldRuns;
  readonly #courier: Courier;
  readonly #life = new AbortController();
  #words?: Promise<void>;
  #latest?: Entry;
  #earlier?: Entry;
  /** The run that the page itself last asked to have sent. */
  #submitted?: Entry;

  constructor(host: Host, shelf: Shelf, board: Board) {
    this.#host = host;
    this.#shelf = shelf;
    this.#board = board;
    this.#say = sayFrom(host.word, refusals);
    this.#held = new HeldRuns(this.#shelf);
    this.#outbox = new Outbox(this.#shelf, {
      accepted: (run, receipt) => this.#accepted(run, receipt),
      refused: (run, error) => this.#refused(run, error),
      delayed: (run, isSaved) =>
        this.#show(run, { step: 'waiting', word: isSaved ? 'willRetry' : 'keepOpen' }),
    });
    this.#courier = {
      send: (run) => {
        new Membership(this.#shelf, run.server).hasSent = true;
        this.#outbox.send(run);
      },
      save: (run) => this.#outbox.save(run),
      withdraw: (run) => this.#outbox.withdraw(run),
      refresh: host.refresh,
    };
    const { signal } = this.#life;
    addEventListener('pagehide', () => this.leaveAll(), { signal });
    // A tab that a phone's app switcher closes hears this, and no `pagehide`.
    const onVisibility = (): void => {
      for (const entry of this.#entries())
        if (document.hidden) entry.suspend();
        else entry.reclaim();
    };
    document.addEventListener('visibilitychange', onVisibility, { signal });
  }

  get notice(): string {
    const word = this.#outbox.refusals.findLast((run) => this.#isOurs(run))?.refusal;
    return word ? `${this.#say('refusedLater')} ${this.#say(word)}` : '';
  }

  dismissNotice(): void {
    if (!this.notice) return;
    this.#outbox.refusals = this.#outbox.refusals.filter((run) => !this.#isOurs(run));
    this.#host.note('refusal', '');
  }

  hold({ server, board, id, token }: Pass, finished: FinishedRun): UnsentRun {
    const { name } = new Membership(this.#shelf, server);
    const run = { ...finished, server, board, id, token, name, at: Date.now() };
    this.leaveAll();
    this.#earlier = undefined;
    this.#held.offer(run);
    return run;
  }

  entry(pass: Pass, finished: FinishedRun, ownName: string): Entry {
    const { hasSent } = new Membership(this.#shelf, pass.server);
    this.#latest = this.#entryFor(this.hold(pass, finished), ownName, hasSent);
    // Hiding the tab cuts a finale short, and it may never be shown again.
    if (document.hidden) this.#latest.suspend();
    return this.#latest;
  }

  heldEntry(ownName: string): Entry | undefined {
    const run = this.#held.at(this.#board.place());
    if (run && !this.#entryOf(run) && !this.#outbox.has(run))
      this.#earlier = this.#entryFor(run, ownName, false);
    return this.#earlier ?? (run && this.#entryOf(run));
  }

  async submit(name: string | undefined, ownName: string): Promise<void> {
    const entry = this.#latest?.isUnsent ? this.#latest : this.heldEntry(ownName);
    if (!entry?.isUnsent) return;
    if (name !== undefined) entry.type(name);
    this.#submitted = entry;
    await entry.send(anonymous);
  }

  /** The player has gone on to another run, or another page. */
  leaveAll(): void {
    for (const entry of this.#entries()) entry.leave();
  }

  sendUnsent(): void {
    this.#outbox.resume((run) => this.#isOurs(run));
    void this.#postNotice();
  }

  dispose(): void {
    this.#life.abort();
    this.#outbox.dispose();
  }

  #isOurs({ server, replay }: UnsentRun): boolean {
    return server === this.#board.place().server && replay.startsWith(`${this.#host.tag}.`);
  }

  #entryFor(run: UnsentRun, ownName: string, isKnown: boolean): Entry {
    const membership = new Membership(this.#shelf, run.server);
    const offered = (): string =>
      (this.#host.setting('playerName') as string | null) ?? (membership.name || ownName);
    return new Entry(this.#courier, run, offered, isKnown);
  }

  #entries(): Entry[] {
    return [this.#latest ?? [], this.#earlier ?? []].flat();
  }

  #entryOf({ id }: UnsentRun): Entry | undefined {
    return this.#entries().find(({ run }) => run.id === id);
  }

  #show(run: UnsentRun, progress: Progress): void {
    const entry = this.#entryOf(run);
    if (entry) entry.progress = progress;
  }

  /** On the poster, since the reader may not play again. */
  async #postNotice(): Promise<void> {
    // Only once, since their arrival is a change that leads here again.
    if (this.notice) await (this.#words ??= this.#host.loadWords('run'));
    this.#host.note('refusal', this.notice);
  }

  #accepted(run: UnsentRun, receipt: Receipt): void {
    const { server, board, id, name } = run;
    const membership = new Membership(this.#shelf, server);
    const { rank, score, claim } = receipt;
    membership.hasSent = true;
    if (name !== anonymous) membership.name = name;
    membership.accepted(board, id, receipt);
    this.#held.settle(run, true);
    this.#show(run, { step: 'accepted', ...receipt });
    this.#board.changed();
    this.#host.events.emit('game-submit', { board, rank, score, claim });
  }

  #refused(run: UnsentRun, { code, message }: RequestError): void {
    const problem = NAME_PROBLEMS[code];
    const entry = this.#entryOf(run);
    if (problem && entry?.isAttended) {
      entry.progress = { step: 'asking', word: problem };
      // A form of the page's own can't see the question.
      if (entry !== this.#submitted) return;
    } else if (problem && run.name !== anonymous) {
      // The score matters more than the name.
      const shorter = fitName(run.name);
      return this.#outbox.send({ ...run, name: shorter === run.name ? anonymous : shorter });
    } else {
      const word = TOO_LATE.includes(code) ? 'tooLate' : 'notAccepted';
      if (!entry?.isAttended) this.#outbox.refusals = [...this.#outbox.refusals, { ...run, refusal: word }];
      this.#held.settle(run, false);
      this.#show(run, { step: 'refused', word });
      void this.#postNotice();
    }
    this.#host.events.emit('game-error', { code: 'submit', message });
  }
}
