import type { Part, Tune, Voice } from '../../../contract/sound.js';
import type { AnyCue } from './cue.js';

/** C major pentatonic, a note for each step of a cascade. */
export const SCALE_HZ = [523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760];

export const bell = (hz: number, gain: number, delay = 0): Voice[] => [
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

export const JINGLES = { won: WIN, over: LOSS };

/** Four notes up the scale from its note `from`. */
export const chime = (from: number, delay: number): Voice[] =>
  SCALE_HZ.slice(from, from + 4).flatMap((hz, note) => bell(hz, 0.12, delay + note * 0.07));

/** The least that a move sounds like, in both modes. */
export function voicesFor(cue: AnyCue): Voice[] {
  if (cue.type === 'swapped') return [whoosh(700, 1800, 0.1)];
  if (cue.type === 'refused')
    return [0, 0.13].map((delay) => ({
      wave: 'triangle',
      hz: 230 - delay * 300,
      gain: 0.2,
      seconds: 0.1,
      delay,
    }));
  return cue.type === 'ate' ? [POP, ...bell(SCALE_HZ[Math.min(cue.step, SCALE_HZ.length) - 1], 0.26)] : [];
}
