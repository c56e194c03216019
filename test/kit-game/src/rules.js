// A game that uses everything in the kit, for the tests. Its state says what each input and finger was.
import { BUTTONS, defineRules } from 'arcade-elements/kit';

export const rules = defineRules({
  tag: 'test-card',
  title: 'Test <Card>',
  options: {
    targetScore: { default: 30, min: 10, max: 90 },
    mode: { default: 'classic', choices: ['classic', 'double-up'] },
  },
  maxInput: 63,
  medals: [10, 20, 30],
  create: ({ targetScore, mode }) => ({ targetScore, points: mode === 'classic' ? 10 : 20, inputs: [0] }),
  step(state, input) {
    if (input === state.inputs.at(-1)) return;
    state.inputs.push(input);
    if (input === BUTTONS.left) state.cues.push({ type: 'blip', hz: 321 });
    if (input !== BUTTONS.action) return;
    state.score += state.points;
    state.cues.push('point');
    if (state.score >= state.targetScore) state.outcome = 'won';
  },
  bot: (state) => () => (state.tick % 10 ? 0 : BUTTONS.action),
  status: ({ targetScore, score }) => ({ pointsLeft: Math.max(0, targetScore - score) }),
  snapshot: ({ tick, score, inputs }) => ({ tick, score, inputs: inputs.filter(Boolean) }),
});
