import { player as classic } from './sweets-match.js';

/** Any line scores, ordered or not. */
export const player = { key: classic.key, score: classic.score };
