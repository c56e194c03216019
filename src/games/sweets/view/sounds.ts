import type { Special } from '../rules/board.js';
import type { Part, Tune, Voice } from '../../../contract/sound.js';
import type { AnyCue } from './cue.js';
import { FLIGHT_SECONDS } from './feast.js';

const TICKING_SECONDS = 10;
/** C major pentatonic, a note for each step of a cascade. */
const SCALE_HZ = [523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760];

const bell = (hz: number, gain: number, delay = 0): Voice[] => [
  { wave: 'sine', hz, gain, seconds: 0.6, delay },
  { wave: 'sine', hz: hz * 3, gain: gain / 5, seconds: 0.15, delay },
];
const musicBox = (notes: string, gain: number): Part => ({ notes, instrument: (hz) => bell(hz, gain) });
const pluck = (notes: string): Part => ({
  notes,
  instrument: (hz) => [{ wave: 'triangle', hz, gain: 0.07, seconds: 0.3 }],
});

export const WALTZ: Tune = {
  stepSeconds: 0.3,
  parts: [
    pluck('48 64 67 43 64 67 45 64 69 40 64 67 41 65 69 48 64 67 50 65 69 43 62 67'),
    musicBox(
      '76 . 79 84 . 79 81 . 76 79 . . 77 . 81 79 76 72 74 . 76 74 . . 76 . 79 84 . 86 88 . 84 79 . . 81 79 77 76 . 79 74 76 74 72 . .',
      0.05,
    ),
  ],
};
const WIN: Tune = {
  stepSeconds: 0.12,
  parts: [musicBox('72 76 79 84 . 79 84 88 . 91 . 96', 0.2), pluck('48 . . 55 . . 60 . . 64 . 48')],
};
const LOSS: Tune = { stepSeconds: 0.2, parts: [musicBox('79 76 74 . 69', 0.16), pluck('53 . . . 45')] };

export const whoosh = (hz: number, toHz: number, seconds: number): Voice => ({
  wave: 'white',
  hz,
  toHz,
  filter: 'bandpass',
  resonance: 2,
  gain: 0.25,
  seconds,
  attack: 0.03,
});
const POP: Voice = { wave: 'sine', hz: 380, toHz: 900, gain: 0.2, seconds: 0.07 };
const MUNCH = [0, 0.16, 0.32].map((delay): Voice => ({
  wave: 'brown',
  hz: 900,
  toHz: 300,
  gain: 0.3,
  seconds: 0.07,
  delay: FLIGHT_SECONDS + delay,
}));
const BLASTS: Record<Special, Voice[]> = {
  'striped-row': [whoosh(900, 5000, 0.35)],
  'striped-column': [whoosh(5000, 900, 0.35)],
  wrapped: [{ wave: 'sine', hz: 190, toHz: 45, gain: 0.5, seconds: 0.35 }],
  star: SCALE_HZ.slice(3).flatMap((hz, note) => bell(hz, 0.08, note * 0.04)),
};

export const JINGLES = { won: WIN, over: LOSS };

/** Four notes up the scale from its note `from`. */
export const chime = (from: number, delay: number): Voice[] =>
  SCALE_HZ.slice(from, from + 4).flatMap((hz, note) => bell(hz, 0.12, delay + note * 0.07));

/** How the table sounds, in both modes. */
export function voicesFor(cue: AnyCue): Voice[] {
  switch (cue.type) {
    case 'swapped':
      return [whoosh(700, 1800, 0.1)];
    case 'refused':
      return [0, 0.13].map((delay) => ({
        wave: 'triangle',
        hz: 230 - delay * 300,
        gain: 0.2,
        seconds: 0.1,
        delay,
      }));
    case 'landed':
      return [{ wave: 'sine', hz: 170, toHz: 90, gain: 0.18, seconds: 0.08 }];
    case 'hinted':
      return bell(1319, 0.04);
    case 'second':
      return cue.left > TICKING_SECONDS
        ? []
        : [{ wave: 'square', hz: cue.left % 2 ? 900 : 1200, gain: 0.08, seconds: 0.04 }];
    case 'ate': {
      const blasts = [...new Set(cue.blasts.map(({ special }) => special))].flatMap(
        (special) => BLASTS[special],
      );
      return [POP, ...bell(SCALE_HZ[Math.min(cue.step, SCALE_HZ.length) - 1], 0.26), ...MUNCH, ...blasts];
    }
    default:
      return [];
  }
}
