import { writeNumber } from './digits.js';
import { fitToMode, modeOf } from './modes.js';
import { type Options, withDefaults } from './options.js';
import { Random } from './random.js';
import { encodeReplay, MAX_REPLAY_LENGTH, MAX_TICKS, type Recording } from './replay.js';
import type { Result, Rules, RunState } from './rules.js';
import type { Standing } from './standing.js';
import { recordedOptions } from './versions.js';

/** Leaves room for a replay's header, so that every run's replay is short enough to be read back. */
const MAX_INPUT_LETTERS = MAX_REPLAY_LENGTH - 1024;

/** Every option that the rules have, for a run that is given these. */
export function completeOptions(
  rules: Pick<Rules, 'options' | 'complete' | 'modes'>,
  given?: Partial<Options>,
): Options {
  const chosen = fitToMode(rules.options, withDefaults(rules.options, given));
  return (rules.modes?.[modeOf(chosen)] ?? rules).complete?.(chosen) ?? chosen;
}

/** One game from its first tick to its last, recording itself. People, bots and replays all play through it. */
export class Run<State extends RunState = RunState> {
  readonly rules: Rules<State>;
  readonly seed: string;
  /** Those of its own version, which is how replays, results and saved bests have them. */
  readonly options: Options;
  readonly state: State;
  readonly #changes: number[] = [];
  #input = 0;
  #inputLetters = 0;
  #stopped = false;

  constructor(rules: Rules<State>, seed: string, options?: Partial<Options>) {
    const chosen = completeOptions(rules, options);
    this.rules = (rules.modes?.[modeOf(chosen)] as Rules<State> | undefined) ?? rules;
    this.seed = seed;
    this.options = recordedOptions(rules.options, chosen);
    this.state = this.rules.create(chosen, new Random(seed, 'rules'));
  }

  get ended(): boolean {
    return this.#stopped || this.state.outcome !== null;
  }

  /** What it counts as in a table of high scores. */
  get counts(): number {
    return this.rules.rankedScore?.(this.state) ?? this.state.score;
  }

  get standing(): Standing {
    return { counts: this.counts, ticks: this.state.tick, won: this.state.outcome === 'won' };
  }

  /** It is a win in a game whose wins all count the same, so its time is what matters. */
  get ranksByTime(): boolean {
    return this.state.outcome === 'won' && !!this.rules.rankedScore;
  }

  /** What has been played so far. */
  get recording(): Recording {
    const { rules, seed, options, state } = this;
    return { rules, seed, options, ticks: state.tick, stopped: this.#stopped, changes: this.#changes };
  }

  step(input: number): void {
    if (this.ended) return;
    const { state } = this;
    state.tick++;
    if (state.cues.length) state.cues.length = 0;
    if (input !== this.#input) this.#record(input);
    this.rules.step(state, input);
    if (state.tick >= MAX_TICKS || this.#inputLetters > MAX_INPUT_LETTERS) this.stop();
  }

  /** Ends the run with the score so far, unless its rules have ended it. */
  stop(): void {
    this.#stopped = this.state.outcome === null;
  }

  result(): Result {
    const { rules, seed, options, state } = this;
    return {
      game: rules.tag,
      score: state.score,
      won: state.outcome === 'won',
      ticks: state.tick,
      seed,
      options: { ...options },
      replay: encodeReplay(this.recording),
      ...rules.moreResult?.(state),
    };
  }

  #record(input: number): void {
    const { tick } = this.state;
    this.#inputLetters += writeNumber(tick - (this.#changes.at(-2) ?? 0)).length + writeNumber(input).length;
    this.#changes.push(tick, input);
    this.#input = input;
  }
}
