import type { Soundtrack } from '../../../../contract/cartridge.js';
import type { Sound, Voice } from '../../../../contract/sound.js';
import { times } from '../../../../core/times.js';
import { withEnding } from '../../../../kit/endings.js';
import type { EclipseCue, EclipseState } from '../../rules/eclipse/state.js';
import { SUNS } from '../../rules/eclipse/suns.js';
import { DANGER, LOSS, PLAY, WIN } from '../music.js';
import { chime, HURT, RUMBLE, SWISH, THUD, TURN } from '../voices.js';

const PENTATONIC = [440, 523, 587, 659, 784];
const MOST_NOTES = 14;
const GROWL: Voice[] = [
  { wave: 'sawtooth', hz: 70, toHz: 110, gain: 0.18, seconds: 0.7, vibrato: [26, 300] },
];

/** Each sun plays the tune higher than the last, and at the serpent's pace. */
const TUNES = SUNS.map(({ beat }, sun) => ({ ...PLAY, stepSeconds: beat / 70, transpose: sun * 2 - 2 }));

const note = (step: number): number => PENTATONIC[step % 5] * 2 ** Math.floor(step / 5);

const EFFECTS: Record<Exclude<EclipseCue['type'], 'ate' | 'offered'>, Voice[]> = {
  turned: TURN,
  swapped: SWISH,
  landed: TURN,
  refused: THUD,
  bumped: THUD,
  hurt: HURT,
  mauled: [...HURT, ...GROWL],
  crouched: GROWL,
  dazed: chime(1175, 880, 659),
  dawned: chime(220, 330, 440, 660, 880),
  sealed: chime(1319, 1760, 2093, 2637),
  froze: chime(2637, 2093, 1760, 1319),
  darkened: RUMBLE,
  eclipsed: [...HURT, ...RUMBLE],
};

export function soundtrack(state: EclipseState, sound: Sound): Soundtrack<EclipseState> {
  function voicesOf(cue: EclipseCue): Voice[] {
    if (cue.type === 'ate')
      return chime(note(state.multiplier), note(state.multiplier + (cue.inTurn ? 2 : -1)));
    if (cue.type !== 'offered') return EFFECTS[cue.type];
    // A note for each captive.
    return cue.count ? [...RUMBLE, ...chime(...times(Math.min(cue.count + 1, MOST_NOTES), note))] : THUD;
  }
  return {
    cue: (cue) => sound.play(voicesOf(cue)),
    frame: withEnding(state, sound, { won: WIN, over: LOSS }, () =>
      sound.music(state.eclipseAt ? DANGER : TUNES[state.sun]),
    ),
  };
}
