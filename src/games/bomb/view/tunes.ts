import type { Part, Tune, Voice } from '../../../contract/sound.js';

const chip = (wave: 'square' | 'triangle', gain: number, notes: string): Part => ({
  notes,
  instrument: (hz, seconds) => [{ wave, hz, gain, seconds, sustain: 0.5 }],
});
export const blip = (hz: number, toHz: number, seconds: number, gain: number): Voice => ({
  wave: 'square',
  hz,
  toHz,
  seconds,
  gain,
});

export const DIGGING: Part[] = [
  chip(
    'triangle',
    0.2,
    '50 . 50 62 . 50 60 . 46 . 46 58 . 46 57 . 48 . 48 60 . 48 55 . 45 . 45 57 . 52 49 .',
  ),
  chip(
    'square',
    0.035,
    '74 - . 77 . 81 79 77 74 - - . 70 . 72 74 76 - . 79 . 84 81 79 76 - 73 - 69 - . . 74 . 74 77 . 81 86 - 82 - 81 . 77 - . . 79 . 76 79 . 72 76 79 81 - - . 73 . 76 .',
  ),
  {
    notes: '. . 1 . . . 1 1',
    instrument: () => [{ wave: 'white', hz: 7000, filter: 'highpass', gain: 0.05, seconds: 0.05 }],
  },
];
export const JINGLES: Record<'won' | 'over', Tune> = {
  won: { stepSeconds: 0.1, parts: [chip('square', 0.08, '. . . . 74 78 81 86 - 81 86 - -')] },
  over: { stepSeconds: 0.13, parts: [chip('square', 0.08, '. . . 69 68 67 66 - 62 - -')] },
};

export const THUD: Voice = { wave: 'triangle', hz: 160, toHz: 60, gain: 0.25, seconds: 0.08 };

/** `size` is at most 1. */
export const boom = (size: number): Voice[] => [
  { wave: 'white', hz: 2600, toHz: 120, gain: 0.55 * size, seconds: 0.7 * size },
  { wave: 'triangle', hz: 130, toHz: 30, gain: 0.5 * size, seconds: 0.4 },
];

export const fanfare = (): Voice[] =>
  [587, 740, 880, 1175].map((hz, note) => ({ ...blip(hz, hz, 0.14, 0.08), delay: note * 0.07 }));
