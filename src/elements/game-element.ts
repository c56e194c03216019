/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging -- the interface only retypes methods of the DOM */
import { html, nothing, type TemplateResult } from 'lit';
import type { GameErrorCode, GameEventMap } from '../contract/events.js';
import type { Host, PosterNotes } from '../contract/host.js';
import type { Modes } from '../contract/modes.js';
import type { RunnerHook } from '../contract/runner-hook.js';
import type { PosterPage, Runner } from '../contract/runner.js';
import { type GameState, Lifecycle } from '../core/lifecycle.js';
import { playableMode, unusedOptions } from '../core/modes.js';
import { directionOf } from '../strings/direction.js';
import type { Setting } from './arcade-element.js';
import { CabinetLoader } from './cabinet-loader.js';
import { ChallengeLink } from './challenge-link.js';
import { EventQueue } from './events.js';
import { Focus } from './focus.js';
import { GameAttributes } from './game-attributes.js';
import { hookHost } from './hook-host.js';
import { NearView } from './near-view.js';
import { KEEPS_ITS_LINE, posterView } from './poster.js';
import { ShownMode } from './shown-mode.js';

const ignore = (): undefined => {};

/** A file that only some pages need. It is called at each change of the element's settings. */
interface Extra {
  follow(host: Host): unknown;
}

/** A game is a poster until Play. Then it fetches the cabinet and its cartridge, and hands over to them. */
export abstract class GameElement<
  Snapshot extends object = object,
  Tag extends string = string,
> extends GameAttributes<Tag> {
  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'state', 'score'];
  }

  readonly #game = (this.constructor as typeof GameElement).game;
  readonly #events = new EventQueue(this, this.#game.tag);
  readonly #lifecycle = new Lifecycle((state, previous) => this.#onState(state, previous));
  readonly #link = new ChallengeLink(this, () => this.settingsChanged());
  readonly #focus = new Focus(this);
  readonly #nearView = new NearView(this, () => this.settingsChanged());
  readonly #shown = new ShownMode(this, this.#game, this.language);
  readonly #loader = new CabinetLoader(this, () => this.#host(), this.#shown, this.language);
  readonly #modes: Modes = {
    table: this.#game.options ?? {},
    changed: () => this.settingsChanged(),
    switchTo: (mode, use) => {
      this.#showMode(mode);
      return this.#loader.load(use);
    },
  };
  /** Someone has played or reset the game, so no demo comes until the attribute is set afresh. */
  #isDemoSpent = false;
  #score = 0;
  #failure = '';
  readonly #notes: PosterNotes = {};

  /**
   * What the element is doing. Writing to it does nothing.
   * @attr
   */
  get state(): GameState {
    return this.#lifecycle.state;
  }
  set state(_ignored: GameState) {}

  /**
   * The score of a person's run. Writing to it does nothing.
   * @attr
   */
  get score(): number {
    return this.#score;
  }
  set score(_ignored: number) {}

  /** Begins a new run and takes the focus. Resolves once it is playing, has failed or was called off. Never rejects. */
  async start(settings?: { seed?: string | null }): Promise<void> {
    const seed = this.readSetting('seed', settings?.seed) as Setting<string>;
    this.#isDemoSpent = true;
    // The caller may be about to put it in the page.
    if (!this.isConnected) await Promise.resolve();
    if (!this.isConnected) return;
    let started: Promise<void> | undefined;
    let loading: Promise<void> | undefined;
    this.#events.hold(() => {
      const { cabinet } = this.#loader;
      // A pause that was asked for the last run doesn't hold for this one.
      if (this.state === 'loading') this.#lifecycle.send('resume');
      if (cabinet) {
        started = cabinet.start(seed, true);
      } else {
        if (this.server) void this.#host().ranking();
        loading = this.#loader.load((arrived) => (started = arrived.start(seed, false)));
        this.#lifecycle.send('load');
      }
      if (this.state === 'loading') this.#focus.moveToPlayButton();
    });
    await loading;
    await started;
  }

  /** Pauses the run, replay or demo. */
  pause(): void {
    if (this.state === 'loading') this.#lifecycle.send('pause');
    else this.#loader.cabinet?.pause();
  }

  /** Goes on from a pause, and takes the focus. */
  resume(): void {
    if (this.state === 'loading') this.#lifecycle.send('resume');
    else if (this.state !== 'error') this.#loader.cabinet?.resume();
  }

  /** Ends a person's run with the score so far. */
  end(): void {
    this.#loader.cabinet?.end();
  }

  /** Goes back to the poster. A run under way is abandoned, with no `game-over`. */
  reset(): void {
    if (this.state === 'idle') return;
    this.#isDemoSpent = true;
    this.#link.spend();
    this.#showPoster();
  }

  /**
   * Sends the finished run to the score server, under `name` or else the name that the game has for its player.
   * Resolves once the server has answered or has failed to; `game-submit` or `game-error` says which. Never rejects.
   */
  async submit(name?: string): Promise<void> {
    await this.#loader.cabinet?.submit?.(name);
  }

  /** A plain copy of the run being played or watched, or `null` before the first. */
  snapshot(): Snapshot | null {
    return (this.#loader.cabinet?.snapshot() ?? null) as Snapshot | null;
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // A move in the DOM puts it back before this runs, and keeps the run.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#events.hold(() => {
        this.#showPoster();
        this.#loader.replace();
      });
    });
  }

  /** @internal */
  override attributeChangedCallback(name: string): void {
    if (name !== 'state' && name !== 'score') super.attributeChangedCallback(name);
    else if (this.getAttribute(name) !== String(this[name])) this.setAttribute(name, String(this[name]));
  }

  /** @internal */
  [Symbol.for('arcade-elements')](runnerFor: Parameters<RunnerHook>[0]): void {
    const runner = runnerFor(hookHost(this.#host()));
    this.#loader.replace(runner);
    if (runner) this.#isDemoSpent = true;
    this.#setScore(0);
  }

  /** @internal */
  protected override settingsChanged(): void {
    this.requestUpdate();
    this.#followMode();
    this.#loader.cabinet?.refresh();
    this.#followDemo();
    this.#followChallenge();
    if (this.isConnected) this.#fetchExtras();
  }

  /** @internal */
  protected override word(key: string): string | undefined {
    return super.word(key, { title: this.#game.title, tagline: this.#shown.tagline });
  }

  /** @internal */
  protected override render(): TemplateResult {
    const showsPoster = this.#lifecycle.isIn('idle', 'error') || !this.#loader.cabinet?.coversPoster;
    // The host's own strings are taken to be in the page's language.
    const lang = this.language.code || (this.strings ? '' : 'en');
    return html`<div class="sizer"></div>
      <div class="stage" lang=${lang || nothing} dir=${lang ? directionOf(lang) : nothing}>
        <div id="cabinet"></div>
        ${showsPoster ? this.#poster() : ''}
      </div>
      <div hidden @slotchange=${this.#fetchOwnPoster}>
        <slot name="logo"></slot><slot name="hero"></slot>
      </div>`;
  }

  /** The mode that Play would begin. */
  get #ownMode(): string {
    const { table, chosen } = this.#modes;
    return playableMode(table, chosen ?? String(this.mode), (name) => this.setting(name));
  }

  /** A run keeps its mode until the poster is back. */
  #followMode(): void {
    const mode = this.#ownMode;
    if (mode !== this.#shown.name && (this.state === 'idle' || this.#loader.cabinet?.isDemo)) {
      this.#showMode(mode);
      this.#lifecycle.send('reset');
    }
    if (this.#nearView.isNear) this.#shown.fetchArt();
  }

  /** The game plays without any of these files. */
  #fetchExtras(): void {
    const { table, chooser } = this.#modes;
    const use = (file: Promise<Extra>): unknown => file.then(({ follow }) => follow(this.#host()), ignore);
    if (this.server) use(import('../scores/unsent.js'));
    if (this.rankedOnly || this.playerToken) use(import('../cabinet/contest-poster.js'));
    if (this.modes || chooser) use(import('../cabinet/mode-chooser.js'));
    if (unusedOptions(table, String(this.mode), (name) => this.setting(name)).length)
      use(import('./warning.js'));
  }

  /** Our picture and tagline wait for it, since they may show a hero that the page has replaced. */
  #fetchOwnPoster(): void {
    this.#shown.ownArt = '';
    this.language.override = { tagline: KEEPS_ITS_LINE };
    import('./own-poster.js').then(
      ({ follow }) => follow(this.#host(), this.#shown, this.language, this.#game),
      ignore,
    );
  }

  #showMode(mode: string): void {
    this.#shown.show(mode);
    this.#loader.replace();
  }

  #followDemo(): void {
    if (!this.demo) {
      if (this.#loader.cabinet?.isDemo) this.#showPoster();
      this.#isDemoSpent = false;
    }
    const isDue = (): boolean =>
      !!this.demo && !this.#isDemoSpent && this.#nearView.isNear && this.state === 'idle';
    if (isDue()) import('./demo.js').then(({ startDemo }) => startDemo(this.#loader, isDue), ignore);
  }

  #followChallenge(): void {
    if (!this.#link.text && !(this.challenge && this.#nearView.isNear)) return void delete this.#notes.rival;
    import('../cabinet/invitation.js')
      .then(({ invite }) => invite(this.#host(), (mode) => this.#shown.filesOf(mode).cartridge()))
      // Play will report a damaged replay, or a file that can't be had.
      .catch(ignore);
  }

  #poster(): TemplateResult {
    const { state } = this;
    return posterView({
      state: this.language.isAwaited ? `${state} wordless` : state,
      word: (key) => this.word(key),
      notes: this.#notes,
      failure: state === 'error' ? this.#failure : '',
      buttonWord: this.#buttonWord(),
      art: this.#shown.ownArt ?? this.#shown.art,
      chooser: this.#modes.chooser,
      onPlay: () => this.#play(),
      onOpen: (page) => this.#open(page),
    });
  }

  #buttonWord(): string {
    if (this.state === 'loading') return 'loading';
    if (this.state === 'error') return 'retry';
    if (this.replay) return 'watch';
    return this.challenge || this.#notes.rival !== undefined ? 'challenge' : 'play';
  }

  #play(): void {
    const { cabinet } = this.#loader;
    if (this.state === 'loading') return;
    if (this.state === 'error' && cabinet?.holdsPausedRun) cabinet.resume();
    else if (this.replay || this.#events.request()) void this.start();
  }

  #open(page: PosterPage): void {
    const { cabinet } = this.#loader;
    const open = (arrived: Runner): void => arrived.openPage?.(page);
    if (cabinet) open(cabinet);
    else void this.#loader.load(open);
  }

  #showPoster(): void {
    this.#loader.callOff();
    this.#events.hold(() => {
      this.#loader.cabinet?.settle();
      this.#lifecycle.send('reset');
      this.#loader.cabinet?.clear();
      this.#setScore(0);
      this.#followMode();
    });
  }

  #onState(state: GameState, previous: GameState): void {
    const hadFocus = this.#focus.isInside;
    this.#events.hold(() => {
      this.setAttribute('state', state);
      this.setAttribute('score', String(this.#score));
      this.#events.emit('game-state', { state, previous });
      this.#updateNow();
      if (hadFocus && state !== 'watching') this.#focus.moveToPlayButton();
    });
  }

  #updateNow(): void {
    this.requestUpdate();
    this.performUpdate();
  }

  #setScore(score: number): void {
    if (score === this.#score) return;
    this.#score = score;
    this.setAttribute('score', String(score));
  }

  #fail(code: GameErrorCode, shown: string, cause?: unknown): void {
    const message = cause instanceof Error ? `${shown} ${cause.message}` : shown;
    this.#failure = shown;
    // A damaged link mustn't keep the reader from an ordinary run.
    if (code === 'replay') this.#link.spend();
    this.#events.hold(() => {
      this.#lifecycle.send('fail');
      // A second failure changes the words and not the state.
      this.#updateNow();
      this.#events.emit('game-error', { code, message });
    });
  }

  #host(): Host {
    return {
      ...this.elementHost(),
      element: this,
      tag: this.#game.tag,
      modes: this.#modes,
      setting: (name) => (name === 'mode' ? this.#ownMode : this.setting(name)),
      lifecycle: this.#lifecycle,
      events: this.#events,
      hasFocus: () => this.#focus.isInside,
      setScore: (score) => this.#setScore(score),
      fail: (code, shown, cause) => this.#fail(code, shown, cause),
      play: () => this.#play(),
      updatePoster: () => this.#updateNow(),
      note: (topic, content) => {
        this.#notes[topic] = content;
        this.requestUpdate();
      },
      words: this.language,
      refresh: () => this.#loader.cabinet?.refresh(),
      link: () => this.#link.text,
      ranking: () => import('../scores/ranking.js').then(({ rankingOf }) => rankingOf(this.#host()), ignore),
    };
  }
}

/** Listeners get this game's own options and figures. As methods, these can be overridden, which properties could not. */
// eslint-disable-next-line @typescript-eslint/no-unused-vars -- it must repeat the class's parameters
export interface GameElement<Snapshot, Tag> {
  addEventListener<Type extends keyof GameEventMap>(
    type: Type,
    listener: (this: HTMLElement, event: GameEventMap<Tag>[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: HTMLElement, event: HTMLElementEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof GameEventMap>(
    type: Type,
    listener: (this: HTMLElement, event: GameEventMap<Tag>[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (this: HTMLElement, event: HTMLElementEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void;
}
