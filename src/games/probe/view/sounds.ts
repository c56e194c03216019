import type { Soundtrack } from '../../../contract/cartridge.js';
import { ENGINE, type ProbeCue, type ProbeState } from '../rules/state.js';
import type { Sound, Timbre, Tune, Voice } from '../../../contract/sound.js';

// Sound reaches a microphone only through the hull, so every effect is brown noise.
const brown = (hz: number, gain: number, more: Partial<Voice> = {}): Voice => ({
  wave: 'brown',
  hz,
  gain,
  seconds: 0.1,
  ...more,
});

const HUM: Timbre = brown(110, 0.3, { filter: 'bandpass', resonance: 7 });
const ENGINE_ROAR: Timbre = brown(340, 0.65);
const JET_HISS: Timbre = brown(2400, 0.6, { filter: 'highpass' });

/** A vacuum carries nothing, so what doesn't touch the probe has no entry. */
const FELT: Partial<Record<ProbeCue['type'], Voice[]>> = {
  launched: [
    brown(700, 0.9, { resonance: 6, seconds: 0.07 }),
    brown(240, 0.9, { delay: 0.09, seconds: 0.18 }),
    brown(1800, 0.5, { filter: 'bandpass', delay: 0.1, seconds: 0.3, toHz: 600 }),
  ],
  collected: [brown(2600, 2.2, { filter: 'bandpass', resonance: 8, seconds: 0.06 })],
  crashed: [
    brown(3000, 1, { toHz: 60, seconds: 1.9 }),
    brown(900, 1.2, { filter: 'bandpass', resonance: 12, toHz: 300, seconds: 0.8 }),
  ],
};

/** A voice too scrambled to follow, between the beeps that open and close the channel. */
const RADIO: Tune = {
  stepSeconds: 0.13,
  parts: [
    {
      notes: `${'. '.repeat(20)}99 ${'. '.repeat(19)}98${' .'.repeat(48)}`,
      instrument: (hz) => [{ wave: 'sine', hz, gain: 0.025, seconds: 0.2, sustain: 0.8 }],
    },
    {
      notes: `${'. '.repeat(23)}80 84 - 78 . 82 86 80 - . 79 83 77 - 75${' .'.repeat(51)}`,
      instrument: (hz, seconds) =>
        [1, 2.3].map((formant) => {
          const pitch = hz * formant * (0.6 + Math.random() * 0.6);
          return brown(pitch, 0.5, {
            filter: 'bandpass',
            resonance: 9,
            toHz: pitch * (0.7 + Math.random() * 0.6),
            seconds,
            attack: 0.02,
            sustain: 0.5,
            vibrato: [70, 500],
          });
        }),
    },
  ],
};

export const soundtrack = (state: ProbeState, sound: Sound): Soundtrack<ProbeState> => ({
  cue: (cue) => sound.play(FELT[cue.type] ?? []),
  frame() {
    const alive = !state.outcome;
    const firing = alive ? state.probe.firing : 0;
    sound.loop(HUM, Number(alive));
    sound.loop(ENGINE_ROAR, firing & ENGINE ? 1 : 0);
    sound.loop(JET_HISS, firing & ~ENGINE ? 1 : 0);
    if (alive) sound.music(RADIO);
  },
});
