import type { LitElement, ReactiveController } from 'lit';
import { connectedPads } from '../dom/gamepads.js';

/** Knows whether a game has the focus, keeps it in the game when the poster comes back, and lends the poster a gamepad. */
export class Focus implements ReactiveController {
  readonly #element: LitElement;

  constructor(element: LitElement) {
    this.#element = element;
    element.addController(this);
    element.addEventListener('focusin', this);
  }

  get isInside(): boolean {
    return this.#element.contains((this.#element.getRootNode() as Document).activeElement ?? null);
  }

  moveToPlayButton(): void {
    this.#element.renderRoot.querySelector<HTMLElement>('[part=play]')?.focus({ preventScroll: true });
    this.handleEvent();
  }

  hostConnected(): void {
    addEventListener('gamepadconnected', this);
  }

  hostDisconnected(): void {
    removeEventListener('gamepadconnected', this);
  }

  handleEvent(): void {
    if (!this.isInside || !connectedPads().length) return;
    import('../cabinet/controls/poster-gamepad.js').then(
      ({ watchGamepad }) => watchGamepad(this.#element.renderRoot as ShadowRoot),
      // Every other device still works.
      () => {},
    );
  }
}
