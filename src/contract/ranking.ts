import type { Options } from '../core/options.js';
import type { Standing } from '../core/standing.js';

/** What makes runs comparable. There is a seed only if every player has the same on every day. */
export interface Terms {
  options: Options;
  seed?: string;
}

/** Leave to play one ranked run, and where it is good. */
export interface Pass extends Required<Terms> {
  id: string;
  token: string;
  server: string;
  board: string;
  /** On a daily board, the UTC date that the run counts for. */
  day?: string;
}

/** The top of the board, for a game's high-score screen. */
export interface Leaders {
  /** Undefined until they have come. */
  rows?: { name: string; score: number; ticks: number; isOwn: boolean }[];
  hasFailed?: boolean;
  options?: Options;
  /** The player's latest claim code. */
  claim?: string;
}

export interface FinishedRun extends Standing {
  replay: string;
  score: number;
}

/** How far a run has got on its way to the board. `word` is the key of what to tell the player. */
export type Progress =
  | { step: 'asking' | 'sending' | 'waiting' | 'refused'; word?: string }
  | { step: 'accepted'; rank: number | null; bestScore?: number; claim: string };

/** A finished ranked run: the question of a name, and then what the server made of it. */
export interface BoardEntry {
  readonly score: number;
  readonly name: string;
  readonly progress: Progress;
  type(name: string): void;
  /** Resolves once the server has answered, or has failed to. With no name it asks for one, unless it has a `fallback`. */
  send(fallback?: string): Promise<void>;
  /** The player has gone on to something else. */
  leave(): void;
}

/** One game's finished runs, on their way to its board. */
export interface FinishedRuns {
  /** Says that a run was refused after the player had left it. It stands until `dismissNotice`. */
  readonly notice: string;
  /** `ownName` is the one that the player last typed in any game. */
  entry(pass: Pass, run: FinishedRun, ownName: string): BoardEntry;
  /** Keeps a run that has no ending, for the player to send if they wish. */
  hold(pass: Pass, run: FinishedRun): void;
  /** The best run on this board that the player left without sending it. */
  heldEntry(ownName: string): BoardEntry | undefined;
  /** Sends the last finished run if it is still unsent, or else the held one. */
  submit(name: string | undefined, ownName: string): Promise<void>;
  sendUnsent(): void;
  dismissNotice(): void;
  dispose(): void;
}

/** One game's dealings with its score server. */
export interface Ranking {
  readonly runs: FinishedRuns;
  /** More on why the last run is unranked, where there is more to say. */
  readonly excuse: string | undefined;
  /** What is known so far. Call `fetchLeaders` first. */
  readonly leaders: Leaders;
  /** Gives undefined for a run that must go unranked. */
  open(maxRulesVersion: number, signal: AbortSignal): Promise<Pass | undefined>;
  terms(maxRulesVersion: number, signal: AbortSignal): Promise<Terms | undefined>;
  fetchLeaders(): Promise<void>;
}
