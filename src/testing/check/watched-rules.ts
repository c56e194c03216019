import type { Rules } from '../../core/rules.js';
import { countDraws } from './state-record.js';
import type { Watch } from './watch.js';

/** No rules draw so often in one tick, unless they wait for a number that never comes. */
const MAX_DRAWS_A_TICK = 2_000_000;

/** The same rules, whose `create` and `step` are watched, and whose draws are counted. */
export function watchedRules(rules: Rules, watch: Watch): Rules {
  let draws = 0;
  function onDraw(): void {
    if (++draws > MAX_DRAWS_A_TICK)
      throw new RangeError(
        `<${rules.tag}> keeps drawing from state.random in a loop that never ends. Give the loop a limit, or pick from a list of what is still free.`,
      );
  }
  return {
    ...rules,
    create(options, random) {
      watch.tick = draws = 0;
      countDraws(random, onDraw);
      return watch.call('create', () => rules.create(options, random));
    },
    step(state, input) {
      draws = 0;
      watch.tick = state.tick;
      watch.call('step', () => rules.step(state, input));
    },
  };
}
