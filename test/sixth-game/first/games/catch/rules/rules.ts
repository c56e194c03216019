import type { RunState } from '../../../core/rules.js';
import { BUTTONS, defineRules } from '../../../kit/define-rules.js';
import { game } from '../game.js';

const NETS: Record<string, number> = { small: 1, large: 2 };

export interface CatchState extends RunState {
  goal: number;
  haul: number;
  fish: number;
}

export const rules = defineRules<CatchState>({
  ...game,
  create: ({ goal, net }) => ({ goal: Number(goal), haul: NETS[String(net)], fish: 9 }),
  step(state, input) {
    if (state.tick % 10) return;
    if (input & BUTTONS.action) state.score += state.haul;
    if (--state.fish === 0) state.outcome = state.score >= state.goal ? 'won' : 'over';
  },
  status: ({ fish }) => ({ fish }),
});
