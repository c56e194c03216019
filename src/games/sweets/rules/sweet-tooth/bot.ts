import type { Bot } from '../../../../core/rules.js';
import { colOf, inputFor, type Swap } from '../board.js';
import { cellsOf, orderedKinds, type ToothState } from './state.js';
import { isBesidePlaque, kindsLinedUp, movesFor, safeKinds, setsOff } from './swaps.js';

const THINKING_TICKS = { least: 70, most: 120 };
/** How long it waits for a swap that it has asked for, before it thinks again. */
const WAITING_TICKS = 420;
const SPECIAL_WORTH = 7;

/** Long lines of what she ordered are best, above all beside plaque or under a cake. */
function worthOf(state: ToothState, swap: Swap): number {
  const ordered: string[] = orderedKinds(state);
  const [cake] = cellsOf(state, 'birthday-cake');
  let worth = setsOff(state, swap) ? SPECIAL_WORTH : swap[0] / state.cells.length;
  for (const kind of kindsLinedUp(state, swap)) worth += ordered.includes(kind) ? 2 : 1;
  for (const cell of swap) if (cell > cake && colOf(state, cell) === colOf(state, cake)) worth += 2;
  return worth + (isBesidePlaque(state, swap) ? 3 : 0);
}

/** Thinks for about a second and a half, or half that in a rush, and never stains her. */
export const bot: Bot<ToothState> = (state, random) => {
  const thought = (): number =>
    random.integer(THINKING_TICKS.least, THINKING_TICKS.most) / (state.rushLeft ? 2 : 1);
  let ticksToThink = THINKING_TICKS.most;
  return () => {
    if (state.phase !== 'settled' && state.phase !== 'refusing') ticksToThink = thought();
    if (--ticksToThink > 0) return 0;
    ticksToThink = WAITING_TICKS + thought();
    const moves = movesFor(state, safeKinds(state));
    return inputFor(
      ...moves.reduce((best, swap) => (worthOf(state, swap) > worthOf(state, best) ? swap : best)),
    );
  };
};
