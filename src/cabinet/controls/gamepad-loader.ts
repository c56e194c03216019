import { connectedPads } from '../../dom/gamepads.js';
import type { DeviceContext } from './device-context.js';
import type { Gamepads } from './gamepad.js';

/** Stands in for the reader of gamepads, whose file is fetched only where there is one. */
export class GamepadLoader {
  readonly #context: DeviceContext;
  #gamepads?: Gamepads;
  #isAsked = false;
  /** A browser shows a pad only once it is pressed, and that press should count. */
  #sawNoPad = false;

  constructor(context: DeviceContext) {
    this.#context = context;
    this.#load();
  }

  forget(): void {
    this.#sawNoPad = false;
    this.#gamepads?.forget();
  }

  poll(): void {
    this.#load();
    this.#sawNoPad ||= !this.#isAsked;
    this.#gamepads?.poll();
  }

  #load(): void {
    if (this.#isAsked || !connectedPads().length) return;
    this.#isAsked = true;
    import('./gamepad.js').then(
      ({ Gamepads }) => (this.#gamepads = new Gamepads(this.#context, this.#sawNoPad)),
      // Every other device still works.
      () => {},
    );
  }
}
