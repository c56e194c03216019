import type { Options } from '../core/options.js';
import type { Standing } from '../core/standing.js';

/** What makes runs comparable. There is a seed only if every player has the same on every day. */
export interface Terms {
  options: Options;
  seed?: string;
}

/** Whose a run is. */
export interface Ownership {
  playerId: string;
  /** Names a signed-in player, or a kiosk's passing one. Those whom the browser remembers have none. */
  guest?: string;
}

/** Leave to play one ranked run, and where it is good. */
export interface Pass extends Required<Terms>, Ownership {
  id: string;
  token: string;
  server: string;
  board: string;
  /** On a daily board, the date that the run counts for, and when that day ends. */
  day?: string;
  dayEndsAt?: string;
  /** Where tries are counted: how many are left after this one, and when there are more. */
  triesLeft?: number;
  moreTriesAt?: string;
}

/** Why a run can't be ranked. `at` is when the board opens, when it closed, or when there are more tries. */
export interface Refusal {
  code: string;
  message: string;
  at?: string;
}

/** What a person's run is to the board. */
export interface Admission {
  pass?: Pass;
  refusal?: Refusal;
  /** The board was reached, and turned this player away. */
  isBarred?: boolean;
}

/** The run that a cabinet would begin. */
export interface RunRequest {
  /** What it plays where the board's terms can't be had. */
  own: Required<Terms>;
  mode: string;
  maxRulesVersion: number;
  isSlowed: boolean;
  /** `start()` was given a seed. */
  isSeeded: boolean;
  /** Called just before the run is opened, which may cost a try. False if it can't begin, or is no longer wanted. */
  getReady(): boolean;
}

/** A run, or else the board's mode, whose files must come first. */
export type BoardPlan = (Required<Terms> & Admission) | { mode: string };

/** What a board holds for one player. */
export interface Holdings {
  /** Their best run. */
  run?: string | null;
  prize?: string | null;
}

export interface FinishedRun extends Standing {
  replay: string;
  score: number;
}

/** What the server made of a run that it took. */
export interface Acceptance {
  /** The place of the player's best run on the board, or null while the owner hides all of theirs. */
  rank: number | null;
  /** Where another run of the player's holds that place, its score. */
  bestScore?: number;
  claim: string;
  /** The code that this run won. A server of the first release leaves it out. */
  prize?: string | null;
  /** The code that another of the player's runs won on this board. */
  earlierPrize?: string;
  /** The run would have won, but no code was left. */
  prizesGone?: true;
  /** The run is listed under a placeholder until its name is approved. */
  pending?: true;
}

/**
 * How far a run has got on its way to the board. `word` is the key of what to tell the player. While it is `asking`,
 * a `formerName` means that they have yet to say whether they are someone other than that player.
 */
export type Progress =
  | { step: 'asking' | 'sending' | 'waiting' | 'refused'; word?: string; formerName?: string }
  | ({ step: 'accepted' } & Acceptance);

/** A finished ranked run: the question of a name, and then what the server made of it. */
export interface BoardEntry {
  readonly score: number;
  readonly name: string;
  readonly progress: Progress;
  type(name: string): void;
  /**
   * Resolves once the server has answered, or has failed to. With no name it asks for one, unless it has a `fallback`.
   * For a name that is new to this browser it asks whether the player is too, unless `isSomeoneNew` says.
   */
  send(fallback?: string, isSomeoneNew?: boolean): Promise<void>;
}

/** One game's finished runs, on their way to its board. */
export interface FinishedRuns {
  /** Says that a run was refused after the player had left it. It stands until `leaveEnding`. */
  readonly notice: string;
  /** `ownName` is the one that the player last typed in any game. */
  entry(pass: Pass, run: FinishedRun, ownName: string): BoardEntry;
  /** For a run that has no ending. A signed-in player's is sent, and another's is kept for them to send if they wish. */
  keep(pass: Pass, run: FinishedRun): void;
  /** The best run on this board that the player left without sending it. */
  heldEntry(ownName: string): BoardEntry | undefined;
  /** Sends the last finished run if it is still unsent, or else the held one. */
  submit(name: string | undefined, ownName: string): Promise<void>;
  sendUnsent(): void;
  /** The player has gone on to another run, or another page. */
  leaveAll(): void;
  leaveEnding(): void;
  dispose(): void;
}

/** A poster that shows how things stand on the board. */
export interface BoardWatcher {
  /** Empty unless they are known, and are those of the present player. */
  readonly holdings: Holdings;
  /** Why a run would be refused now. */
  readonly refusal?: Refusal;
  /** A run was begun, or was turned away. */
  decided(admission: Admission): void;
  /** The board has taken a run. */
  changed(): void;
}

/** Versioned records, by name. */
export interface Records {
  read(name: string): Record<string, unknown>;
  write(name: string, fields: Record<string, unknown>): void;
}

/** One game's dealings with its score server. */
export interface Ranking {
  /** A file of their own, which `withRuns` fetches. */
  readonly runs?: FinishedRuns;
  /** Holds the player's records, also those that can't be stored. */
  readonly shelf: Records;
  /** How many runs the board has taken from this element. */
  readonly acceptedCount: number;
  readonly watcher?: BoardWatcher;
  /** Calls each `use` in turn, at once if it can. Resolves once it has, or once their file has failed for now. */
  withRuns(use?: (runs: FinishedRuns) => void): Promise<void>;
  plan(request: RunRequest): Promise<BoardPlan>;
  /** The plan has been carried out: its pass is spent, and the page hears of its refusal. */
  settle(admission: Admission): void;
  /** In the reader's own language and time. */
  explain(refusal: Pick<Refusal, 'code' | 'at'>): string;
  /** It costs no try. */
  terms(maxRulesVersion: number): Promise<Terms | undefined>;
}
