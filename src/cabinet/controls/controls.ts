import type { Host } from '../../contract/host.js';
import { connectedPads } from '../../dom/gamepads.js';
import type { Actions } from '../actions.js';
import type { View } from '../view/view.js';
import type { DeviceContext, Mode } from './device-context.js';
import { Gamepads } from './gamepad.js';
import { InputBuffer } from './input-buffer.js';
import { listenToKeyboard } from './keyboard.js';
import type { ControlScheme, Device } from '../../contract/controls.js';
import { listenToTouch } from './touch.js';

/** Keyboard, touch and gamepad, as one input a tick. */
export class Controls {
  /** The one last used, which hints and help speak of. */
  device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
  readonly #host: Host;
  readonly #input: InputBuffer;
  readonly #gamepads: Gamepads;
  #mode: Mode = 'off';

  constructor(host: Host, view: View, scheme: ControlScheme, actions: Actions, signal: AbortSignal) {
    const input = new InputBuffer(scheme.mode);
    const used = (device: Device): void => {
      actions.wakeSound();
      if (device === this.device) return;
      this.device = device;
      actions.refresh();
    };
    const context: DeviceContext = { scheme, input, view, actions, signal, used, mode: () => this.#mode };
    this.#host = host;
    this.#input = input;
    this.#gamepads = new Gamepads(context);
    listenToKeyboard(context);
    listenToTouch(context);

    const onFocusOut = ({ relatedTarget }: FocusEvent): void => {
      if (view.isRendering || host.root.contains(relatedTarget as Node | null)) return;
      this.#gamepads.forget();
      actions.interrupt();
    };
    view.container.addEventListener('focusout', onFocusOut, { signal });
    view.container.addEventListener('focusin', () => queueMicrotask(actions.refresh), { signal });
    for (const type of ['gamepadconnected', 'gamepaddisconnected'])
      addEventListener(type, actions.refresh, { signal });
  }

  set mode(mode: Mode) {
    if (mode !== this.#mode) this.releaseAll();
    if (mode === 'off') this.#gamepads.forget();
    this.#mode = mode;
  }

  /** A menu needs frames only to hear a gamepad. */
  get awaitsGamepad(): boolean {
    return (
      this.#mode === 'menu' && this.#host.hasFocus() && document.hasFocus() && connectedPads().length > 0
    );
  }

  poll(): void {
    if (this.#mode !== 'off') this.#gamepads.poll();
  }

  send(input: number): void {
    if (this.#mode === 'game') this.#input.tap(input);
  }

  read(): number {
    return this.#input.read();
  }

  releaseAll(): void {
    this.#input.releaseAll();
  }
}
