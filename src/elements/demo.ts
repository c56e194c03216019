import type { Runner } from '../contract/runner.js';
import type { GameState } from '../core/lifecycle.js';
import type { CabinetLoader } from './cabinet-loader.js';
import type { NearView } from './near-view.js';

interface DemoElement {
  readonly demo?: boolean | null;
  readonly state: GameState;
}

/** Starts and stops a game's demo, as its `demo` attribute asks. */
export class Demo {
  /** Someone has played or reset the game, so no demo comes until the attribute is set afresh. */
  isSpent = false;
  readonly #element: DemoElement;
  readonly #nearView: NearView;
  readonly #loader: CabinetLoader;
  readonly #stop: () => void;

  constructor(element: DemoElement, nearView: NearView, loader: CabinetLoader, stop: () => void) {
    this.#stop = stop;
    this.#element = element;
    this.#nearView = nearView;
    this.#loader = loader;
  }

  follow(): void {
    const { cabinet, isLoading } = this.#loader;
    if (!this.#element.demo) {
      if (cabinet?.isDemo) this.#stop();
      this.isSpent = false;
    }
    if (!this.#isWanted() || isLoading || cabinet?.isDemo) return;
    const begin = (arrived: Runner): unknown => this.#isWanted() && arrived.startDemo();
    if (cabinet) begin(cabinet);
    else void this.#loader.load(begin);
  }

  #isWanted(): boolean {
    const { demo, state } = this.#element;
    const isDue = !!demo && !this.isSpent && this.#nearView.isNear && state === 'idle';
    return isDue && !matchMedia('(prefers-reduced-motion)').matches;
  }
}
