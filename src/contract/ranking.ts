import type { TemplateResult } from 'lit';
import type { Options } from '../core/options.js';

/** What makes runs comparable. There is a seed only if every player has the same. */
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
}

/** The top of the board, for a game's high-score screen. */
export interface Leaders {
  rows: { name: string; score: number; ticks: number; isOwn: boolean }[];
  /** Why there are no rows, or the player's claim code. */
  note: string;
}

/** A ranked run on its ending screen: the question of a name, and then what the server made of it. */
export interface BoardEntry {
  /** `canType` is false for a gamepad, whose player may stay nameless. */
  view(canType: boolean, onName: (typed: string) => void): TemplateResult;
  /** The player has gone on to something else. */
  leave(): void;
}

/** One game's dealings with its score server. */
export interface Ranking {
  /** More on why the last run is unranked, where there is more to say. */
  readonly excuse: string | undefined;
  /** What is known so far. Call `fetchLeaders` first. */
  readonly leaders: Leaders;
  /** Gives undefined for a run that must go unranked. */
  open(maxRulesVersion: number, signal: AbortSignal): Promise<Pass | undefined>;
  terms(maxRulesVersion: number, signal: AbortSignal): Promise<Terms | undefined>;
  /** `ownName` is the one that the player last typed in any game. */
  entry(pass: Pass, replay: string, ownName: string): BoardEntry;
  fetchLeaders(): Promise<void>;
  sendUnsent(): void;
  dispose(): void;
}
