/* eslint-disable no-restricted-globals, no-restricted-properties -- a seed is chosen before its run, and then recorded */
import { utcDate } from './dates.js';

export const MAX_SEED_CHARACTERS = 64;

export const isDaily = (seed: string | null | undefined): boolean => seed?.toLowerCase() === 'daily';

/** The date of a seed that `daily` gave. */
export const dayOfSeed = (seed: string): string | undefined => /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];

/** The seed that a run really uses: today's for `daily`, a fresh one for none. */
export function resolveSeed(seed: string | null | undefined): string {
  if (!seed) return Math.random().toString(36).slice(2, 12).padEnd(10, '0');
  return isDaily(seed) ? `daily-${utcDate(Date.now())}` : seed;
}
