import type { Device } from '../../contract/controls.js';
import type { Host } from '../../contract/host.js';
import { connectedPads } from '../../dom/gamepads.js';
import type { Comforts } from '../comforts.js';
import type { ViewParts } from '../view/model.js';
import type { View } from '../view/view.js';
import type { Visibility } from '../visibility.js';
import type { DeviceContext, Mode } from './device-context.js';
import { Fingers } from './fingers.js';
import { GamepadLoader } from './gamepad-loader.js';
import { InputBuffer } from './input-buffer.js';
import { listenToKeyboard } from './keyboard.js';
import { keepOwnGestures } from './own-gestures.js';
import { guardClicks } from './stray-clicks.js';
import { listenToTouch, showHeldButtons } from './touch.js';

/** Keyboard, touch and gamepad, as one input a tick. */
export class Controls {
  /** The one last used, which hints and help speak of. */
  device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
  /** Only in a game that is played by drags and taps. */
  readonly fingers?: Fingers;
  readonly #host: Host;
  readonly #input: InputBuffer;
  readonly #gamepads: GamepadLoader;
  readonly #view: View;
  #mode: Mode = 'off';
  #vibrates = false;

  constructor(
    { host, cartridge, preferences, actions }: ViewParts,
    view: View,
    visibility: Visibility,
    signal: AbortSignal,
  ) {
    const scheme = cartridge.controls;
    const input = new InputBuffer(scheme, (held) => showHeldButtons(view.container, held));
    const used = (device: Device): void => {
      actions.wakeSound();
      if (device === this.device) return;
      this.device = device;
      actions.refresh();
    };
    const context: DeviceContext = {
      scheme,
      input,
      view,
      visibility,
      preferences,
      actions,
      signal,
      used,
      strays: view.strays,
      mode: () => this.#mode,
    };
    this.#host = host;
    this.#input = input;
    this.#view = view;
    this.#gamepads = new GamepadLoader(context);
    if (cartridge.pointing) this.fingers = new Fingers(view.field, signal, () => this.#mode === 'game');
    listenToKeyboard(context);
    listenToTouch(context);
    guardClicks(context);
    keepOwnGestures(context);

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

  get mode(): Mode {
    return this.#mode;
  }

  set mode(mode: Mode) {
    if (mode !== this.#mode) this.releaseAll();
    if (mode === 'off') this.#gamepads.forget();
    // Never behind the poster, since such a listener makes every scroll wait for it.
    if (mode === 'off') this.#view.container.removeEventListener('touchmove', this.#holdPageStill);
    else this.#view.container.addEventListener('touchmove', this.#holdPageStill, { passive: false });
    this.#mode = mode;
  }

  set comforts({ switches, vibration }: Comforts) {
    this.#input.switches = switches;
    this.#vibrates = vibration;
  }

  get hasPress(): boolean {
    return this.#input.hasPress || !!this.fingers?.all.length;
  }

  /** A menu needs frames only to hear a gamepad. */
  get awaitsGamepad(): boolean {
    const { hasFocus, element } = this.#host;
    return (
      this.#mode === 'menu' && hasFocus() && element.ownerDocument.hasFocus() && connectedPads().length > 0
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

  vibrate(ms: number | undefined): void {
    // Safari has no way to.
    if (ms && this.#vibrates && 'vibrate' in navigator) navigator.vibrate(ms);
  }

  releaseAll(): void {
    this.#input.releaseAll();
    this.fingers?.clear();
  }

  /**
   * Chromium starts a fling even where `touch-action` lets nothing scroll, and spends the next tap on stopping it. And a
   * swipe that was meant for the run would scroll its ending away.
   */
  readonly #holdPageStill = (event: TouchEvent): void => {
    const isTheGames = this.#mode === 'game' || (this.#view.showsEnding && this.#view.strays.lastWasStray);
    // A thumb that trembles on Pause must still press it.
    if (isTheGames && event.cancelable && !(event.target as Element).closest('.lasting'))
      event.preventDefault();
  };
}
