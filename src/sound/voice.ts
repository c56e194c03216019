import type { Timbre, Voice } from '../contract/sound.js';
import type { Output } from './context.js';

const SILENT = 0.0001;
const NOISE_SECONDS = 2;

export interface Chain {
  pitch: AudioParam;
  level: AudioParam;
  stop(at: number): void;
}

function makeNoise(context: AudioContext, colour: 'white' | 'brown'): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate * NOISE_SECONDS, context.sampleRate);
  const samples = buffer.getChannelData(0);
  let walk = 0;
  for (let at = 0; at < samples.length; at++) {
    const white = Math.random() * 2 - 1;
    walk = walk * 0.985 + white * 0.09;
    samples[at] = colour === 'white' ? white : walk;
  }
  // Tilted so that its ends meet, or the loop would click.
  for (let at = 0; colour === 'brown' && at < samples.length; at++)
    samples[at] -= (walk * at) / samples.length;
  return buffer;
}

/** Starts a silent source, which disconnects itself once stopped. */
export function connect(output: Output, to: AudioNode, timbre: Timbre, at: number): Chain {
  const { context, noise } = output;
  const { wave, hz, filter = 'lowpass', resonance = 1, vibrato } = timbre;
  const amplifier = new GainNode(context, { gain: 0 });
  const sources: AudioScheduledSourceNode[] = [];
  let tuned: OscillatorNode | BiquadFilterNode;
  if (wave === 'white' || wave === 'brown') {
    const source = new AudioBufferSourceNode(context, {
      buffer: (noise[wave] ??= makeNoise(context, wave)),
      loop: true,
    });
    tuned = source.connect(
      new BiquadFilterNode(context, { type: filter, frequency: hz, Q: resonance }),
    ) as BiquadFilterNode;
    source.start(at, Math.random() * NOISE_SECONDS);
    sources.push(source);
  } else {
    tuned = new OscillatorNode(context, { type: wave, frequency: hz });
    tuned.start(at);
    sources.push(tuned);
  }
  if (vibrato) {
    const wobble = new OscillatorNode(context, { frequency: vibrato[0] });
    wobble.connect(new GainNode(context, { gain: vibrato[1] })).connect(tuned.detune);
    wobble.start(at);
    sources.push(wobble);
  }
  tuned.connect(amplifier).connect(to);
  sources[0].onended = () => amplifier.disconnect();
  return {
    pitch: tuned.frequency,
    level: amplifier.gain,
    stop: (end) => sources.forEach((source) => source.stop(end)),
  };
}

/** Every voice rises from silence and falls back to it, so none clicks. */
export function playVoice(output: Output, to: AudioNode, voice: Voice, when: number): void {
  const { seconds, gain, toHz, attack = 0.005, sustain = 0, delay = 0 } = voice;
  const start = when + delay;
  const end = start + attack + seconds;
  const { pitch, level, stop } = connect(output, to, voice, start);
  level
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + attack)
    .setValueAtTime(gain, start + attack + seconds * sustain)
    .exponentialRampToValueAtTime(SILENT, end);
  if (toHz) pitch.setValueAtTime(voice.hz, start).exponentialRampToValueAtTime(toHz, end);
  stop(end);
}
