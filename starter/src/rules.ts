// The rules decide everything and draw nothing. The score server plays this same file.
import { defineRules, type Random, type RunState } from 'arcade-elements/kit';

export const HOP_TICKS = 30;
const LONGEST_HOP = 320;
const BULLSEYE_RADIUS = 10;
const PADS_AHEAD = 5;

type Pad = { x: number; radius: number };

/** All that changes in a run. A cue tells the view and the sounds what has just happened. */
export interface State extends RunState<'hop' | 'land' | 'bullseye' | 'splash'> {
  pads: Pad[];
  reached: number; // The place in `pads` of the furthest one that the frog has sat on.
  x: number; // Where the frog sits, or where it took off.
  aim: number; // How far it will hop.
  airTicks: number; // The ticks until it lands, or 0.
}

function addPads(pads: Pad[], reached: number, random: Random): void {
  while (pads.length <= reached + PADS_AHEAD) {
    const x = pads[pads.length - 1].x + random.between(130, 260);
    pads.push({ x, radius: Math.max(22, random.between(44, 56) - pads.length) });
  }
}

function land(state: State): void {
  state.x += state.aim;
  state.aim = 0;
  const at = state.pads.findIndex((pad) => Math.abs(pad.x - state.x) <= pad.radius);
  if (at < 0) {
    state.cues.push('splash');
    state.outcome = 'over';
  } else if (at > state.reached) {
    const isBullseye = Math.abs(state.pads[at].x - state.x) <= BULLSEYE_RADIUS;
    state.cues.push(isBullseye ? 'bullseye' : 'land');
    state.score += isBullseye ? 3 : 1;
    state.reached = at;
    addPads(state.pads, at, state.random);
  }
}

export const rules = defineRules({
  tag: 'hop-game',
  title: 'Hop',
  create(options, random) {
    const pads = [{ x: 0, radius: 60 }];
    addPads(pads, 0, random);
    return { pads, reached: 0, x: 0, aim: 0, airTicks: 0 };
  },
  // Called 60 times a second. The input is 0 unless the button is down.
  step(state: State, input: number) {
    if (state.airTicks > 0) {
      state.airTicks -= 1;
      if (state.airTicks === 0) land(state);
    } else if (input && state.aim < LONGEST_HOP) {
      state.aim += 3 + state.reached / 6;
    } else if (state.aim > 0) {
      state.airTicks = HOP_TICKS;
      state.cues.push('hop');
    }
  },
  // Plays the demo and the tests. It lets go near the next pad, with a shaky thumb.
  bot: (state, random) => () => {
    const distance = state.pads[state.reached + 1].x - state.x;
    return state.aim < distance + random.between(-20, 30) ? 1 : 0;
  },
});
