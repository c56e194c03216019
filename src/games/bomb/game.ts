import type { GameFacts } from '../../core/rules.js';

export type BombOptions = { players: number };

export const game = {
  tag: 'bomb-descent',
  title: 'Bomb Descent',
  options: {
    players: { default: 1, min: 1, max: 2 },
  },
} satisfies GameFacts;
