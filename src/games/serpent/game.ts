import type { GameFacts } from '../../core/rules.js';

export type SerpentOptions = {
  goal: number;
  lives: number;
  cols: number;
  rows: number;
  pace: 'normal' | 'relaxed';
  mode: string;
};

const usedIn = ['classic'];

export const game = {
  tag: 'serpent-game',
  title: 'Fifth Sun',
  options: {
    goal: { default: 100, min: 0, max: 100000, usedIn },
    lives: { default: 3, min: 1, max: 9 },
    cols: { default: 50, min: 12, max: 80, usedIn },
    rows: { default: 26, min: 12, max: 80, usedIn },
    pace: { default: 'normal', choices: ['normal', 'relaxed'], usedIn },
    mode: { default: 'classic', choices: ['classic', 'eclipse'], since: 2 },
  },
} satisfies GameFacts;
