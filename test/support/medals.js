import { findGame } from '../../src/catalogue.js';

/** The scores for bronze, silver and gold. */
export function medalsOf(tag, mode) {
  const { rules } = findGame(tag);
  return (rules.modes?.[mode] ?? rules).medals;
}

export const medalFor = (tag, mode, score) =>
  ['bronze', 'silver', 'gold'].findLast((_, at) => score >= medalsOf(tag, mode)[at]) ?? null;
