import type { Voice } from '../../../contract/sound.js';

export const chime = (...pitches: number[]): Voice[] =>
  pitches.map((hz, note) => ({ wave: 'triangle', hz, gain: 0.24, seconds: 0.3, delay: note * 0.055 }));

export const HURT: Voice[] = [
  { wave: 'sawtooth', hz: 220, toHz: 60, gain: 0.2, seconds: 0.35 },
  { wave: 'white', hz: 3500, toHz: 400, gain: 0.3, seconds: 0.25 },
];

export const TURN: Voice[] = [{ wave: 'triangle', hz: 330, toHz: 260, gain: 0.06, seconds: 0.04 }];

export const SWISH: Voice[] = [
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
];

export const THUD: Voice[] = [{ wave: 'square', hz: 140, toHz: 70, gain: 0.07, seconds: 0.12 }];

export const RUMBLE: Voice[] = [{ wave: 'brown', hz: 500, toHz: 80, gain: 0.8, seconds: 0.7 }];
