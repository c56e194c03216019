import type { GameFacts } from '../../core/rules.js';

export type BombOptions = { players: number; mode: string };

export const game = {
  tag: 'bomb-descent',
  title: 'Bomb Descent',
  options: {
    players: { default: 1, min: 1, max: 2, usedIn: ['classic'], outranksMode: true },
    mode: { default: 'classic', choices: ['classic', 'freefall'], since: 2 },
  },
} satisfies GameFacts;
