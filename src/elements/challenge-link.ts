import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Follows the end of the page's address, where a challenge link has its replay. */
export class ChallengeLink implements ReactiveController {
  readonly #onChange: () => void;
  #spent?: string;

  constructor(element: ReactiveControllerHost, onChange: () => void) {
    this.#onChange = onChange;
    element.addController(this);
  }

  /** Empty if there is none, or if it is spent. */
  get text(): string {
    const { hash } = location;
    return hash !== this.#spent && hash.includes('#challenge=') ? hash : '';
  }

  /** The reader is done with it, and the next Play is an ordinary run. */
  spend(): void {
    this.#spent = location.hash;
    this.#onChange();
  }

  hostConnected(): void {
    addEventListener('hashchange', this.#onChange);
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.#onChange);
  }
}
