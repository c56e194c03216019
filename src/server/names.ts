import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { cleanName, clipName, MAX_GRAPHEMES, MAX_UTF16_UNITS } from '../scores/name.js';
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

/** The name as it will be stored. Throws a refusal that says what is wrong with it. */
export function acceptName(typed: string): string {
  if (typed.length > MAX_UTF16_UNITS) throw tooLong();
  const name = cleanName(typed);
  if (!SHOWS_SOMETHING.test(name)) throw new Refusal('name-empty', 'The name is empty.');
  if (clipName(name) !== name) throw tooLong();
  const plain = name.normalize('NFKD').replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '');
  const spelledOut = plain.replace(/(?<=\b\w)[ ._-]+(?=\w\b)/g, '');
  const inWords = plain.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  if ([plain, spelledOut, inWords].some((text) => obscenities.hasMatch(text)))
    throw new Refusal('name-obscene', 'The name looks obscene. Choose another.');
  return name;
}
