import type { ControlScheme } from '../../contract/controls.js';

const MAX_WAITING_PRESSES = 4;

/** Turns presses and releases from any device into one integer a tick. */
export class InputBuffer {
  /** A press switches on or off what would otherwise have to be held. */
  switches = false;
  readonly #scheme: ControlScheme;
  readonly #onSwitch: (switchedOn: number) => void;
  /** By what holds it: a key, a finger or a gamepad's control. */
  readonly #held = new Map<string, number>();
  readonly #pressed: number[] = [];
  #switchedOn = 0;

  constructor(scheme: ControlScheme, onSwitch: (switchedOn: number) => void) {
    this.#scheme = scheme;
    this.#onSwitch = onSwitch;
  }

  /** Whether something has been pressed that no tick has read yet. */
  get hasPress(): boolean {
    return this.#pressed.length > 0;
  }

  press(source: string, input: number): void {
    const before = this.#held.get(source);
    if (before === input) return;
    this.#held.set(source, input);
    this.tap(this.switches && this.#scheme.mode === 'hold' ? input & ~(before ?? 0) : input);
  }

  /** Counts for one tick, however short it was. */
  tap(input: number): void {
    if (this.#scheme.mode === 'hold' || this.#pressed.length < MAX_WAITING_PRESSES) this.#pressed.push(input);
    for (const opposites of this.#switchable()) {
      const pressed = opposites.find((bit) => input & bit);
      if (pressed) this.#switch((this.#switchedOn & ~bitsOf(opposites)) | (pressed & ~this.#switchedOn));
    }
  }

  release(source: string): void {
    this.#held.delete(source);
  }

  releaseAll(): void {
    this.#held.clear();
    this.#pressed.length = 0;
    if (this.#switchedOn) this.#switch(0);
  }

  read(): number {
    if (this.#scheme.mode === 'press') return this.#pressed.shift() ?? 0;
    let input = 0;
    for (const bits of this.#held.values()) input |= bits;
    while (this.#pressed.length) input |= this.#pressed.pop() ?? 0;
    return this.switches ? (input & ~bitsOf(this.#switchable().flat())) | this.#switchedOn : input;
  }

  #switchable(): NonNullable<ControlScheme['held']> {
    return (this.switches && this.#scheme.held) || [];
  }

  #switch(switchedOn: number): void {
    this.#switchedOn = switchedOn;
    this.#onSwitch(switchedOn);
  }
}

const bitsOf = (inputs: readonly number[]): number => inputs.reduce((sum, bit) => sum | bit, 0);
