export const POLL_MS = 5000;
const LONGEST_PAUSE_MS = 60_000;
/** A timer that is set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Longer after each failure in a row, and a little uneven, so that readers don't all return to a server at once. */
export function pauseAfter(failures: number, retryAfterMs = 0): number {
  if (!failures) return POLL_MS;
  const pause = Math.min(POLL_MS * 2 ** failures, LONGEST_PAUSE_MS) * (1 - Math.random() / 4);
  return Math.max(pause, retryAfterMs);
}

/** Calls `poll` when it is due. While `mayPoll` says no, that call waits. */
export class Poller {
  readonly #poll: () => void;
  readonly #mayPoll: () => boolean;
  #dueAt = Infinity;
  /** However the clock is set meanwhile, no wait is longer than this. */
  #pauseMs = Infinity;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(poll: () => void, mayPoll: () => boolean) {
    this.#poll = poll;
    this.#mayPoll = mayPoll;
  }

  /** Takes the place of the call that was planned. */
  plan(pauseMs: number): void {
    this.#pauseMs = pauseMs;
    this.#dueAt = Date.now() + pauseMs;
    this.#wait(pauseMs);
  }

  cancel(): void {
    this.plan(Infinity);
  }

  /** Call it when `mayPoll` may have changed, or a device may have slept, which stops its timers. */
  resume(): void {
    this.#wait(Math.min(this.#dueAt - Date.now(), this.#pauseMs));
  }

  #wait(ms: number): void {
    clearTimeout(this.#timer);
    if (ms === Infinity || !this.#mayPoll()) return;
    if (ms > 0) {
      this.#timer = setTimeout(() => this.#wait(0), Math.min(ms, LONGEST_TIMER_MS));
    } else {
      this.#dueAt = this.#pauseMs = Infinity;
      this.#poll();
    }
  }
}
