import type { LitElement, ReactiveController } from 'lit';
import { releaseGamepad } from './poster-gamepad.js';

/** Knows whether a game has the focus, and keeps it in the game when the poster comes back. */
export class Focus implements ReactiveController {
  readonly #element: LitElement;

  constructor(element: LitElement) {
    this.#element = element;
    element.addController(this);
  }

  get isInside(): boolean {
    return this.#element.contains((this.#element.getRootNode() as Document).activeElement ?? null);
  }

  moveToPlayButton(): void {
    this.#element.renderRoot.querySelector<HTMLElement>('[part=play]')?.focus({ preventScroll: true });
  }

  hostDisconnected(): void {
    queueMicrotask(releaseGamepad);
  }
}
