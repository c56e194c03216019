import type { ReplayErrorCode } from '../../core/replay-error.js';

/** What went wrong in the rules of a game that was made with the kit. */
export interface Fault {
  /** It follows "they", and anyone may read it. */
  fault: string;
  /** For the owner alone, since it may hold a path. */
  detail?: string;
}

export type Verdict =
  { score: number; counts: number; won: boolean } | { code: ReplayErrorCode; message: string } | Fault;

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

/** A thread or a process, which holds the runs that it has begun. When `play` rejects, it has lost them all. */
export interface Engine {
  play(turn: Turn): Promise<TurnResult>;
  /** Forgets its runs. */
  stop(): Promise<void>;
}

/** A game's rules have brought their process down. Any run that it held may be the cause. */
export class Crash extends Error {
  override readonly cause: Fault;

  constructor(cause: Fault) {
    super(cause.fault);
    this.cause = cause;
  }
}
