import type { Runner } from '../contract/runner.js';
import { modeOf } from '../core/modes.js';
import type { Run } from '../core/run.js';
import type { CabinetParts, Deck } from './deck.js';
import { planRun } from './plan.js';
import type { ReplaysLoader } from './replays-loader.js';
import type { Player } from './session.js';
import type { Plan, Stakes } from './stakes.js';

/** The cabinet of another mode. */
type Successor = Runner & { carryOut(plan: Plan): void };

/** Turns Play into a run or a replay, and waits for the host's pictures, and for the score server where that has a say. */
export class Starter {
  readonly #parts: CabinetParts;
  readonly #deck: Deck;
  readonly #replays: ReplaysLoader;
  readonly #atomically: (change: () => void) => void;
  /** The score server's answer or a file, while it is on its way. */
  #awaited?: Promise<unknown>;
  /** Lets whoever is waiting for that go on. */
  #endWait?: () => void;

  constructor(
    parts: CabinetParts,
    deck: Deck,
    replays: ReplaysLoader,
    atomically: (change: () => void) => void,
  ) {
    this.#parts = parts;
    this.#deck = deck;
    this.#replays = replays;
    this.#atomically = atomically;
  }

  /** Returns a promise only if there is a wait. */
  start(seed: string | null | undefined, takeFocus: boolean): Promise<void> | undefined {
    const { host, mode, presenter } = this.#parts;
    this.#deck.settle();
    this.#deck.keepRestartedScore();
    this.#deck.leaveEnding();
    this.callOff();
    host.setScore(0);
    const pictures = presenter.lookForPictures();
    if (pictures) return this.#waitFor(pictures, takeFocus, () => this.start(seed, false));
    const replays = this.#replays.loaded;
    if (!replays && (host.setting('replay') || host.setting('challenge') || host.link()))
      return this.#waitFor(this.#replays.load(), takeFocus, (arrived) =>
        arrived ? this.start(seed, false) : this.#failToLoad(),
      );
    // A named board may be of any mode, and the present one is the best guess.
    const wanted = replays?.modeFor(seed) ?? (host.isSet('board') ? mode : String(host.setting('mode')));
    if (wanted !== mode) return this.#handOver(wanted, (next) => next.start(seed, false));
    const getReady = (): boolean => this.#awaited === plan && this.#reserveStage();
    const plan: Plan | Promise<Plan> = replays?.plan(seed) ?? planRun(this.#parts, seed, getReady);
    if (plan instanceof Promise)
      return this.#waitFor(plan, takeFocus, (decided) => this.carryOut(decided, false));
    return this.carryOut(plan, takeFocus);
  }

  /** Returns a promise only if the plan is of another mode, whose files must come first. */
  carryOut(plan: Plan, takeFocus: boolean): Promise<void> | undefined {
    const { host, mode, newRun, presenter } = this.#parts;
    const { startsPaused } = host.lifecycle;
    // For a plan that another cabinet made, whose pictures are at hand already.
    void presenter.lookForPictures();
    if ('watch' in plan) {
      this.#replays.loaded?.watch(plan.watch, takeFocus, plan.isForeign);
    } else if ('mode' in plan) {
      return this.#handOver(plan.mode, (next) => next.start(null, false));
    } else if (host.setting('rankedOnly') && !plan.pass) {
      if (!plan.ranking) return this.#failToLoad();
      host.element.reset();
      return void plan.ranking.settle(plan);
    } else {
      const wanted = modeOf(plan.options);
      if (wanted !== mode) return this.#handOver(wanted, (next) => next.carryOut(plan));
      const run = newRun(plan.seed, plan.options);
      this.#deck.begin(run, this.#person(run, plan), takeFocus);
      if (this.#deck.session) plan.ranking?.settle(plan);
    }
    if (startsPaused) this.#deck.pause();
    return undefined;
  }

  callOff(): void {
    this.#endWait?.();
    this.#endWait = this.#awaited = undefined;
  }

  #failToLoad(): undefined {
    const { host, say } = this.#parts;
    this.#deck.clear();
    host.fail('load', say('loadFailed'));
  }

  /** Opening a run may cost a try, so WebGL must be had first. */
  #reserveStage(): boolean {
    const { host, say, presenter } = this.#parts;
    if (presenter.display.reserve()) return true;
    this.#atomically(() => {
      this.callOff();
      this.#deck.clear();
      host.fail('webgl', say('noWebGl'));
    });
    return false;
  }

  /** The last picture stays meanwhile, since the poster would only flash by. */
  #waitFor<Awaited>(
    coming: Promise<Awaited>,
    takeFocus: boolean,
    goOn: (arrived: Awaited) => Promise<void> | undefined,
  ): Promise<void> {
    const { host, presenter } = this.#parts;
    const deck = this.#deck;
    if (deck.isDemo) deck.clear();
    else deck.abandon();
    host.lifecycle.send('load');
    if (takeFocus && deck.session) presenter.view.focusField();
    return new Promise((endWait) => {
      this.#awaited = coming;
      this.#endWait = endWait;
      void coming.then((arrived) => {
        if (this.#endWait !== endWait) return;
        let nextWait: Promise<void> | undefined;
        this.#endWait = this.#awaited = undefined;
        this.#atomically(() => (nextWait = goOn(arrived)));
        endWait(nextWait);
      });
    });
  }

  async #handOver(mode: string, use: (next: Successor) => Promise<void> | void): Promise<void> {
    const { host } = this.#parts;
    let begun: Promise<void> | void = undefined;
    const hadFocus = host.hasFocus();
    const switching = host.modes.switchTo(mode, (next) => (begun = use(next as Successor)));
    host.lifecycle.send('load');
    host.updatePoster();
    if (hadFocus) host.root.querySelector<HTMLElement>('[part=play]')?.focus({ preventScroll: true });
    await switching;
    await begun;
  }

  #person(run: Run, stakes: Stakes): Player {
    const { host, say, own, preferences, presenter } = this.#parts;
    const { controls } = presenter;
    const { html, render } = host.lit;
    const { isSlowed } = preferences;
    return {
      kind: 'person',
      stakes,
      isSlowed,
      best: host.setting('kiosk') ? 0 : preferences.topTen(run.options, isSlowed).best,
      controls,
      kit: { html, render, say, own, send: (input) => controls.send(input) },
    };
  }
}
