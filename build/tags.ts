import { GAME_TAGS } from '../src/catalogue.ts';

/** The games' tags. Each has a file of that name in `src/elements/`. */
export const TAGS: readonly string[] = GAME_TAGS;

export const ALL_TAGS: readonly string[] = [...TAGS, 'arcade-scores'];
