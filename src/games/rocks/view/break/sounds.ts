import type { Soundtrack } from '../../../../contract/cartridge.js';
import type { Part, Sound, Tune, Voice } from '../../../../contract/sound.js';
import { withEnding } from '../../../../kit/endings.js';
import { heatOf } from '../../rules/break/streak.js';
import type { BreakCue, BreakState } from '../../rules/break/state.js';

/** A minor pentatonic scale, in semitones. Each break of a chain rings the next note, so a long one is a run up it. */
const SCALE = [0, 3, 5, 7, 10];
const HIGHEST_NOTE = 15;
const KEYS = [0, -2, 3, -4, 1];
/** Closer together than this, breaks would only add loudness. */
const TICKS_A_NOTE = 3;

const tone = (
  wave: Voice['wave'],
  hz: number,
  toHz: number,
  gain: number,
  seconds: number,
  delay = 0,
): Voice => ({
  wave,
  hz,
  toHz,
  gain,
  seconds,
  delay,
});
const bell = (hz: number, seconds = 0.5, delay = 0): Voice[] => [
  tone('triangle', hz, hz, 0.2, seconds, delay),
  tone('sine', hz * 3, hz * 3, 0.05, seconds / 2, delay),
];
const boom = (seconds: number): Voice[] => [
  tone('white', 1600, 90, 0.5, seconds),
  tone('sine', 130, 30, 0.55, seconds * 0.7),
];
const clack = (hz: number, gain: number): Voice[] => [
  tone('sine', hz, hz * 0.7, gain, 0.07),
  tone('white', hz * 4, hz, gain, 0.03),
];
const arpeggio = (...pitches: number[]): Voice[] => pitches.flatMap((hz, at) => bell(hz, 0.4, at * 0.07));

const EFFECTS: Partial<Record<BreakCue['type'], Voice[]>> = {
  fired: [tone('sawtooth', 900, 110, 0.1, 0.16), tone('sine', 160, 50, 0.3, 0.12)],
  launched: [...clack(1500, 0.4), tone('white', 500, 2600, 0.14, 0.4)],
  bounced: clack(220, 0.2),
  banked: [...clack(330, 0.3), ...bell(880)],
  deflected: [tone('square', 1900, 2500, 0.06, 0.12)],
  sunk: [tone('sine', 700, 90, 0.35, 0.25), ...bell(1760)],
  dented: [...boom(0.5), tone('square', 190, 120, 0.14, 0.35)],
  downed: [...boom(1.5), ...arpeggio(440, 659, 880, 1319)],
  locked: [{ ...tone('sawtooth', 220, 880, 0.06, 1.2), sustain: 0.85 }],
  flung: [tone('sawtooth', 880, 110, 0.14, 0.3)],
  wrecked: [...boom(1.8), tone('sawtooth', 420, 35, 0.16, 1.2)],
  spawned: arpeggio(440, 659),
  saved: boom(1),
  heated: bell(1319),
  prize: arpeggio(659, 880, 1319),
  cooled: [tone('triangle', 440, 165, 0.16, 0.3)],
  racked: [{ ...tone('white', 200, 1400, 0.1, 0.5), attack: 0.5 }],
  wave: arpeggio(220, 330, 440, 523),
};

const BASS: Part = {
  notes: '33 . 33 45 . 33 . 43 33 . 33 45 . 36 . 38 29 . 29 41 . 29 . 40 31 . 31 43 . 31 . 40',
  instrument: (hz) => [tone('triangle', hz, hz, 0.3, 0.22), tone('sawtooth', hz * 2, hz * 2, 0.025, 0.14)],
};
const DRUM: Part = { notes: '45 . . .', instrument: (hz) => [tone('sine', hz, 40, 0.35, 0.14)] };
const SHIMMER: Part = {
  notes: '69 76 72 81 . 76 79 . 72 76 . 74',
  instrument: (hz) => [tone('triangle', hz, hz, 0.045, 0.2)],
};
const jingle = (notes: string): Tune => ({
  stepSeconds: 0.13,
  parts: [{ notes, instrument: (hz) => bell(hz, 0.9) }],
});
const JINGLES = {
  won: jingle('. . 69 73 76 81 . 76 81 85 88 . 93'),
  over: jingle('. . . 69 . 67 . 64 . 60 . 57'),
};

export function soundtrack(state: BreakState, sound: Sound): Soundtrack<BreakState> {
  const transpose = (): number => KEYS[state.wave % KEYS.length];
  let rungAt = 0;

  function cue(heard: BreakCue): void {
    if (heard.type !== 'shattered') return sound.play(EFFECTS[heard.type] ?? []);
    if (heard.ball.kind === 'volatile') sound.play(boom(0.9));
    if (state.tick < rungAt + TICKS_A_NOTE) return;
    rungAt = state.tick;
    const note = Math.min(HIGHEST_NOTE, heard.generation + (heard.chain.breaks >> 1));
    const semitones = SCALE[note % 5] + 12 * Math.floor(note / 5) + transpose();
    sound.play([
      ...bell(220 * 2 ** (semitones / 12)),
      tone('white', 3000, 400, 0.22, 0.18),
      ...(state.held ? boom(1) : []),
    ]);
  }

  // A streak brings in the other parts.
  const play = (): void =>
    sound.music({
      stepSeconds: 0.15 - 0.004 * state.wave,
      transpose: transpose(),
      parts: [BASS, DRUM, SHIMMER].slice(0, 1 + heatOf(state)),
    });
  return { cue, frame: withEnding(state, sound, JINGLES, play) };
}
