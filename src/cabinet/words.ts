import type { Host } from '../contract/host.js';
import type { GameWords, Say } from '../contract/words.js';
import { cabinet, scoreTable } from '../strings/en.js';
import { sayFrom } from '../strings/say.js';

interface WithLayout {
  keyboard?: { getLayoutMap?(): Promise<ReadonlyMap<string, string>> };
}

/** Keys count by position, so `{KeyW}` in a text is whatever the player's own keyboard has there. */
export function wordsOf(host: Host, game: GameWords): Say {
  let layout: ReadonlyMap<string, string> | undefined;
  (navigator as WithLayout).keyboard?.getLayoutMap?.().then(
    (known) => {
      layout = known;
      host.refresh();
    },
    // Most browsers don't tell, nor any in a frame from another origin.
    () => {},
  );
  const letterAt = (code: string): string | undefined =>
    /^Key[A-Z]$/.test(code) ? (layout?.get(code)?.toUpperCase() ?? code[3]) : undefined;
  return sayFrom(host.word, { ...cabinet, ...scoreTable, ...game }, letterAt);
}
