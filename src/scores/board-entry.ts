import type { BoardEntry, Progress } from '../contract/ranking.js';
import type { Household } from './household.js';
import { newPlayerId } from './membership.js';
import { fitName } from './name.js';
import type { UnsentRun } from './run-list.js';

/** How an entry reaches the server, and the screen. */
export interface Courier {
  send(run: UnsentRun): void;
  /** Keeps a run for a later visit to send. Returns false where nothing outlasts the page. */
  save(run: UnsentRun): boolean;
  withdraw(run: UnsentRun): void;
  refresh(): void;
}

/** Who is asked for a name. */
export interface Player {
  offeredName(): string;
  /** They have sent a name to this server before. */
  isKnown: boolean;
  /** Whom else they may turn out to be. A guest can be nobody else. */
  household?: Household;
  /** Another has signed in since, or this one has signed out. */
  hasLeft(): boolean;
}

/** One finished ranked run, from the question of a name to the server's answer. Nobody is listed unasked. */
export class Entry implements BoardEntry {
  readonly run: UnsentRun;
  /** Someone is there to give another name, or to hear of a refusal. */
  isAttended = true;
  /** Resolves once the server has answered the latest `send`, or has failed to. */
  answered?: Promise<void>;
  readonly #courier: Courier;
  readonly #player: Player;
  /** For a player who turns out to be someone new. */
  readonly #newId = newPlayerId();
  #typed?: string;
  #progress: Progress = { step: 'asking' };
  #onAnswer?: () => void;

  /** The run's own name is the one that the server last accepted from this player, or none. */
  constructor(courier: Courier, run: UnsentRun, player: Player) {
    this.#courier = courier;
    this.run = run;
    this.#player = player;
  }

  get score(): number {
    return this.run.score ?? 0;
  }

  get name(): string {
    return this.#typed ?? fitName(this.#player.offeredName());
  }

  /** While it asks for a name, it says what will happen if the player just goes on. */
  get progress(): Progress {
    if (this.#player.hasLeft()) return { step: 'sending' };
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

  async send(fallback = '', isSomeoneNew?: boolean): Promise<void> {
    const name = fitName(this.name) || fallback;
    if (!this.isUnsent) return;
    this.isAttended = true;
    if (!name) return void (this.progress = { step: 'asking', word: 'nameEmpty' });
    const formerName = isSomeoneNew === undefined && this.#nameDisplacedBy(name);
    if (formerName) return void (this.progress = { step: 'asking', word: 'someoneNew', formerName });
    this.progress = { step: 'sending', word: 'sending' };
    this.#courier.send(this.#under(name, isSomeoneNew));
    await (this.answered = new Promise((resolve) => (this.#onAnswer = resolve)));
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
    const isWilling = this.#typed === undefined ? this.#player.isKnown : !!fitName(this.#typed);
    return this.isUnsent && this.isAttended && isWilling;
  }

  #named(): UnsentRun {
    return this.#under(fitName(this.name) || this.run.name);
  }

  /** The present player's name, if the one that was typed is neither that nor anyone else's here. */
  #nameDisplacedBy(name: string): string | undefined {
    const { household } = this.#player;
    return this.#typed === undefined || household?.idOf(name) ? undefined : household?.presentName;
  }

  /** Someone who hasn't said is taken to be new, which can harm nobody's row. */
  #under(name: string, isSomeoneNew = true): UnsentRun {
    const { household } = this.#player;
    if (!household) return { ...this.run, name };
    const isNew = isSomeoneNew && this.#nameDisplacedBy(name);
    return {
      ...this.run,
      name,
      playerId: isNew ? this.#newId : (household.idOf(name) ?? household.presentId),
    };
  }

  #sendAsItStands(): void {
    this.#progress = { step: 'sending', word: 'sending' };
    this.#courier.send(this.#named());
  }
}
