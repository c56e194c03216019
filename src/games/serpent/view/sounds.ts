import type { Soundtrack } from '../../../contract/cartridge.js';
import type { ItemKind, SerpentCue, SerpentState } from '../rules/state.js';
import { TOP_SPEED_SCORE } from '../rules/step.js';
import type { Sound, Voice } from '../../../contract/sound.js';
import { withEnding } from '../../../kit/endings.js';
import { DANGER, LOSS, PLAY, WIN } from './music.js';

const chime = (...pitches: number[]): Voice[] =>
  pitches.map((hz, note) => ({ wave: 'triangle', hz, gain: 0.24, seconds: 0.3, delay: note * 0.055 }));

const MEALS: Record<ItemKind, Voice[]> = {
  heart: chime(659, 880),
  gemstone: chime(880, 1175, 1319),
  sun: chime(659, 880, 1047, 1319, 1760),
};

const HURT: Voice[] = [
  { wave: 'sawtooth', hz: 220, toHz: 60, gain: 0.2, seconds: 0.35 },
  { wave: 'white', hz: 3500, toHz: 400, gain: 0.3, seconds: 0.25 },
];

const EFFECTS: Record<Exclude<SerpentCue['type'], 'ate'>, Voice[]> = {
  turned: [{ wave: 'triangle', hz: 330, toHz: 260, gain: 0.06, seconds: 0.04 }],
  swapped: [
    {
      wave: 'white',
      hz: 600,
      toHz: 3200,
      filter: 'bandpass',
      resonance: 3,
      gain: 0.35,
      seconds: 0.16,
      attack: 0.04,
    },
  ],
  warned: [{ wave: 'brown', hz: 180, toHz: 420, gain: 0.45, seconds: 0.1, attack: 0.2 }],
  rose: [{ wave: 'square', hz: 140, toHz: 70, gain: 0.07, seconds: 0.12 }],
  cancelled: [{ wave: 'sine', hz: 520, toHz: 780, gain: 0.1, seconds: 0.1 }],
  struck: [...HURT, { wave: 'sine', hz: 2600, toHz: 2100, gain: 0.1, seconds: 0.3 }],
  bit: HURT,
  crashed: [...HURT, { wave: 'brown', hz: 500, toHz: 80, gain: 0.8, seconds: 0.7 }],
  won: [{ wave: 'white', hz: 500, toHz: 7000, filter: 'bandpass', gain: 0.12, seconds: 1.2, attack: 0.6 }],
};

export function soundtrack(state: SerpentState, sound: Sound): Soundtrack<SerpentState> {
  const startingLives = state.lives;
  const inDanger = (): boolean => (state.lives === 1 && startingLives > 1) || state.score >= TOP_SPEED_SCORE;
  return {
    cue: (cue) => sound.play(cue.type === 'ate' ? MEALS[cue.kind] : EFFECTS[cue.type]),
    frame: withEnding(state, sound, { won: WIN, over: LOSS }, () => sound.music(inDanger() ? DANGER : PLAY)),
  };
}
