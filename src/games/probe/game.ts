import type { GameFacts } from '../../core/rules.js';

export type ProbeOptions = { particles: 'high' | 'low'; rockCollisions: boolean; assist: boolean };

export const game = {
  tag: 'space-probe',
  title: 'Oort Probe',
  options: {
    particles: { default: 'high', choices: ['high', 'low'] },
    rockCollisions: { default: true },
    assist: { default: false },
  },
} satisfies GameFacts;
