import type { LitElement, ReactiveController } from 'lit';

/** Knows whether an element is in view, or soon will be. */
export class NearView implements ReactiveController {
  isNear = false;
  readonly #element: Element;
  readonly #onChange: () => void;
  #observer?: IntersectionObserver;

  constructor(element: LitElement, onChange: () => void) {
    this.#element = element;
    this.#onChange = onChange;
    element.addController(this);
  }

  hostConnected(): void {
    this.#observer ??= new IntersectionObserver(
      (entries) => {
        this.isNear = !!entries.at(-1)?.isIntersecting;
        this.#onChange();
      },
      { rootMargin: '300px' },
    );
    this.#observer.observe(this.#element);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.isNear = false;
  }
}
