import { mementoOf } from '../../core/memento.js';
import { type RunState, TICKS_PER_SECOND } from '../../core/rules.js';

/** Each is a quarter further on than the last, within these bounds. So two hours need about 60. */
const GAP_SHARE = 1 / 4;
const GAP_TICKS = { least: 2 * TICKS_PER_SECOND, most: 180 * TICKS_PER_SECOND };

interface Checkpoint {
  tick: number;
  restore: () => void;
}

/** Moments of a replay that its state can go back to, so that a seek needn't play it from the start. */
export class Checkpoints {
  readonly #state: RunState;
  readonly #kept: Checkpoint[] = [];
  #dueAt = 0;

  constructor(state: RunState) {
    this.#state = state;
  }

  /** Call it before each tick. A state that is more than plain data gets none. */
  keepIfDue(): void {
    const { tick, random } = this.#state;
    if (tick < this.#dueAt) return;
    this.#dueAt = tick + Math.min(Math.max(tick * GAP_SHARE, GAP_TICKS.least), GAP_TICKS.most);
    const restore = mementoOf(this.#state, [random, random.generator]);
    if (restore) this.#kept.push({ tick, restore });
  }

  lastBy(tick: number): Checkpoint | undefined {
    return this.#kept.findLast((checkpoint) => checkpoint.tick <= tick);
  }
}
