import type { Host } from '../contract/host.js';

/** The cabinets of a page that a person is playing in. It is kept from the first run on, since a demo may come later. */
export class Floor {
  /** Set once the page has a demo. */
  onChange?: (changed: Host) => void;
  readonly #played = new Set<Host>();

  get isPlayed(): boolean {
    return this.#played.size > 0;
  }

  note(host: Host, isPlayed: boolean): void {
    if (isPlayed === this.#played.has(host)) return;
    if (isPlayed) this.#played.add(host);
    else this.#played.delete(host);
    this.onChange?.(host);
  }
}
