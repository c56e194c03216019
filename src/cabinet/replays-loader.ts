import type { CabinetParts, Deck } from './deck.js';
import type { Replays } from './replays/replays.js';

/** Fetches the code that reads replays when one is first needed, and holds it. */
export class ReplaysLoader {
  loaded?: Replays;
  /** Gives undefined if its file can't be had. */
  readonly load: () => Promise<Replays | undefined>;

  constructor(parts: CabinetParts, deck: Deck) {
    this.load = () =>
      import('./replays/replays.js').then(
        (file) => (this.loaded ??= new file.Replays(parts, deck)),
        () => undefined,
      );
  }
}
