import { Run } from '../core/run.js';
import { FULL_SPEED } from './comforts.js';
import type { CabinetParts, Deck } from './deck.js';
import { type Plan, planRun, type Stakes } from './plan.js';
import type { Replays } from './replays.js';
import type { Player } from './session.js';

/** Turns Play into a run or a replay, and waits for the score server where that has a say. */
export class Starter {
  readonly #parts: CabinetParts;
  readonly #deck: Deck;
  readonly #replays: Replays;
  readonly #atomically: (change: () => void) => void;
  /** Set while the score server is asked. Calling it lets whoever is waiting go on. */
  #endWait?: () => void;

  constructor(parts: CabinetParts, deck: Deck, replays: Replays, atomically: (change: () => void) => void) {
    this.#parts = parts;
    this.#deck = deck;
    this.#replays = replays;
    this.#atomically = atomically;
  }

  /** Returns a promise only if there is a wait. */
  start(seed: string | null | undefined, takeFocus: boolean): Promise<void> | undefined {
    const { host, cartridge, preferences } = this.#parts;
    this.#deck.settle();
    this.#deck.keepRestartedScore();
    this.#deck.leaveEnding();
    this.callOff();
    host.setScore(0);
    const plan = planRun(host, cartridge.rules, preferences, seed);
    if (plan instanceof Promise) return this.#waitFor(plan, takeFocus);
    this.#carryOut(plan, takeFocus);
    return undefined;
  }

  callOff(): void {
    this.#endWait?.();
    this.#endWait = undefined;
  }

  /** The last picture stays meanwhile, since the poster would only flash by. */
  #waitFor(coming: Promise<Plan>, takeFocus: boolean): Promise<void> {
    const { host, presenter } = this.#parts;
    const deck = this.#deck;
    if (deck.isDemo) deck.clear();
    else deck.abandon();
    host.lifecycle.send('load');
    if (takeFocus && deck.session) presenter.view.focusField();
    return new Promise((endWait) => {
      this.#endWait = endWait;
      void coming.then((plan) => {
        if (this.#endWait !== endWait) return;
        this.callOff();
        this.#atomically(() => this.#carryOut(plan, false));
      });
    });
  }

  #carryOut(plan: Plan, takeFocus: boolean): void {
    const { host, cartridge } = this.#parts;
    const { startsPaused } = host.lifecycle;
    if ('watch' in plan) {
      this.#replays.watch(plan.watch, takeFocus, plan.isForeign);
    } else {
      const run = new Run(cartridge.rules, plan.seed, plan.options);
      this.#deck.begin(run, this.#person(run, plan), takeFocus);
    }
    if (startsPaused) this.#deck.pause();
  }

  #person(run: Run, stakes: Stakes): Player {
    const { host, say, preferences, presenter } = this.#parts;
    const { controls } = presenter;
    const { html, render } = host.lit;
    const isSlowed = preferences.comforts.gameSpeed < FULL_SPEED;
    return {
      kind: 'person',
      stakes,
      isSlowed,
      best: preferences.topTen(run.options, isSlowed).best,
      controls,
      kit: { html, render, say, send: (input) => controls.send(input) },
    };
  }
}
