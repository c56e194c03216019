import type { Tune, Voice } from '../../../../contract/sound.js';
import { times } from '../../../../core/times.js';
import type { ToothCue, ToothState } from '../../rules/sweet-tooth/state.js';
import { flourishesFor } from '../flourishes.js';
import { BITE_SECONDS } from './chomp.js';
import { coursesOf } from '../../rules/sweet-tooth/orders.js';

const RUSH_STEP_SECONDS = 0.12;

const slide = (
  wave: Voice['wave'],
  hz: number,
  toHz: number,
  seconds: number,
  gain: number,
  delay = 0,
): Voice => ({ wave, hz, toHz, seconds, gain, delay });

const VOICES: Partial<Record<ToothCue['type'], Voice[]>> = {
  stained: [
    { ...slide('sawtooth', 220, 70, 0.45, 0.16), vibrato: [14, 120] },
    slide('brown', 1200, 200, 0.2, 0.5, 0.45),
  ],
  scrubbed: times(3, (at) => ({ ...slide('white', 3000, 6000, 0.06, 0.14, at * 0.08), filter: 'bandpass' })),
  turned: [slide('sine', 700, 180, 0.14, 0.06, 0.2)],
  rush: times(6, (at) => slide('triangle', 400 + 130 * at, 900 + 260 * at, 0.12, 0.14, at * 0.06)),
  chomped: [
    slide('triangle', 150, 700, BITE_SECONDS, 0.2),
    slide('sine', 160, 35, 0.6, 0.7, BITE_SECONDS),
    slide('brown', 2400, 200, 0.4, 0.6, BITE_SECONDS),
  ],
};

export const moreVoicesFor = (cue: ToothCue): Voice[] => VOICES[cue.type] ?? flourishesFor(cue);

/** The waltz quickens and rises with the hour, and races in a rush. */
export function tuneFor(state: ToothState, waltz: Tune): Tune {
  const hour = coursesOf(state);
  return {
    ...waltz,
    stepSeconds: state.rushLeft ? RUSH_STEP_SECONDS : waltz.stepSeconds - 0.03 * hour,
    transpose: hour,
  };
}
