import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** A page's address that ends in `#challenge=<replay>` arms the first element of that game. */
export class ChallengeLink implements ReactiveController {
  readonly #element: HTMLElement & ReactiveControllerHost;
  readonly #tag: string;
  #spent?: string;
  #shown?: string;

  constructor(element: HTMLElement & ReactiveControllerHost, tag: string) {
    this.#element = element;
    this.#tag = tag;
    element.addController(this);
  }

  get replay(): string | undefined {
    const [, replay, tag] = /#challenge=(([a-z\d-]+)\.[\w.-]*\w)/.exec(location.hash) ?? [];
    const isFirst = tag === this.#tag && (document.querySelector(tag) ?? this.#element) === this.#element;
    return isFirst && replay !== this.#spent ? replay : undefined;
  }

  /** The reader is done with it, and the next Play is an ordinary run. */
  spend(): void {
    this.#spent = this.replay ?? this.#spent;
  }

  hostConnected(): void {
    addEventListener('hashchange', this);
    queueMicrotask(() => this.handleEvent());
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this);
  }

  /** As any link to a part of a page does, it scrolls there. */
  handleEvent(): void {
    const { replay } = this;
    if (replay === this.#shown) return;
    this.#shown = replay;
    if (replay) this.#element.scrollIntoView({ block: 'center' });
    this.#element.requestUpdate();
  }
}
