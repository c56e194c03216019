import type { Sound, Timbre, Tune, Voice } from '../contract/sound.js';
import { type Output, release, rest, wake } from './context.js';
import { stepCount, voicesAt } from './tune.js';
import { type Chain, connect, playVoice } from './voice.js';

const VOLUME = 0.6;
const FADE_SECONDS = 0.02;
const LOOP_FADE_SECONDS = 0.04;
/** Music is scheduled from frames, not timers, so it must reach past a slow frame. */
const LOOKAHEAD_SECONDS = 0.15;

/** One element's channel into the page's sound. */
export class Speaker implements Sound {
  /** The player's own volumes, from 0 to 1. */
  volumes = { music: 1, effects: 1 };
  #channel: { output: Output; volume: GainNode } | null = null;
  readonly #loops = new Map<Timbre, { chain: Chain; level: number }>();
  #nextStep = 0;
  #nextStepAt = 0;

  /** Safari starts sound only within a gesture, so call this on each one too. */
  turnOn(): void {
    const output = wake(this);
    if (!output || this.#channel) return;
    const volume = new GainNode(output.context, { gain: VOLUME });
    volume.connect(output.mix);
    this.#channel = { output, volume };
  }

  /** Fades the channel out for good, with all that is scheduled on it. */
  turnOff(): void {
    if (!this.#channel) return;
    const { output, volume } = this.#channel;
    const now = output.context.currentTime;
    volume.gain.setTargetAtTime(0, now, FADE_SECONDS);
    for (const { chain } of this.#loops.values()) chain.stop(now + 4 * FADE_SECONDS);
    this.#loops.clear();
    this.#channel = null;
    this.#nextStepAt = 0;
    rest(this);
  }

  dispose(): void {
    this.turnOff();
    release(this);
  }

  play(voices: readonly Voice[]): void {
    this.#schedule(voices, 0, this.volumes.effects);
  }

  sample(buffer: AudioBuffer): void {
    if (this.#channel?.output.context.state !== 'running') return;
    const { output, volume } = this.#channel;
    const source = new AudioBufferSourceNode(output.context, { buffer });
    source.connect(new GainNode(output.context, { gain: this.volumes.effects })).connect(volume);
    source.start();
  }

  jingle(tune: Tune): void {
    for (let step = 0; step < stepCount(tune); step++)
      this.#schedule(voicesAt(tune, step), step * tune.stepSeconds, this.volumes.music);
  }

  music(tune: Tune): void {
    const now = this.#channel?.output.context.currentTime;
    if (now === undefined) return;
    this.#nextStepAt = Math.max(this.#nextStepAt, now);
    for (; this.#nextStepAt < now + LOOKAHEAD_SECONDS; this.#nextStepAt += tune.stepSeconds) {
      this.#schedule(voicesAt(tune, this.#nextStep++), this.#nextStepAt - now, this.volumes.music);
    }
  }

  /** Starts the music from its first bar. */
  rewind(): void {
    this.#nextStep = 0;
  }

  loop(timbre: Timbre, wanted: number): void {
    const level = wanted * this.volumes.effects;
    let loop = this.#loops.get(timbre);
    if (!this.#channel || level === (loop?.level ?? 0)) return;
    const { output, volume } = this.#channel;
    const now = output.context.currentTime;
    if (!loop) this.#loops.set(timbre, (loop = { chain: connect(output, volume, timbre, now), level }));
    loop.level = level;
    loop.chain.level.setTargetAtTime(level * timbre.gain, now, LOOP_FADE_SECONDS);
  }

  #schedule(voices: readonly Voice[], delay: number, level: number): void {
    // On a context that hasn't started, sounds would pile up and all play at once.
    if (!level || this.#channel?.output.context.state !== 'running') return;
    const { output, volume } = this.#channel;
    for (const voice of voices)
      playVoice(output, volume, { ...voice, gain: voice.gain * level }, output.context.currentTime + delay);
  }
}
