import type { Cartridge } from '../contract/cartridge.js';
import type { Host } from '../contract/host.js';
import type { PosterPage, Runner } from '../contract/runner.js';
import { ReplayError } from '../core/replay-error.js';
import type { Actions } from './actions.js';
import { type CabinetParts, Deck } from './deck.js';
import { Demos } from './demos.js';
import type { Plan } from './plan.js';
import { Preferences } from './preferences.js';
import { Presenter } from './presenter.js';
import { Replays } from './replays.js';
import { Starter } from './starter.js';
import type { MenuLoader } from './view/model.js';
import { Vocabulary } from './words.js';

/** Runs any cartridge in one element. It passes each request to the part whose job that is, as one whole change. */
export class Cabinet implements Runner {
  readonly #parts: CabinetParts;
  readonly #deck: Deck;
  readonly #demos: Demos;
  readonly #replays: Replays;
  readonly #starter: Starter;

  constructor(host: Host, mode: string, cartridge: Cartridge, loadMenus: MenuLoader) {
    const preferences = new Preferences(host, cartridge);
    const vocabulary = new Vocabulary(host, cartridge.words, preferences);
    const actions = this.#actions(host);
    const presenter = new Presenter({ host, cartridge, vocabulary, preferences, actions, loadMenus });
    const parts = { host, mode, cartridge, say: vocabulary.say, preferences, presenter };
    this.#parts = parts;
    this.#deck = new Deck(parts);
    this.#demos = new Demos(parts, this.#deck);
    this.#replays = new Replays(parts, this.#deck);
    this.#starter = new Starter(parts, this.#deck, this.#replays, (change) => this.#atomically(change));
  }

  get isDemo(): boolean {
    return this.#deck.isDemo;
  }

  get coversPoster(): boolean {
    return !!this.#deck.session && !this.isDemo;
  }

  get holdsPausedRun(): boolean {
    return this.coversPoster && !!this.#deck.session?.paused;
  }

  start(seed: string | null | undefined, takeFocus: boolean): Promise<void> | undefined {
    let begun: Promise<void> | undefined;
    this.#atomically(() => (begun = this.#starter.start(seed, takeFocus)));
    return begun;
  }

  /** Takes over a run that the cabinet of another mode has planned. */
  carryOut(plan: Plan): void {
    this.#atomically(() => this.#starter.carryOut(plan, false));
  }

  startDemo(): void {
    this.#atomically(() => this.#demos.loadNext());
  }

  pause(): void {
    this.#atomically(() => this.#deck.pause());
  }

  interrupt(): void {
    this.#atomically(() => this.#deck.interrupt());
  }

  resume(): void {
    this.#atomically(() => this.#deck.resume());
  }

  end(): void {
    this.#atomically(() => this.#deck.end());
  }

  settle(): void {
    this.#deck.settle();
  }

  clear(): void {
    this.#starter.callOff();
    this.#deck.clear();
    this.refresh();
  }

  refresh(): void {
    const { host, presenter } = this.#parts;
    host.events.hold(() => {
      this.#demos.updateTurn();
      const { session, ended, isDemo } = this.#deck;
      const isRunning = isDemo ? this.#demos.hasTurn : !!session?.needsFrames;
      presenter.present(session, ended?.ending ?? null, isRunning);
    });
  }

  snapshot(): object | null {
    const run = this.#deck.lastRun;
    return run && run.rules.snapshot(run.state);
  }

  openPage(page: PosterPage): void {
    this.#parts.presenter.view.pages.open(page);
  }

  async submit(written: string | undefined): Promise<void> {
    const { host, preferences } = this.#parts;
    const { ending, session } = this.#deck.ended ?? {};
    const name = typeof written === 'string' ? written : undefined;
    if (name) ending?.topTen.rename(ending.entry, name);
    this.refresh();
    // At once where it can be, since the page may go on to `start()` without waiting.
    const ranking = session?.stakes.ranking ?? (host.setting('server') ? await host.ranking() : undefined);
    await ranking?.runs.submit(name, preferences.lastName);
  }

  dispose(): void {
    this.clear();
    this.#parts.presenter.dispose();
  }

  /** The page hears of a change only once it is whole. */
  #atomically(change: () => unknown): void {
    this.#parts.host.events.hold(() => {
      try {
        change();
        this.refresh();
      } catch (error) {
        this.#fail(error);
      }
    });
  }

  #fail(error: unknown): void {
    const { host, say } = this.#parts;
    if (error instanceof ReplayError) host.fail('replay', error.message);
    else host.fail('crash', say('crashed'), error);
    this.clear();
  }

  /** Not as one change, so that the page hears of each tick as it happens. */
  #advance(seconds: number): void {
    const { session } = this.#deck;
    try {
      this.#deck.advance(seconds);
    } catch (error) {
      return this.#atomically(() => this.#fail(error));
    }
    if (!session || session !== this.#deck.session) return;
    if (session.finaleIsOver && !session.finished)
      this.#atomically(() => (this.isDemo ? this.#demos.loadNext() : this.#deck.finish()));
    // A seek during a pause has arrived.
    else if (!session.needsFrames) this.refresh();
  }

  #actions(host: Host): Actions {
    return {
      refresh: () => this.refresh(),
      advance: (seconds) => this.#advance(seconds),
      interrupt: () => this.interrupt(),
      pageHidden: (isHidden) => this.#deck.lodgeScore(isHidden),
      pause: () => this.pause(),
      resume: () => this.resume(),
      end: () => this.end(),
      play: () => host.play(),
      restart: () => {
        if (this.#deck.session) this.#deck.session.isRestarted = true;
        host.play();
      },
      toPoster: () => host.element.reset(),
      watchReplay: () => this.#atomically(() => this.#replays.watchAgain()),
      leaveReplay: () => this.#atomically(() => this.#replays.leave()),
      seek: (tick) => this.#atomically(() => this.#replays.seek(tick)),
      nextSpeed: () => this.#atomically(() => this.#replays.nextSpeed()),
      toggleMute: () => this.#atomically(() => this.#parts.preferences.toggleMute()),
      bringIntoView: () => this.#parts.presenter.visibility.bringIntoView(),
      wakeSound: () => this.#parts.presenter.wakeSound(),
    };
  }
}
