import type { Options, OptionTable } from './options.js';
import type { Random } from './random.js';

/** How often `step` is called, whatever the screen's own rate. */
export const TICKS_PER_SECOND = 60;

/** What the state of every game has. `step` changes it in place. */
export interface RunState<Cue = unknown> {
  /** How many ticks have been played, the present one included. */
  tick: number;
  /** A whole number, from 0. */
  score: number;
  /** Setting it ends the run. */
  outcome: 'won' | 'over' | null;
  /** The rules' only source of chance. */
  random: Random;
  /** What happened in the last tick alone, for picture, sound and speech. */
  cues: Cue[];
}

export type CueOf<State extends RunState> = State['cues'][number];

/** What a game shows on its HUD besides the score, under names of its own, such as `lives`. */
export type Figures = Readonly<Record<string, number | null | undefined>>;

export function sameFigures(first: Figures, second: Figures): boolean {
  for (const name in first) if (first[name] !== second[name]) return false;
  for (const name in second) if (first[name] !== second[name]) return false;
  return true;
}

export type MedalScores = readonly [bronze: number, silver: number, gold: number];

/** A game's rules, in every version so far. Given the same seed, options and inputs they must reach the same state for ever. */
export interface Rules<State extends RunState = RunState, Chosen extends Options = Options> {
  tag: string;
  /** Replays store the values in this table's order. */
  options: OptionTable;
  /** An input is a whole number from 0 (nothing pressed) to this. */
  maxInput: number;
  /** Fills in the options whose default depends on others. */
  complete?(options: Chosen): Chosen;
  create(options: Chosen, random: Random): State;
  step(state: State, input: number): void;
  /** Makes a player that gives the input for the next tick. It reads the state and never changes it. */
  bot(state: State, random: Random): () => number;
  status(state: State): Figures;
  snapshot(state: State): object;
  moreResult?(state: State): Pick<Result, 'winner'>;
  /** What a run counts as in a table of high scores, where that isn't its score. */
  rankedScore?(state: State): number;
  /** The scores for bronze, silver and gold, at the default options. */
  medals?: MedalScores;
  /** In their place, for rules that play several modes themselves. */
  medalsByMode?: Readonly<Record<string, MedalScores | undefined>>;
  /** The rules of the modes that these don't play themselves. All have one tag and one table of options. */
  modes?: Readonly<Record<string, Rules | undefined>>;
}

export type Bot<State extends RunState = RunState> = Rules<State>['bot'];

/** All that is known of a game before any of its code loads. */
export interface GameFacts {
  tag: string;
  /** In English. */
  title: string;
  options?: OptionTable;
}

/** A finished run. */
export interface Result {
  /** The tag name. */
  game: string;
  score: number;
  won: boolean;
  /** The run's length, at 60 ticks a second. */
  ticks: number;
  /** The seed really used, never `daily`. */
  seed: string;
  /** Every option of the run's version of the rules, under its property name. */
  options: Options;
  /** URL-safe text that `verify` and the `replay` attribute take. */
  replay: string;
  /** Only in a game for two: 1 or 2, or null when neither won. */
  winner?: number | null;
}

/** Completes a game's opening state. Spreading the two would give each run's state a new shape, which V8 runs slowly. */
export function withBasics<Cue, Own extends object>(random: Random, own: Own): RunState<Cue> & Own {
  return Object.assign({ tick: 0, score: 0, outcome: null, random, cues: [] }, own);
}

/** -1, 0 or 1, from two opposite bits of an input. */
export const axis = (input: number, minus: number, plus: number): number =>
  (input & plus ? 1 : 0) - (input & minus ? 1 : 0);
