import { type RunState, TICKS_PER_SECOND } from '../../../core/rules.js';
import type { Board, Swap } from './board.js';
import type { Mouthful } from './eating.js';

export type Phase = 'settled' | 'swapping' | 'refusing' | 'eating' | 'falling' | 'shuffling';

export type SweetsCue =
  | { type: 'swapped' | 'refused' | 'landed' | 'shuffled' }
  | ({ type: 'ate'; step: number; points: number } & Mouthful)
  | { type: 'settled'; sweets: number; points: number }
  | { type: 'hinted'; swap: Swap }
  | { type: 'second'; left: number }
  | { type: 'cheered'; mood: number };

export interface SweetsState extends RunState<SweetsCue>, Board {
  goal: number;
  /** One of these two is null. */
  ticksLeft: number | null;
  movesLeft: number | null;
  phase: Phase;
  /** How long the phase has lasted, and how long it will. */
  phaseAge: number;
  phaseTicks: number;
  /** The swap being shown, and the one waiting for the board to settle. */
  swap: Swap | null;
  nextSwap: Swap | null;
  hint: Swap | null;
  /** When the last move came to rest. A refused swap is no move. */
  settledAt: number;
  /** The running cascade's step, and what it has come to. */
  cascade: { step: number; sweets: number; points: number };
}

/** From 0, drooping, to 4, gleaming: one more for each quarter of the goal. */
export const moodOf = ({ score, goal }: SweetsState): number => Math.min(4, Math.floor((4 * score) / goal));

export const secondsLeft = ({ ticksLeft }: SweetsState): number | null =>
  ticksLeft === null ? null : Math.ceil(ticksLeft / TICKS_PER_SECOND);
