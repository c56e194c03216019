import type { RunState } from '../../../core/rules.js';
import type { Table, TableCue } from './table.js';

export type SweetsCue = TableCue | { type: 'shuffled' } | { type: 'cheered'; mood: number };

export interface SweetsState extends RunState<SweetsCue>, Table {
  goal: number;
}

/** From 0, drooping, to 4, gleaming: one more for each quarter of the goal. */
export const moodOf = ({ score, goal }: SweetsState): number => Math.min(4, Math.floor((4 * score) / goal));
