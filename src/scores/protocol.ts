// What the score server and the browser say to each other. docs/server-api.md describes it.
import type { Options } from '../core/options.js';

export const PERIODS = ['all', 'day', 'week'] as const;
export type Period = (typeof PERIODS)[number];
export const MAX_PAGE_ROWS = 100;

/** Leave to play one ranked run. */
export interface Ticket {
  id: string;
  token: string;
  game: string;
  seed: string;
  options: Options;
  /** On a daily board, the UTC date that the run counts for. */
  day?: string;
}

export interface Receipt {
  score: number;
  /** The place of the player's best run on the board, or null while the owner hides all of theirs. */
  rank: number | null;
  /** Where another run of the player's holds that place, its score. */
  bestScore?: number;
  claim: string;
}

export interface Row {
  rank: number;
  name: string;
  score: number;
  ticks: number;
  at: string;
  run: string;
}

export interface ScorePage {
  scores: Row[];
  next: string | null;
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

export interface PublicBoard {
  name: string;
  game: string;
  rulesVersion: number;
  options: Options;
  seedKind: 'fresh' | 'fixed' | 'daily';
  opensAt: string | null;
  closesAt: string | null;
}
