import type { Row, ScorePage } from '../protocol.js';

/** The rows round the reader's that come after a page's own, and whether others lie between the two. */
export function rowsBelow({ scores, around }: ScorePage): { rows: Row[]; hasGap: boolean } {
  const lastRank = scores.at(-1)?.rank ?? Infinity;
  const isOnPage = scores.some(({ run }) => run === around?.run);
  const rows = isOnPage ? [] : (around?.scores ?? []).filter(({ rank }) => rank > lastRank);
  return { rows, hasGap: rows[0]?.rank > lastRank + 1 };
}
