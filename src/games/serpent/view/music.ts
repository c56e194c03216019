import type { Part, Tune } from '../../../contract/sound.js';

/** A clay flute: nearly a pure tone, with a breath at its start. */
const flute = (notes: string): Part => ({
  notes,
  instrument: (hz, seconds) => [
    { wave: 'sine', hz, gain: 0.11, seconds, attack: 0.04, sustain: 0.55, vibrato: [5.5, 14] },
    { wave: 'triangle', hz: hz * 2, gain: 0.012, seconds, attack: 0.06, sustain: 0.4 },
    { wave: 'white', hz: hz * 2, filter: 'bandpass', resonance: 9, gain: 0.06, seconds: 0.12, attack: 0.02 },
  ],
});

const skinDrum = (notes: string): Part => ({
  notes,
  instrument: (hz) => [
    { wave: 'sine', hz: hz * 1.9, toHz: hz * 0.7, gain: 0.36, seconds: 0.32 },
    { wave: 'brown', hz: 900, gain: 0.16, seconds: 0.05 },
  ],
});

const slitDrum = (notes: string): Part => ({
  notes,
  instrument: (hz) => [{ wave: 'triangle', hz, toHz: hz * 0.96, gain: 0.13, seconds: 0.13, attack: 0.002 }],
});

const rattle = (notes: string): Part => ({
  notes,
  instrument: () => [
    { wave: 'white', hz: 6500, filter: 'highpass', gain: 0.035, seconds: 0.07, attack: 0.012 },
  ],
});

export const PLAY: Tune = {
  stepSeconds: 0.19,
  parts: [
    skinDrum('43 . . 43 . . 48 . 43 . . 43 . . 48 48'),
    slitDrum('. . 57 . 60 . . 57 . . 57 . 60 . 64 .'),
    rattle('. 1'),
    flute(
      '69 - - 72 74 - 76 - 74 - 72 74 69 - - . 67 - 69 - 72 - 74 72 69 - - - . . . . ' +
        '76 - - 79 81 - 79 - 76 - 74 76 72 - - . 74 - 72 - 69 - 67 - 69 - - - . . . . ' +
        '. . . . . . . . 81 79 76 - - . . . . . . . . . . . 74 72 69 - - . . .',
    ),
  ],
};

export const DANGER: Tune = {
  stepSeconds: 0.125,
  parts: [
    skinDrum('41 . 41 41 . 41 46 .'),
    slitDrum('57 58 . 57 . 63 . 58'),
    rattle('1'),
    flute('81 - 82 81 . 76 - . 81 - 82 84 82 - 81 . 75 - 76 75 . 70 - . 69 - - - . . . .'),
  ],
};

export const WIN: Tune = {
  stepSeconds: 0.13,
  parts: [
    skinDrum('43 43 43 . 48 . 48 . 43 . 48 48 43 . . . . .'),
    flute('69 73 76 - 78 - 81 - 78 81 83 - 85 - - - - -'),
    flute('. . . . . . . . . . . . 76 - - - - -'),
  ],
};

export const LOSS: Tune = {
  stepSeconds: 0.15,
  parts: [skinDrum('38 . . . 36 . . .'), flute('. 72 70 67 63 - - -')],
};
