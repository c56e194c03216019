import type { ReplayErrorCode } from '../../core/replay-error.js';

export type Verdict = { score: number; counts: number } | { code: ReplayErrorCode; message: string };

/** What a worker is asked: to play some more of one replay. */
export interface Turn {
  id: number;
  /** Given on the first turn. The worker keeps the run from then on. */
  replay?: string;
  ms: number;
  /** Runs that are no longer wanted. */
  dropped: number[];
}

export interface TurnResult {
  spentMs: number;
  /** Absent while there is more to play. */
  verdict?: Verdict;
}
