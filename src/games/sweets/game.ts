import type { GameFacts } from '../../core/rules.js';

export type SweetsOptions = {
  cols: number;
  rows: number;
  time: number;
  moves: number | null;
  goal: number | null;
  mode: string;
};

export const game = {
  tag: 'sweets-match',
  title: 'Sweetly',
  options: {
    cols: { default: 6, min: 4, max: 9, usedIn: ['classic'] },
    rows: { default: 6, min: 4, max: 9, usedIn: ['classic'] },
    time: { default: 100, min: 10, max: 600, usedIn: ['classic'] },
    moves: { default: null, min: 1, max: 200 },
    goal: { default: null, min: 1, max: 1000000, usedIn: ['classic'] },
    mode: { default: 'classic', choices: ['classic', 'sweet-tooth'], since: 2 },
  },
} satisfies GameFacts;
