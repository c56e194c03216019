import type { GameFacts } from '../../core/rules.js';

export type SweetsOptions = {
  cols: number;
  rows: number;
  time: number;
  moves: number | null;
  goal: number | null;
};

export const game = {
  tag: 'sweets-match',
  title: 'Sweetly',
  options: {
    cols: { default: 6, min: 4, max: 9 },
    rows: { default: 6, min: 4, max: 9 },
    time: { default: 100, min: 10, max: 600 },
    moves: { default: null, min: 1, max: 200 },
    goal: { default: null, min: 1, max: 1000000 },
  },
} satisfies GameFacts;
