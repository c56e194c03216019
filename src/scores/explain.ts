import type { Host } from '../contract/host.js';
import type { Refusal } from '../contract/ranking.js';
import { windowOf } from '../dom/window-of.js';
import { obstacles, refusals } from '../strings/en.js';
import { sayFrom } from '../strings/say.js';
import { formatMoment, localeFor } from './board/moments.js';

/** By a refusal's code: the key of its words, and of those that tell its time. */
const WORDS: Record<string, [plain: string, timed?: string] | undefined> = {
  'board-not-open': ['notOpen', 'opensOn'],
  'board-closed': ['tooLate'],
  'no-tries-left': ['noTries', 'noTriesUntil'],
  'sign-in': ['signIn'],
  banned: ['banned'],
  slowed: ['fullSpeedOnly'],
  'own-seed': ['cannotRank'],
};

/** Says why a run can't be ranked, in the reader's own language and time. */
export function explain({ word, words, element }: Host, { code, at }: Pick<Refusal, 'code' | 'at'>): string {
  const say = sayFrom(word, { ...refusals, ...obstacles });
  const [plain, timed] = WORDS[code] ?? ['unavailable'];
  if (!timed || !at) return say(plain);
  const locale = localeFor(words.code || 'en', windowOf(element).navigator.languages);
  return say(timed, { time: formatMoment(Date.parse(at), locale, Date.now()) });
}
