import type { GameFacts } from '../../core/rules.js';

export const game = {
  tag: 'catch-22',
  title: 'Catch 22',
  options: {
    goal: { default: 22, min: 1, max: 99 },
    net: { default: 'small', choices: ['small', 'large'] },
  },
} satisfies GameFacts;
