import type { Cartridge } from '../contract/cartridge.js';
import type { Host } from '../contract/host.js';
import type { PosterPage, Runner } from '../contract/runner.js';
import type { Options } from '../core/options.js';
import { Run } from '../core/run.js';
import type { Actions, Studio } from './actions.js';
import { type CabinetParts, Deck } from './deck.js';
import type { Demos } from './demos.js';
import type { Ending } from './ending.js';
import { Floor } from './floor.js';
import { Preferences } from './preferences.js';
import { Presenter } from './presenter.js';
import { ReplaysLoader } from './replays-loader.js';
import { Session } from './session.js';
import type { Plan } from './stakes.js';
import { Starter } from './starter.js';
import { Vocabulary } from './words.js';

const floor = new Floor();

/** Runs any cartridge in one element. It passes each request to the part whose job that is, as one whole change. */
export class Cabinet implements Runner {
  readonly #parts: CabinetParts;
  readonly #deck: Deck;
  #demos?: Demos;
  readonly #replays: ReplaysLoader;
  readonly #starter: Starter;

  constructor(host: Host, mode: string, cartridge: Cartridge) {
    const preferences = new Preferences(host, cartridge);
    const own = {};
    const vocabulary = new Vocabulary(host, cartridge.words, preferences, own);
    const actions = this.#actions(host);
    const viewParts = { host, cartridge, vocabulary, preferences, actions, own };
    const presenter = new Presenter(viewParts);
    const newRun = (seed: string, options: Options): Run => new Run(cartridge.rules, seed, options);
    const parts = { ...viewParts, mode, say: vocabulary.say, presenter, newRun };
    this.#parts = parts;
    this.#deck = new Deck(parts);
    this.#replays = new ReplaysLoader(parts, this.#deck);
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

  startDemo(isWanted: () => boolean): void {
    Promise.all([import('./demos.js'), this.#parts.presenter.lookForPictures()]).then(
      ([file]) => {
        if (!isWanted()) return;
        this.#demos ??= new file.Demos(this.#parts, this.#deck, floor);
        this.#atomically(() => this.#demos?.loadNext());
      },
      // The poster stays as it is.
      () => {},
    );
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
    this.#present();
  }

  /** For a change in the element, which changes nothing that is stored. */
  refresh(): void {
    const { host, preferences } = this.#parts;
    host.events.hold(() => preferences.shelf.recalling(() => this.#present()));
  }

  snapshot(): object | null {
    const run = this.#deck.lastRun;
    return run && run.rules.snapshot(run.state);
  }

  openPage(page: PosterPage): void {
    if (page === 'help') void this.#parts.presenter.lookForPictures();
    this.#parts.presenter.view.pages.open(page);
  }

  async submit(written: string | undefined): Promise<void> {
    const { host, preferences } = this.#parts;
    const { ending } = this.#deck;
    const name = typeof written === 'string' ? written : undefined;
    const renamed = name && ending && preferences.keepsNames && this.#rename(ending, name);
    // At once where it can be, since the page may go on to `start()` without waiting.
    const ranking =
      ending?.session.stakes.ranking ?? (host.setting('server') ? await host.ranking() : undefined);
    let sent: Promise<void> | undefined;
    await ranking?.withRuns((runs) => (sent = runs.submit(name, preferences.lastName)));
    await sent;
    await renamed;
  }

  dispose(): void {
    this.clear();
    this.#parts.presenter.dispose();
  }

  #present(): void {
    const { host, presenter } = this.#parts;
    host.events.hold(() => {
      floor.note(host, !!this.#deck.session && host.lifecycle.isIn('playing'));
      this.#demos?.updateTurn();
      const { session, ending, isDemo } = this.#deck;
      const isRunning = isDemo ? !!this.#demos?.hasTurn : !!session?.needsFrames;
      presenter.present(session, ending, isRunning);
    });
  }

  /** The page hears of a change only once it is whole. */
  #atomically(change: () => unknown): void {
    this.#parts.host.events.hold(() => {
      try {
        change();
        this.#present();
      } catch (error) {
        this.#fail(error);
      }
    });
  }

  #fail(error: unknown): void {
    const { host, say } = this.#parts;
    // It comes from another file, with a class of its own.
    if (error instanceof Error && error.name === 'ReplayError') {
      host.fail('replay', error.message);
    } else {
      // The event has only its message, and a game's maker needs the stack.
      console.error(error);
      host.fail('crash', say('crashed'), error);
    }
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
      this.#atomically(() => (this.isDemo ? this.#demos?.loadNext() : this.#deck.finish()));
    // A seek during a pause has arrived.
    else if (!session.needsFrames) this.#present();
  }

  #rename({ topTen, entry }: Ending, name: string): Promise<void> {
    return import('../scores/name.js').then(
      ({ fitName }) => this.#atomically(() => topTen.rename(entry, fitName(name))),
      // The run keeps the name that it had.
      () => {},
    );
  }

  async #watchAgain(): Promise<void> {
    const { ending } = this.#deck;
    const replays = this.#replays.loaded ?? (await this.#replays.load());
    if (ending !== this.#deck.ending) return;
    if (ending) ending.lacksFile = !replays;
    this.#atomically(() => replays?.watchAgain());
  }

  #studio(): Studio {
    const { cartridge, newRun, say, presenter } = this.#parts;
    const silent = { ...cartridge, soundtrack: undefined };
    return {
      newRun,
      display: presenter.display,
      silentSession: (run, player) => new Session(silent, run, player, say, presenter.speaker),
    };
  }

  #actions(host: Host): Actions {
    return {
      refresh: () => this.#present(),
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
      watchReplay: () => void this.#watchAgain(),
      leaveReplay: () => this.#atomically(() => this.#replays.loaded?.leave()),
      seek: (tick) => this.#atomically(() => this.#replays.loaded?.seek(tick)),
      nextSpeed: () => this.#atomically(() => this.#replays.loaded?.nextSpeed()),
      toggleMute: () => this.#atomically(() => this.#parts.preferences.toggleMute()),
      studio: () => this.#studio(),
      bringIntoView: () => this.#parts.presenter.visibility.bringIntoView(),
      wakeSound: () => this.#parts.presenter.wakeSound(),
    };
  }
}
