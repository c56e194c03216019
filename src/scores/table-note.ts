/** The key of the word that goes with a table of scores, or '' if its rows say it all. */
export function tableNote(rows: readonly unknown[] | undefined, hasFailed: boolean): string {
  if (hasFailed) return 'boardFailed';
  if (!rows) return 'loading';
  return rows.length ? '' : 'noScores';
}
