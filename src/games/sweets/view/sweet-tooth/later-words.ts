import type { Say } from '../../../../contract/words.js';
import { laterWords } from '../../words/sweet-tooth/en-later.js';

/** A translation or the host has every word from the start. In English, these come with this file. */
export function sayLater(say: Say, word: string): string {
  const text = say(word);
  const found = text === word && word in laterWords ? laterWords[word as keyof typeof laterWords] : text;
  // The safe sweet, which a host may have renamed.
  return found.replace('{sweet}', () => say('iceCream'));
}
