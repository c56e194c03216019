import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { cleanName, clipName, MAX_GRAPHEMES, MAX_UTF16_UNITS } from '../scores/name.js';
import { anonymous } from '../strings/en.js';
import { foldName, plainName } from './fold-name.js';
import { Refusal } from './refusal.js';

const SHOWS_SOMETHING = /[^\p{Default_Ignorable_Code_Point}\p{Z}\p{M}\u2800]/u;

/** Names of people and places that the word list would take for something else. */
const INNOCENT =
  `analia analise annalisa annalise anuska anusha assad assaf assange assia assunta babcock cockburn cummings
  cummins dickens dickinson dickson dikshit fagan fagin fukuda fukui fukuoka fukushima hancock hitchcock kshitij
  matsushita nigel penistone scunthorpe shital shiitake shitanshu titus yamashita`.split(/\s+/);

const words = englishDataset.build();
const obscenities = new RegExpMatcher({
  ...words,
  ...englishRecommendedTransformers,
  whitelistedTerms: [...(words.whitelistedTerms ?? []), ...INNOCENT],
});

const tooLong = (): Refusal => new Refusal('name-too-long', `The name is over ${MAX_GRAPHEMES} characters.`);

export const showsSomething = (name: string): boolean => SHOWS_SOMETHING.test(name);

/** The name as it will be stored. Throws a refusal that says what is wrong with it. */
export function readName(typed: string): string {
  if (typed.length > MAX_UTF16_UNITS) throw tooLong();
  const name = cleanName(typed);
  if (!showsSomething(name)) throw new Refusal('name-empty', 'The name is empty.');
  if (clipName(name) !== name) throw tooLong();
  return name;
}

function looksObscene(name: string): boolean {
  const plain = plainName(name);
  const spelledOut = plain.replace(/(?<=\b\w)[ ._-]+(?=\w\b)/g, '');
  const inWords = plain.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  return [plain, spelledOut, inWords].some((text) => obscenities.hasMatch(text));
}

const LOOKALIKES: Record<string, string> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  '@': 'a',
  $: 's',
};

/** What is left of a word when spaces, punctuation and digits for letters no longer disguise it. */
export const undisguised = (text: string): string =>
  foldName(text)
    .replace(/[013457@$]/g, (mark) => LOOKALIKES[mark])
    .replace(/[\p{Z}\p{P}]/gu, '');

/** What the owner has added to the word list. */
export interface OwnFilter {
  /** Refused anywhere in a name. */
  blocked: string[];
  /** Whole names, in any case, that pass whatever they hold. */
  allowed: string[];
  /** Whole names that a moderator has turned down. */
  rejected: string[];
}

export function passesFilter(name: string, { blocked, allowed, rejected }: OwnFilter): boolean {
  // A game falls back on this name when no other is taken.
  if (name === anonymous) return true;
  if (rejected.includes(name)) return false;
  if (allowed.some((each) => foldName(each) === foldName(name))) return true;
  const letters = undisguised(name);
  return !blocked.some((word) => letters.includes(undisguised(word))) && !looksObscene(name);
}
