import type { Say, Words } from '../../contract/words.js';
import { words as ar } from '../../strings/menus/ar.js';
import { words as de } from '../../strings/menus/de.js';
import { scoreboard, scoreTable } from '../../strings/menus/en.js';
import { words as es } from '../../strings/menus/es.js';
import { words as fr } from '../../strings/menus/fr.js';
import { words as ja } from '../../strings/menus/ja.js';
import { words as ko } from '../../strings/menus/ko.js';
import { words as pt } from '../../strings/menus/pt.js';
import { words as zh } from '../../strings/menus/zh.js';
import { sayFrom } from '../../strings/say.js';
import { SCREEN_WORDS } from './screen-words.js';

const en = { ...scoreTable, ...scoreboard };
const TABLE_WORDS = new Map<string, Words>(Object.entries({ en, ar, de, es, fr, ja, ko, pt, zh }));

export interface Wording {
  language: string;
  say: Say;
}

/** The words of `<arcade-scores>` and of the screen. English stands in for a language that we lack. */
export function wordingIn(wanted = 'en'): Wording {
  const [code] = wanted.trim().toLowerCase().split(/[-_]/);
  const language = TABLE_WORDS.has(code) ? code : 'en';
  const words: Words = { ...TABLE_WORDS.get(language), ...SCREEN_WORDS[language] };
  return { language, say: sayFrom((key) => words[key], en) };
}
