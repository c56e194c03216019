import type { Soundtrack } from '../../../../contract/cartridge.js';
import type { Sound, Timbre, Tune, Voice } from '../../../../contract/sound.js';
import { withEnding } from '../../../../kit/endings.js';
import { windAt } from '../../rules/grand-tour/flight.js';
import type { TourCue, TourState } from '../../rules/grand-tour/state.js';
import { LOW_BATTERY } from '../../rules/grand-tour/step.js';
import { SECTORS } from '../../rules/grand-tour/survey.js';

const ENGINE: Timbre = { wave: 'brown', hz: 420, gain: 0.5 };
const WIND: Timbre = { wave: 'white', hz: 900, gain: 0.12, filter: 'bandpass' };
/** A major pentatonic scale, as ratios. */
const SCALE = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3];
const MELODY =
  '69 76 73 81 78 76 71 73 66 73 69 78 76 73 71 69 62 69 66 74 78 76 73 69 64 71 68 76 83 81 78 76'.split(
    ' ',
  );

const bell = (hz: number, seconds = 0.9, gain = 0.12, delay = 0): Voice[] => [
  { wave: 'sine', hz, gain, seconds, delay },
  { wave: 'triangle', hz: 2 * hz, gain: gain / 4, seconds: seconds / 2, delay },
];
const degree = (step: number): number => 220 * SCALE[step % 5] * 2 ** Math.floor(step / 5);
const chime = (...steps: number[]): Voice[] =>
  steps.flatMap((step, at) => bell(degree(step), 1.4, 0.14, at * 0.07));
const rush = (hz: number, toHz: number, gain: number, seconds: number): Voice => ({
  wave: 'white',
  hz,
  toHz,
  gain,
  seconds,
});

const EFFECTS: Partial<Record<TourCue['type'], Voice[]>> = {
  surveyed: [...chime(0, 3, 5, 7, 8, 10), ...bell(55, 2, 0.4)],
  found: chime(10, 12, 13, 15, 17),
  starred: chime(13, 15),
  threaded: chime(8, 10, 13),
  slung: [rush(300, 5000, 0.35, 0.8), ...chime(5, 8)],
  arrived: bell(110, 2, 0.25),
  bumped: [rush(600, 80, 0.4, 0.25)],
  crashed: [rush(3000, 60, 0.7, 1.2), ...bell(58, 0.8, 0.5)],
  warned: [rush(2000, 60, 0.5, 0.6)],
  tankEmpty: chime(4, 2, 0),
};

const jingle = (notes: string): Tune => ({
  stepSeconds: 0.16,
  parts: [{ notes, instrument: (hz) => bell(hz, 1.6) }],
});
const JINGLES = { won: jingle('57 64 69 73 76 81 85 88 . 93'), over: jingle('. . 69 . 66 . 62 . 57') };

/** Each quarter of a world that has been surveyed adds a note to the melody. */
export function tuneOf({ worlds }: TourState): Tune {
  const quarters = worlds.reduce((sum, { unseen }) => sum + Math.floor(4 - (4 * unseen) / SECTORS), 0);
  // Stepping by 13 spreads the first few notes over the whole of it.
  const notes = MELODY.map((note, at) => ((at * 13) % MELODY.length < quarters ? note : '.')).join(' ');
  return {
    stepSeconds: 0.24,
    parts: [
      { notes, instrument: (hz) => bell(hz, 1.1, 0.07) },
      {
        notes: [45, 42, 38, 40].map((note) => note + ' -'.repeat(7)).join(' '),
        instrument: (hz, seconds) =>
          [1, 1.5].map((ratio) => ({
            wave: 'triangle',
            hz: hz * ratio,
            gain: 0.07,
            seconds: seconds * 1.4,
            attack: 0.6,
          })),
      },
    ],
  };
}

export function soundtrack(state: TourState, sound: Sound): Soundtrack<TourState> {
  let motes = 0;
  let tune = tuneOf(state);
  let beepsAt = 0;

  function cue(heard: TourCue): void {
    if (heard.type === 'scanned') sound.play(bell(degree(5 + heard.closeness), 0.15, 0.04));
    else if (heard.type === 'mote') sound.play(bell(degree(5 + (motes++ % 10)), 0.4, 0.07));
    else if (heard.type === 'refuelled' && state.tick % 6 === 0)
      sound.play(bell(300 + state.fuel / 6, 0.12, 0.06));
    else if (heard.type === 'quarter') tune = tuneOf(state);
    else sound.play(EFFECTS[heard.type] ?? []);
  }

  const music = withEnding(state, sound, JINGLES, () => {
    sound.music(tune);
    if (state.battery > LOW_BATTERY || state.tick < beepsAt) return;
    beepsAt = state.tick + 60;
    sound.play(bell(932, 0.2));
  });
  return {
    cue,
    frame() {
      sound.loop(ENGINE, Number(!state.outcome && state.thrust !== null));
      sound.loop(WIND, Number(!state.outcome && !!windAt(state, state.probe)));
      music();
    },
  };
}
