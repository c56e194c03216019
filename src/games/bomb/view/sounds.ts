import type { Soundtrack } from '../../../contract/cartridge.js';
import { stratumAt, SURFACE } from '../rules/ground.js';
import type { BombCue, BombState } from '../rules/state.js';
import type { Sound, Voice } from '../../../contract/sound.js';
import { withEnding } from '../../../kit/endings.js';
import { blip, boom, DIGGING, fanfare, JINGLES, THUD } from './tunes.js';

const DEEPEST_TUNE = 6;

function voicesFor(cue: BombCue): Voice[] {
  switch (cue.type) {
    case 'blast':
      return boom(1);
    case 'dropped':
      return [{ wave: 'sine', hz: 1500, toHz: 700, gain: 0.035, seconds: 0.5, attack: 0.1 }];
    case 'lit':
      return [{ wave: 'white', hz: 4500, filter: 'highpass', gain: 0.12, seconds: 0.22 }];
    case 'flicker':
      return [blip(1900 - 14 * cue.gap, 1900 - 14 * cue.gap, 0.03, 0.06)];
    case 'jumped':
      return [blip(260, 620, 0.13, 0.08)];
    case 'landed':
      return [THUD];
    case 'died':
      return [blip(900, 70, 0.45, 0.12)];
    case 'stratum':
      return fanfare();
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
