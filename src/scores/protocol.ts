// What the score server and the browser say to each other. docs/server-api.md describes it.
import type { Acceptance, Refusal } from '../contract/ranking.js';
import type { Options } from '../core/options.js';

export const PERIODS = ['all', 'day', 'week'] as const;
export type Period = (typeof PERIODS)[number];
export const MAX_PAGE_ROWS = 100;

/** Who is asking. A token, which the host has signed, goes before the browser's own id. */
export interface Identity {
  playerId?: string;
  playerToken?: string;
}

/** What an answer that isn't a success holds as its `error`. */
export type Reason = Refusal;

/** Leave to play one ranked run. */
export interface Ticket {
  id: string;
  token: string;
  game: string;
  seed: string;
  options: Options;
  /** On a daily board, the date in the board's zone that the run counts for. */
  day?: string;
  /** On a daily board, when that day ends. */
  dayEndsAt?: string;
  /** The name in the player's token, under which the run will be listed whatever name is sent. */
  name?: string;
  /** Where tries are counted, how many the player has left today after this one. */
  triesLeft?: number;
}

export interface Receipt extends Acceptance {
  score: number;
}

/** What a board holds for one player. Asking opens no run and costs no try. */
export interface PlayerStatus {
  board: PublicBoard;
  /** Why a run would be refused now. */
  refusal: Reason | null;
  /** The name in their token. */
  name: string | null;
  /** Null where tries aren't counted. */
  triesLeft: number | null;
  /** The code that they have won on this board. */
  prize: string | null;
  /** The id of their best run, and its claim code. */
  run: string | null;
  claim: string | null;
}

export interface Row {
  rank: number;
  name: string;
  score: number;
  ticks: number;
  at: string;
  run: string;
  /** `name` is a placeholder until the real one is approved. */
  pending?: true;
}

export interface ScorePage {
  scores: Row[];
  next: string | null;
  /**
   * Where `around` names a run: the run by which its player stands in this table, and that row between its neighbours.
   * Null if they aren't in it.
   */
  around?: { run: string; scores: Row[] } | null;
}

export interface PublicRun {
  id: string;
  board: string;
  game: string;
  name: string;
  score: number;
  ticks: number;
  at: string;
  /** Null while its seed is in use. */
  replay: string | null;
}

export type Phase = 'upcoming' | 'open' | 'closed';

export interface PublicBoard {
  name: string;
  game: string;
  rulesVersion: number;
  options: Options;
  seedKind: 'fresh' | 'fixed' | 'daily';
  opensAt: string | null;
  closesAt: string | null;
  // A server of the first release leaves out the rest.
  title?: string | null;
  /** By the server's clock. */
  phase?: Phase;
  /** Where its days and weeks lie, such as Europe/Paris. */
  zone?: string;
  /** When its next day and its next week begin. */
  nextDayAt?: string;
  nextWeekAt?: string;
  signedIn?: boolean;
  /** How many runs a player may open in a day. */
  tries?: number | null;
  /** The address of the host's page where it is played. */
  page?: string | null;
  /** The score that wins a code, while any are left. */
  prizeScore?: number | null;
}
