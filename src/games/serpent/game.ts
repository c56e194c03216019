import type { GameFacts } from '../../core/rules.js';

export type SerpentOptions = {
  goal: number;
  lives: number;
  cols: number;
  rows: number;
  pace: 'normal' | 'relaxed';
};

export const game = {
  tag: 'serpent-game',
  title: 'Fifth Sun',
  options: {
    goal: { default: 100, min: 0, max: 100000 },
    lives: { default: 3, min: 1, max: 9 },
    cols: { default: 50, min: 12, max: 80 },
    rows: { default: 26, min: 12, max: 80 },
    pace: { default: 'normal', choices: ['normal', 'relaxed'] },
  },
} satisfies GameFacts;
