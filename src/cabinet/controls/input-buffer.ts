import type { ControlScheme } from '../../contract/controls.js';

const MAX_WAITING_PRESSES = 4;

/** Turns presses and releases from any device into one integer a tick. */
export class InputBuffer {
  readonly #mode: ControlScheme['mode'];
  /** By what holds it: a key, a finger or a gamepad's control. */
  readonly #held = new Map<string, number>();
  readonly #pressed: number[] = [];

  constructor(mode: ControlScheme['mode']) {
    this.#mode = mode;
  }

  press(source: string, input: number): void {
    if (this.#held.get(source) === input) return;
    this.#held.set(source, input);
    this.tap(input);
  }

  /** Counts for one tick, however short it was. */
  tap(input: number): void {
    if (this.#mode === 'hold' || this.#pressed.length < MAX_WAITING_PRESSES) this.#pressed.push(input);
  }

  release(source: string): void {
    this.#held.delete(source);
  }

  releaseAll(): void {
    this.#held.clear();
    this.#pressed.length = 0;
  }

  read(): number {
    if (this.#mode === 'press') return this.#pressed.shift() ?? 0;
    let input = 0;
    for (const bits of this.#held.values()) input |= bits;
    while (this.#pressed.length) input |= this.#pressed.pop() ?? 0;
    return input;
  }
}
