import type { Soundtrack } from '../../../contract/cartridge.js';
import { stratumAt, SURFACE } from '../rules/ground.js';
import type { BombCue, BombState } from '../rules/state.js';
import type { Part, Sound, Tune, Voice } from '../../../contract/sound.js';
import { withEnding } from '../../../kit/endings.js';

const chip = (wave: 'square' | 'triangle', gain: number, notes: string): Part => ({
  notes,
  instrument: (hz, seconds) => [{ wave, hz, gain, seconds, sustain: 0.5 }],
});
const blip = (hz: number, toHz: number, seconds: number, gain: number): Voice => ({
  wave: 'square',
  hz,
  toHz,
  seconds,
  gain,
});

const DIGGING: Part[] = [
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
const DEEPEST_TUNE = 6;
const JINGLES: Record<'won' | 'over', Tune> = {
  won: { stepSeconds: 0.1, parts: [chip('square', 0.08, '. . . . 74 78 81 86 - 81 86 - -')] },
  over: { stepSeconds: 0.13, parts: [chip('square', 0.08, '. . . 69 68 67 66 - 62 - -')] },
};

function voicesFor(cue: BombCue): Voice[] {
  switch (cue.type) {
    case 'blast':
      return [
        { wave: 'white', hz: 2600, toHz: 120, gain: 0.55, seconds: 0.7 },
        { wave: 'triangle', hz: 130, toHz: 30, gain: 0.5, seconds: 0.4 },
      ];
    case 'dropped':
      return [{ wave: 'sine', hz: 1500, toHz: 700, gain: 0.035, seconds: 0.5, attack: 0.1 }];
    case 'lit':
      return [{ wave: 'white', hz: 4500, filter: 'highpass', gain: 0.12, seconds: 0.22 }];
    case 'flicker':
      return [blip(1900 - 14 * cue.gap, 1900 - 14 * cue.gap, 0.03, 0.06)];
    case 'jumped':
      return [blip(260, 620, 0.13, 0.08)];
    case 'landed':
      return [{ wave: 'triangle', hz: 160, toHz: 60, gain: 0.25, seconds: 0.08 }];
    case 'died':
      return [blip(900, 70, 0.45, 0.12)];
    case 'stratum':
      return [587, 740, 880, 1175].map((hz, note) => ({ ...blip(hz, hz, 0.14, 0.08), delay: note * 0.07 }));
  }
}

export function soundtrack(state: BombState, sound: Sound): Soundtrack<BombState> {
  return {
    cue: (cue) => sound.play(voicesFor(cue)),
    frame: withEnding(state, sound, JINGLES, () => {
      // Two semitones lower, and a little quicker, with each stratum.
      const depth = Math.min(DEEPEST_TUNE, stratumAt(state.score + SURFACE));
      sound.music({ parts: DIGGING, stepSeconds: 0.17 - 0.006 * depth, transpose: -2 * depth });
    }),
  };
}
