import type { Cartridge } from '../contract/cartridge.js';
import type { Voice } from '../contract/sound.js';
import type { GameDefinition } from './definition.js';

const SAMPLE_RATE = 44_100;

/** A cue is a text, or an object with a `type`. */
export const nameOfCue = (cue: unknown): string => String((cue as { type?: unknown } | null)?.type ?? cue);

/** The game plays on without a sound that can't be had. */
async function decode(tag: string, name: string, url: string): Promise<AudioBuffer | undefined> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`Its server answered ${response.status}.`);
    // Offline, since a real context may not start before the reader has pressed something.
    return await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(await response.arrayBuffer());
  } catch (cause) {
    console.warn(`<${tag}> can't play the sound "${name}". ${(cause as Error).message}`);
    return undefined;
  }
}

/** Resolves once the sound files are ready. A game with no sounds has no volumes in its settings. */
export async function loadSoundtrack({
  rules,
  sounds,
  music,
}: GameDefinition): Promise<Cartridge['soundtrack']> {
  if (!sounds && !music) return undefined;
  const sources = new Map(Object.entries(sounds ?? {}));
  const samples = new Map<string, AudioBuffer | undefined>();
  await Promise.all(
    [...sources].map(async ([name, source]) => {
      if (typeof source === 'string') samples.set(name, await decode(rules.tag, name, source));
    }),
  );
  return (state, sound) => {
    function play(cue: unknown): void {
      const source = sources.get(nameOfCue(cue));
      const sample = samples.get(nameOfCue(cue));
      if (sample) sound.sample(sample);
      else if (source && typeof source !== 'string')
        sound.play([typeof source === 'function' ? source(cue, state) : source].flat() as Voice[]);
    }
    let hasEnded = false;
    return {
      cue: play,
      frame() {
        if (!state.outcome && music) sound.music(music);
        if (state.outcome && !hasEnded) play(state.outcome);
        hasEnded = !!state.outcome;
      },
    };
  };
}
