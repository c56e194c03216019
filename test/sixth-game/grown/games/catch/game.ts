import type { GameFacts } from '../../core/rules.js';

export const game = {
  tag: 'catch-22',
  title: 'Catch 22',
  options: {
    magnet: { default: false, since: 2 },
    goal: { default: 22, min: 1, max: 99 },
    net: { default: 'small', choices: ['small', 'large', 'vast'], choicesSince: { vast: 2 } },
    mode: { default: 'classic', choices: ['classic', 'storm'], since: 2 },
  },
} satisfies GameFacts;
