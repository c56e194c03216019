import type { GameFacts } from '../../core/rules.js';

export type BombOptions = { players: number };

export const game = {
  tag: 'bomb-descent',
  title: 'Bomb Descent',
  tagline: 'You can’t dig. Bombs can.',
  options: {
    players: { default: 1, min: 1, max: 2 },
  },
} satisfies GameFacts;
