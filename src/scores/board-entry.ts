import type { BoardEntry, Progress } from '../contract/ranking.js';
import { fitName } from './name.js';
import type { UnsentRun } from './outbox.js';

/** How an entry reaches the server, and the screen. */
export interface Courier {
  send(run: UnsentRun): void;
  /** Keeps a run for a later visit to send. Returns false where nothing outlasts the page. */
  save(run: UnsentRun): boolean;
  withdraw(run: UnsentRun): void;
  refresh(): void;
}

/** One finished ranked run, from the question of a name to the server's answer. Nobody is listed unasked. */
export class Entry implements BoardEntry {
  readonly run: UnsentRun;
  /** Someone is there to give another name, or to hear of a refusal. */
  isAttended = true;
  readonly #courier: Courier;
  /** The player has sent a name to this server before. */
  readonly #isKnown: boolean;
  readonly #offeredName: () => string;
  #typed?: string;
  #progress: Progress = { step: 'asking' };
  #onAnswer?: () => void;

  /** The run's own name is the one that the server last accepted from this player, or none. */
  constructor(courier: Courier, run: UnsentRun, offeredName: () => string, isKnown: boolean) {
    this.#courier = courier;
    this.run = run;
    this.#offeredName = offeredName;
    this.#isKnown = isKnown;
  }

  get score(): number {
    return this.run.score ?? 0;
  }

  get name(): string {
    return this.#typed ?? fitName(this.#offeredName());
  }

  /** While it asks for a name, it says what will happen if the player just goes on. */
  get progress(): Progress {
    const word = this.#wishesToBeListed() ? 'willBeListed' : 'notListed';
    return this.#progress.step === 'asking' ? { word, ...this.#progress } : this.#progress;
  }

  set progress(progress: Progress) {
    this.#progress = progress;
    if (progress.step !== 'sending') this.#onAnswer?.();
    this.#courier.refresh();
  }

  get isUnsent(): boolean {
    return this.#progress.step === 'asking';
  }

  type(name: string): void {
    this.#typed = name;
    this.isAttended = true;
    if (this.isUnsent) this.progress = { step: 'asking' };
  }

  async send(fallback = ''): Promise<void> {
    const name = fitName(this.name) || fallback;
    if (!this.isUnsent) return;
    this.isAttended = true;
    this.progress = name ? { step: 'sending', word: 'sending' } : { step: 'asking', word: 'nameEmpty' };
    if (!name) return;
    this.#courier.send({ ...this.run, name });
    await new Promise<void>((resolve) => (this.#onAnswer = resolve));
  }

  leave(): void {
    if (this.#wishesToBeListed()) this.#sendAsItStands();
    this.isAttended = false;
  }

  /** The page is hidden, and may be closed with no further word. A name that is being typed may yet be finished. */
  suspend(): void {
    if (!this.#wishesToBeListed()) return;
    if (this.#typed === undefined || !this.#courier.save(this.#named())) this.#sendAsItStands();
  }

  /** The page is back. */
  reclaim(): void {
    if (this.#wishesToBeListed()) this.#courier.withdraw(this.run);
  }

  #wishesToBeListed(): boolean {
    const isWilling = this.#typed === undefined ? this.#isKnown : !!fitName(this.#typed);
    return this.isUnsent && this.isAttended && isWilling;
  }

  #named(): UnsentRun {
    return { ...this.run, name: fitName(this.name) || this.run.name };
  }

  #sendAsItStands(): void {
    this.#progress = { step: 'sending', word: 'sending' };
    this.#courier.send(this.#named());
  }
}
