import type { GameFacts } from '../../core/rules.js';

export type RocksOptions = { lives: number; wave: number; mode: string };

export const game = {
  tag: 'vector-rocks',
  title: 'Vector Rocks',
  options: {
    lives: { default: 3, min: 1, max: 9 },
    wave: { default: 1, min: 1, max: 20, usedIn: ['classic'] },
    mode: { default: 'classic', choices: ['classic', 'break'], since: 2 },
  },
} satisfies GameFacts;
