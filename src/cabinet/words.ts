import type { Host } from '../contract/host.js';
import type { OwnArt } from '../contract/own-art.js';
import type { GameWords, Say } from '../contract/words.js';
import { cabinet, results } from '../strings/en.js';
import { sayFrom } from '../strings/say.js';
import type { Preferences } from './preferences.js';

interface WithLayout {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

const ARROWS: Record<string, string | undefined> = {
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
};
const NAMED_KEYS = ['Space', 'Enter', 'Escape'];

/** The words of one cabinet. Keys count by position, so `{KeyW}` in a text is whatever the player has in that place. */
export class Vocabulary {
  readonly say: Say;
  readonly #english: Record<string, string | undefined>;
  readonly #preferences: Preferences;
  #layout?: ReadonlyMap<string, string>;

  constructor(host: Host, game: GameWords, preferences: Preferences, own: OwnArt) {
    this.#preferences = preferences;
    this.#english = { ...cabinet, ...results, ...game };
    this.say = sayFrom(
      (key) => own.names?.[key] ?? host.word(key),
      this.#english,
      (name) => (/^(Key[A-Z]|Arrow[A-Z]\w+|Space)$/.test(name) ? this.keyName(name) : undefined),
    );
    (navigator as WithLayout).keyboard?.getLayoutMap?.().then(
      (layout) => {
        this.#layout = layout;
        host.refresh();
      },
      // Most browsers don't tell, nor any in a frame from another origin.
      () => {},
    );
  }

  /** Adds English words that came later. A game's own still win. */
  learn(words: Record<string, string>): void {
    for (const [key, text] of Object.entries(words)) this.#english[key] ??= text;
  }

  /** What is printed on the key that the player presses for one of the game's own codes. */
  keyName(own: string): string {
    return this.capOf(this.#preferences.keys.keyFor(own));
  }

  capOf(code: string): string {
    if (NAMED_KEYS.includes(code)) return this.say(`key${code}`);
    const spelledOut = code.replace(/^(Key|Digit)/, '').replace(/(?<=[a-z])[A-Z\d]/g, ' $&');
    return ARROWS[code] ?? this.#layout?.get(code)?.toUpperCase() ?? spelledOut;
  }
}
