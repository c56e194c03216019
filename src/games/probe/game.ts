import type { GameFacts } from '../../core/rules.js';

export type ProbeOptions = { particles: 'high' | 'low'; rockCollisions: boolean; assist: boolean };

export const game = {
  tag: 'space-probe',
  title: 'Oort Probe',
  options: {
    particles: { default: 'high', choices: ['high', 'low'], usedIn: ['classic'] },
    rockCollisions: { default: true, usedIn: ['classic'] },
    assist: { default: false, usedIn: ['classic'] },
    mode: { default: 'classic', choices: ['classic', 'grand-tour'], since: 2 },
  },
} satisfies GameFacts;
