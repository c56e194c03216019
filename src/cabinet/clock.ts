import { TICKS_PER_SECOND } from '../core/rules.js';

/** A longer gap is a stall, and counts as one tick: the player saw nothing of it. */
const STALL_SECONDS = 0.125;

/** Calls back once a frame while it runs, with the seconds that the game should advance. */
export class Clock {
  readonly #onFrame: (seconds: number) => void;
  #window: Window = window;
  #request = 0;
  #lastMs: number | null = null;

  constructor(onFrame: (seconds: number) => void) {
    this.#onFrame = onFrame;
  }

  /** Stops, and takes its frames from another window from now on. */
  moveTo(ownWindow: Window): void {
    this.running = false;
    this.#window = ownWindow;
  }

  set running(running: boolean) {
    if (running === (this.#request !== 0)) return;
    this.#window.cancelAnimationFrame(this.#request);
    this.#request = running ? this.#window.requestAnimationFrame(this.#frame) : 0;
    this.#lastMs = null;
  }

  readonly #frame = (nowMs: number): void => {
    const seconds = Math.max(0, nowMs - (this.#lastMs ?? nowMs)) / 1000;
    this.#lastMs = nowMs;
    this.#request = this.#window.requestAnimationFrame(this.#frame);
    this.#onFrame(seconds > STALL_SECONDS ? 1 / TICKS_PER_SECOND : seconds);
  };
}
