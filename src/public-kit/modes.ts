import type { Words } from '../contract/words.js';
import { LANGUAGES } from '../strings/languages.js';
import type { GameDefinition } from './definition.js';

/** The game as it is in one mode, with that mode's own poster and words. */
export function inMode(game: GameDefinition, mode: string): GameDefinition {
  const { poster = game.poster, words = {}, translations } = game.modes?.[mode] ?? {};
  // The game's translation of a word says something else than the mode's, so the mode's English is better.
  const wordsIn = (language: string): Words =>
    Object.fromEntries([
      ...Object.entries(game.translations?.[language] ?? {}).filter(([key]) => !(key in words)),
      ...Object.entries(translations?.[language] ?? {}),
    ]);
  return {
    ...game,
    poster,
    words: { ...game.words, ...words },
    translations: Object.fromEntries(LANGUAGES.map((language) => [language, wordsIn(language)])),
  };
}
