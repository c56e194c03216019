import type { Run } from './run.js';
import { completeOptions } from './run.js';
import { modeOf } from './modes.js';
import { sameOptions } from './options.js';

export const MEDALS = ['bronze', 'silver', 'gold'] as const;

export type Medal = (typeof MEDALS)[number];

/** The scores that earn a run each of `MEDALS`. There are none unless its options are its mode's defaults. */
export function medalScores({ rules, options }: Run): readonly number[] {
  const usual = completeOptions(rules, { mode: options.mode });
  const scores = rules.medalsByMode?.[modeOf(options)] ?? rules.medals;
  return (sameOptions(rules.options, options, usual) && scores) || [];
}

export const medalsEarned = (run: Run): number =>
  medalScores(run).filter((score) => run.state.score >= score).length;

/** The best that it has earned. */
export const medalOf = (run: Run): Medal | null => MEDALS[medalsEarned(run) - 1] ?? null;
