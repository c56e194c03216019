import type { Soundtrack } from '../../../contract/cartridge.js';
import { rocksInWave } from '../rules/rocks.js';
import type { RocksCue, RocksState } from '../rules/state.js';
import type { Sound, Timbre, Voice } from '../../../contract/sound.js';

const THRUST: Timbre = { wave: 'brown', hz: 260, gain: 0.55 };
const SAUCERS: Record<string, Timbre> = {
  large: { wave: 'triangle', hz: 310, gain: 0.09, vibrato: [4, 330] },
  small: { wave: 'triangle', hz: 780, gain: 0.07, vibrato: [8.5, 260] },
};
/** The hits that it takes to clear a rock of each size. */
const HITS = { large: 7, medium: 3, small: 1 };
const BEAT_TICKS = { slowest: 58, fastest: 14 };

const blast = (hz: number, seconds: number): Voice[] => [
  { wave: 'white', hz, toHz: hz / 8, gain: 0.5, seconds },
  { wave: 'sine', hz: hz / 9, toHz: hz / 25, gain: 0.3, seconds: seconds / 2 },
];
const BLASTS = { large: blast(900, 1), medium: blast(1700, 0.6), small: blast(3200, 0.3) };
const sweep = (hz: number, toHz: number, seconds: number, gain = 0.1): Voice => ({
  wave: 'square',
  hz,
  toHz,
  gain,
  seconds,
});
const blips = (...pitches: number[]): Voice[] =>
  pitches.map((hz, note) => ({ ...sweep(hz, hz, 0.12), delay: note * 0.09 }));

const EFFECTS = {
  wrecked: [...blast(1200, 1.6), { ...sweep(420, 35, 1.2, 0.16), wave: 'sawtooth' }],
  jumped: [sweep(180, 2600, 0.3)],
  cancelled: [sweep(2400, 3000, 0.06)],
  spawned: blips(392, 587),
  warped: [{ ...sweep(1500, 300, 0.25), wave: 'sine' }],
  wave: blips(294, 392, 587),
  extraLife: blips(1175, 1568, 1175, 1568, 2349),
} satisfies Record<string, Voice[]>;

function voicesFor(cue: RocksCue): Voice[] {
  if (cue.type === 'fired')
    return [cue.from === 'ship' ? sweep(1400, 240, 0.16) : { ...sweep(520, 1100, 0.14), wave: 'sawtooth' }];
  if (cue.type !== 'broke') return EFFECTS[cue.type];
  return cue.what === 'rock' ? BLASTS[cue.body.size] : [...BLASTS.medium, sweep(1300, 90, 0.6)];
}

/** The heartbeat quickens as the wave thins. */
export function ticksPerBeat({ rocks, wave }: RocksState): number {
  const left = rocks.reduce((sum, { size }) => sum + HITS[size], 0) / (rocksInWave(wave) * HITS.large);
  return BEAT_TICKS.fastest + (BEAT_TICKS.slowest - BEAT_TICKS.fastest) * left;
}

export function soundtrack(state: RocksState, sound: Sound): Soundtrack<RocksState> {
  let beats = 0;
  let beatAt = 0;
  return {
    cue: (cue) => sound.play(voicesFor(cue)),
    frame() {
      const { ship, saucer, rocks, tick, outcome } = state;
      sound.loop(THRUST, Number(!!ship?.thrusting));
      for (const [size, warble] of Object.entries(SAUCERS))
        sound.loop(warble, Number(!outcome && saucer?.size === size));
      if (!rocks.length || tick < beatAt + ticksPerBeat(state)) return;
      beatAt = tick;
      const hz = beats++ % 2 ? 98 : 110;
      sound.play([
        { wave: 'triangle', hz, toHz: hz * 0.8, gain: 0.42, seconds: 0.16, sustain: 0.3 },
        sweep(hz, hz * 0.8, 0.1, 0.05),
      ]);
    },
  };
}
