/** What a sound is made of: a wave at `hz`, or noise through a filter at `hz`. */
export interface Timbre {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'white' | 'brown';
  hz: number;
  gain: number;
  /** For noise. The default is a low pass. */
  filter?: BiquadFilterType;
  resonance?: number;
  /** Its rate in Hz, and its depth in cents. */
  vibrato?: readonly [rate: number, depth: number];
}

/** One short sound, such as `{ wave: 'square', hz: 440, gain: 0.2, seconds: 0.1 }`. Times are in seconds. */
export interface Voice extends Timbre {
  seconds: number;
  /** The pitch slides to this. */
  toHz?: number;
  attack?: number;
  /** The share of its length that it stays at full level before it decays. */
  sustain?: number;
  delay?: number;
}

/** One line of a tune. Lines of different lengths repeat against each other. */
export interface Part {
  /** One entry a step, split by spaces: a MIDI note number, `-` to hold the last note, or `.` to rest. */
  notes: string;
  instrument(hz: number, seconds: number): Voice[];
}

/** Music as some parts, each of which has one entry for each step. */
export interface Tune {
  stepSeconds: number;
  parts: readonly Part[];
  /** Semitones added to every note. */
  transpose?: number;
}

/** What a game makes sound with. Every call is free while the game is muted or paused. */
export interface Sound {
  play(voices: readonly Voice[]): void;
  /** Plays a decoded file. */
  sample(buffer: AudioBuffer): void;
  /** Plays a tune once through. */
  jingle(tune: Tune): void;
  /** Keeps a tune going. Call it every frame. */
  music(tune: Tune): void;
  /** Fades a lasting sound to a level from 0 to 1. */
  loop(timbre: Timbre, level: number): void;
}
