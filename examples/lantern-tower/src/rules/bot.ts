import type { Random } from 'arcade-elements/kit';
import { type State, topOf } from './state.js';

/** Makes a bot that presses up to `slack` ticks early or late, which costs it more as the crane speeds up. */
export function botWith(slack: number): (state: State, random: Random) => () => number {
  return (state, random) => {
    const nextLateness = (): number => random.between(0, slack) - random.between(0, slack);
    let lateness = nextLateness();
    return () => {
      const { load } = state;
      if (!load || load.fallen) return 0;
      const ticksPast = (load.x - topOf(state).x) / (load.x - load.lastX);
      if (!(Math.abs(ticksPast - lateness) < 0.6)) return 0;
      lateness = nextLateness();
      return 1;
    };
  };
}
