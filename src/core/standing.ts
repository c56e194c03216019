/** What decides between two finished runs of one game. */
export interface Standing {
  /** What the rules count the run as, which is mostly its score. */
  counts: number;
  ticks: number;
  won: boolean;
}

/** As on a board, except that losing sooner is no better. */
export function beats(first: Standing, second: Standing): boolean {
  if (first.counts !== second.counts) return first.counts > second.counts;
  return first.won && (!second.won || first.ticks < second.ticks);
}
