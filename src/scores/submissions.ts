import type { Host } from '../contract/host.js';
import type { FinishedRun, FinishedRuns, Pass, Progress } from '../contract/ranking.js';
import type { Say } from '../contract/words.js';
import type { Shelf } from '../storage/shelf.js';
import { anonymous, refusals } from '../strings/en.js';
import { sayFrom } from '../strings/say.js';
import { type Courier, Entry } from './board-entry.js';
import type { RequestError } from './client.js';
import { HeldRuns } from './held-runs.js';
import { Household } from './household.js';
import { Membership } from './membership.js';
import { fitName } from './name.js';
import { Outbox } from './outbox.js';
import { placeOf } from './place.js';
import { guestOf, isSignedIn } from './player.js';
import type { Receipt } from './protocol.js';
import type { UnsentRun } from './run-list.js';

const NAME_PROBLEMS: Record<string, string | undefined> = {
  'name-empty': 'nameEmpty',
  'name-too-long': 'nameTooLong',
  'name-obscene': 'nameObscene',
};
const RUN_PROBLEMS: Record<string, string | undefined> = {
  'board-closed': 'tooLate',
  'seed-retired': 'tooLate',
  banned: 'banned',
};

/** Sees one game's finished runs to their board, and tells the player and the page how each has fared. */
export class Submissions implements FinishedRuns {
  readonly #host: Host;
  readonly #shelf: Shelf;
  readonly #onAccepted: () => void;
  readonly #say: Say;
  readonly #outbox: Outbox;
  readonly #held: HeldRuns;
  readonly #courier: Courier;
  readonly #life = new AbortController();
  /** Runs that were accepted while another player was here. The page hears of each when its own is back. */
  readonly #untold = new Map<UnsentRun, Receipt>();
  /** As last read, since an ending asks for its notice whenever it is drawn. */
  #refusals?: UnsentRun[];
  #latest?: Entry;
  #earlier?: Entry;
  /** The run that the page itself last asked to have sent. */
  #submitted?: Entry;

  constructor(host: Host, shelf: Shelf, onAccepted: () => void) {
    this.#host = host;
    this.#shelf = shelf;
    this.#onAccepted = onAccepted;
    this.#say = sayFrom(host.word, refusals);
    const mayStore = (): boolean => host.setting('storage') !== 'off';
    this.#held = new HeldRuns(mayStore);
    this.#outbox = new Outbox(mayStore, {
      accepted: (run, receipt) => this.#accepted(run, receipt),
      refused: (run, error) => this.#refused(run, error),
      delayed: (run, isSaved) =>
        this.#show(run, { step: 'waiting', word: isSaved ? 'willRetry' : 'keepOpen' }),
    });
    this.#courier = {
      send: (run) => {
        this.#householdOf(run)?.sending(run);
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
    this.#refusals ??= this.#outbox.refusals.all;
    const word = this.#refusals.findLast((run) => this.#concernsPlayer(run))?.refusal;
    return word ? `${this.#say('refusedLater')} ${this.#say(word)}` : '';
  }

  leaveEnding(): void {
    this.leaveAll();
    this.#refusals = undefined;
    if (!this.notice) return;
    this.#outbox.refusals.change(this.#outbox.refusals.all.filter((run) => this.#concernsPlayer(run)));
    this.#refusals = undefined;
    this.#host.note('refusal', '');
  }

  keep(pass: Pass, finished: FinishedRun): void {
    const run = this.#finish(pass, finished);
    if (isSignedIn(run)) void this.#entryFor(run, '', false).send(anonymous);
  }

  entry(pass: Pass, finished: FinishedRun, ownName: string): Entry {
    const run = this.#finish(pass, finished);
    this.#latest = this.#entryFor(run, run.guest ? '' : ownName, !!this.#householdOf(run)?.hasSent);
    // The server puts the token's name, if it has one, in place of the one that is sent.
    if (isSignedIn(run)) void this.#latest.send(anonymous);
    // Hiding the tab cuts a finale short, and it may never be shown again.
    if (document.hidden) this.#latest.suspend();
    return this.#latest;
  }

  heldEntry(ownName: string): Entry | undefined {
    if (guestOf(this.#host)) return undefined;
    const place = placeOf(this.#host);
    const run = this.#held.at({ ...place, playerId: new Membership(this.#shelf, place.server).storedId });
    if (run && !this.#entryOf(run) && !this.#outbox.has(run))
      this.#earlier = this.#entryFor(run, ownName, false);
    return this.#earlier ?? (run && this.#entryOf(run));
  }

  async submit(name: string | undefined, ownName: string): Promise<void> {
    const entry = this.#latest?.isUnsent ? this.#latest : this.heldEntry(ownName);
    if (!entry?.isUnsent) return this.#latest?.answered;
    if (name !== undefined) entry.type(name);
    this.#submitted = entry;
    // A page that gives the name has nowhere to ask whose it is, and knows its own players.
    await entry.send(anonymous, name === undefined);
  }

  leaveAll(): void {
    for (const entry of this.#entries()) entry.leave();
  }

  sendUnsent(): void {
    this.#outbox.resume((run) => this.#isOurs(run));
    this.#tellPage();
    void this.#postNotice();
  }

  dispose(): void {
    this.#life.abort();
    this.#outbox.dispose();
  }

  #finish({ server, board, id, token, playerId, guest }: Pass, finished: FinishedRun): UnsentRun {
    const name = guest ? '' : new Household(this.#shelf, server).presentName;
    const run = { ...finished, server, board, id, token, playerId, guest, name, at: Date.now() };
    this.leaveAll();
    this.#earlier = undefined;
    if (!guest) this.#held.offer(run);
    return run;
  }

  #isOurs({ server, replay }: UnsentRun): boolean {
    return server === placeOf(this.#host).server && replay.startsWith(`${this.#host.tag}.`);
  }

  #concernsPlayer(run: UnsentRun): boolean {
    return this.#isOurs(run) && run.guest === guestOf(this.#host);
  }

  /** Of a guest the browser keeps nothing. */
  #householdOf({ guest, server }: UnsentRun): Household | undefined {
    return guest ? undefined : new Household(this.#shelf, server);
  }

  #entryFor(run: UnsentRun, ownName: string, isKnown: boolean): Entry {
    const household = this.#householdOf(run);
    return new Entry(this.#courier, run, {
      household,
      isKnown,
      offeredName: () =>
        (this.#host.setting('playerName') as string | null) ??
        (this.#shelf.recalling(() => household?.presentName) || ownName),
      hasLeft: () => isSignedIn(run) && run.guest !== guestOf(this.#host),
    });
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
    this.#refusals = undefined;
    if (this.notice) await this.#host.words.load('run');
    this.#host.note('refusal', this.notice);
  }

  #accepted(run: UnsentRun, receipt: Receipt): void {
    this.#householdOf(run)?.accepted(run, receipt.claim);
    this.#held.settle(run, true);
    this.#onAccepted();
    this.#show(run, { step: 'accepted', ...receipt });
    this.#host.refresh();
    this.#untold.set(run, receipt);
    this.#tellPage();
  }

  /** A page shows a prize or a claim code to whoever is there, so it hears only of theirs. */
  #tellPage(): void {
    for (const [run, { rank, score, claim, prize = null }] of this.#untold) {
      // A token may have come while its player was in a run that began without it.
      const isOnShow = !isSignedIn(run) && this.#entryOf(run);
      if (run.guest !== guestOf(this.#host) && !isOnShow) continue;
      this.#untold.delete(run);
      this.#host.events.emit('game-submit', { board: run.board, rank, score, claim, prize });
    }
  }

  #refused(run: UnsentRun, { code, message }: RequestError): void {
    const problem = NAME_PROBLEMS[code];
    const entry = this.#entryOf(run);
    this.#householdOf(run)?.refused(run);
    if (problem && entry?.isAttended && !isSignedIn(run)) {
      entry.progress = { step: 'asking', word: problem };
      // A form of the page's own can't see the question.
      if (entry !== this.#submitted) return;
    } else if (problem && run.name !== anonymous) {
      // The score matters more than the name.
      const shorter = fitName(run.name);
      return this.#outbox.send({ ...run, name: shorter === run.name ? anonymous : shorter });
    } else {
      const word = RUN_PROBLEMS[code] ?? 'notAccepted';
      // Whoever is next at a kiosk has no use for the news.
      if (!entry?.isAttended && (!run.guest || isSignedIn(run)))
        this.#outbox.refusals.change([], { ...run, refusal: word });
      this.#held.settle(run, false);
      this.#show(run, { step: 'refused', word });
      void this.#postNotice();
    }
    this.#host.events.emit('game-error', { code: 'submit', message });
  }
}
