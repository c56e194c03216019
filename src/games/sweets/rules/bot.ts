import type { Bot } from '../../../core/rules.js';
import { inputFor, type Swap } from './board.js';
import { legalSwaps, linedUpBy, movesStar } from './lines.js';
import type { SweetsState } from './state.js';

const STAR_WORTH = 8;

/** Thinks for about a second, then takes the longest line, and of equals the lowest, which stirs the most. */
export const bot: Bot<SweetsState> = (state, random) => {
  const worth = (swap: Swap): number =>
    (movesStar(state, swap) ? STAR_WORTH : linedUpBy(state, swap)) + swap[0] / state.cells.length;
  let thinkingTicks = 60;
  return () => {
    if (state.phase !== 'settled' || state.phaseAge < thinkingTicks) return 0;
    thinkingTicks = random.integer(25, 70);
    return inputFor(...legalSwaps(state).reduce((best, swap) => (worth(swap) > worth(best) ? swap : best)));
  };
};
