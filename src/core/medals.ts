import type { Run } from './run.js';
import { completeOptions } from './run.js';
import { sameOptions } from './options.js';

export const MEDALS = ['bronze', 'silver', 'gold'] as const;

export type Medal = (typeof MEDALS)[number];

/** The scores that earn a run each of `MEDALS`. There are none unless its options are its mode's defaults. */
export function medalScores({ rules, options }: Run): readonly number[] {
  const usual = completeOptions(rules, { mode: options.mode });
  return (sameOptions(rules.options, options, usual) && rules.medals) || [];
}

export const medalsEarned = (run: Run): number =>
  medalScores(run).filter((score) => run.state.score >= score).length;

/** The best that it has earned. */
export const medalOf = (run: Run): Medal | null => MEDALS[medalsEarned(run) - 1] ?? null;
