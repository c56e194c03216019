import type { RunState } from '../../../core/rules.js';
import { BUTTONS, defineRules } from '../../../kit/define-rules.js';
import { game } from '../game.js';

const NETS: Record<string, number> = { small: 1, large: 2, vast: 5 };

export interface CatchState extends RunState {
  goal: number;
  haul: number;
  magnet: boolean;
  fish: number;
}

export const rules = defineRules<CatchState>({
  ...game,
  create: ({ goal, net, magnet, mode }) => ({
    goal: Number(goal),
    haul: NETS[String(net)] * (mode === 'storm' ? 3 : 1),
    magnet: !!magnet,
    fish: 9,
  }),
  step(state, input) {
    if (state.tick % 10) return;
    if (state.magnet || input & BUTTONS.action) state.score += state.haul;
    if (--state.fish === 0) state.outcome = state.score >= state.goal ? 'won' : 'over';
  },
  status: ({ fish }) => ({ fish }),
});
