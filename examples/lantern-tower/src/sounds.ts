// Each cue's sound, by its name. All are in one pentatonic scale, so they suit the tune wherever they fall.
import type { GameDefinition, Tune, Voice } from 'arcade-elements/kit';
import bell from './assets/bell.mp3';
import type { State } from './rules/state.js';

const SCALE_HZ = [587, 659, 740, 880, 988, 1175, 1319, 1480, 1760, 1976];

const chime = (hz: number, delay = 0): Voice[] => [
  { wave: 'sine', hz, gain: 0.2, seconds: 0.9, delay },
  { wave: 'sine', hz: hz * 2.76, gain: 0.04, seconds: 0.3, delay },
];
const knock: Voice = { wave: 'triangle', hz: 190, toHz: 80, gain: 0.35, seconds: 0.14 };
const boom = (delay: number): Voice => ({ wave: 'brown', hz: 500, toHz: 90, gain: 0.4, seconds: 0.7, delay });

export const sounds: GameDefinition<State>['sounds'] = {
  release: { wave: 'white', hz: 2200, toHz: 700, filter: 'bandpass', gain: 0.08, seconds: 0.13 },
  gust: { wave: 'white', hz: 400, toHz: 1100, filter: 'bandpass', gain: 0.12, attack: 0.4, seconds: 1.2 },
  perfect: ({ streak }) => [knock, ...chime(SCALE_HZ[Math.min(streak, SCALE_HZ.length) - 1])],
  shear: [knock, { wave: 'white', hz: 1800, toHz: 300, gain: 0.14, seconds: 0.22 }],
  topple: [knock, { wave: 'triangle', hz: 440, toHz: 110, gain: 0.2, seconds: 0.6 }],
  milestone: [0, 0.3, 0.6].map(boom),
  countdown: { wave: 'triangle', hz: 880, gain: 0.15, seconds: 0.08 },
  won: SCALE_HZ.flatMap((hz, at) => chime(hz, at * 0.09)),
  over: bell,
};

export const music: Tune = {
  stepSeconds: 0.34,
  parts: [
    {
      notes: '69 . 71 74 . . 71 . 69 . 66 . 64 . . . 66 . 69 71 . . 69 . 66 64 62 . . . . .',
      instrument: (hz) => [
        { wave: 'triangle', hz, gain: 0.07, seconds: 1.1 },
        { wave: 'sine', hz: hz * 2, gain: 0.025, seconds: 0.3 },
      ],
    },
    {
      notes: '50 - - - 57 - - - 47 - - - 54 - - - 43 - - - 50 - - - 45 - - - 50 - - -',
      instrument: (hz, seconds) => [{ wave: 'sine', hz, gain: 0.08, attack: 0.2, seconds: seconds * 1.4 }],
    },
  ],
};
