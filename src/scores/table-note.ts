type Rows = readonly { score: number }[];

/** A lower score above a higher one can only be a faster win, in a game whose wins all count the same. */
export const ranksByTime = (rows: Rows): boolean => rows.some((row, at) => row.score < rows[at + 1]?.score);

/** The key of the word that goes with a table of scores, or '' if its rows say it all. */
export function tableNote(rows: Rows | undefined, hasFailed: boolean): string {
  if (hasFailed) return 'boardFailed';
  if (!rows) return 'loading';
  if (!rows.length) return 'noScores';
  return ranksByTime(rows) ? 'byTime' : '';
}
