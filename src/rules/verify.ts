import type { Options } from '../core/options.js';
import { playback, runOf } from '../core/playback.js';
import { decodeReplay, type Recording } from '../core/replay.js';
import { corrupt, ReplayError } from '../core/replay-error.js';
import type { Result, Rules } from '../core/rules.js';
import type { Run } from '../core/run.js';
import { FIRST_VERSION, versionOfValue } from '../core/versions.js';
import { ALL_RULES } from '../catalogue.js';
import { type OtherGames, rulesWith } from './games.js';

/** What a replay must be of. Whatever is left out may be anything. */
export interface Expected {
  game?: string;
  seed?: string;
  /** One that is left out may be anything that the game's first version allowed, and nothing newer, which may be easier. */
  options?: Partial<Options>;
}

/** Plays a replay through its rules and returns what really happened. Throws a `ReplayError` that names the cause. */
export function verify(replay: string, expected?: Expected, others?: OtherGames): Result {
  return playReplay(replay, expected, rulesWith(others?.games)).result();
}

/** As `verify`, but gives the whole run. */
export function playReplay(replay: string, expected?: Expected, known?: readonly Rules[]): Run {
  const check = new ReplayCheck(replay, expected, known);
  check.play(Infinity);
  return check.conclude();
}

/** @internal One replay being verified, a part at a time. */
export class ReplayCheck {
  readonly #replay: string;
  readonly #recording: Recording;
  readonly #run: Run;
  readonly #playTick: () => void;

  constructor(replay: string, expected?: Expected, known = ALL_RULES) {
    this.#replay = replay;
    this.#recording = decodeReplay(replay, known);
    checkExpected(this.#recording, expected ?? {});
    this.#run = runOf(this.#recording);
    this.#playTick = playback(this.#run, this.#recording);
  }

  get isAtEnd(): boolean {
    return this.#run.ended;
  }

  play(ticks: number): void {
    for (let played = 0; played < ticks && !this.isAtEnd; played++) this.#playTick();
  }

  /** Gives the run, once it is at its end, unless the replay tells another story. */
  conclude(): Run {
    const run = this.#run;
    const { ticks, stopped } = this.#recording;
    if (run.state.tick < ticks) throw corrupt(`it goes on after its run ended at tick ${run.state.tick}`);
    const endedByRules = run.state.outcome !== null;
    if (stopped && endedByRules) throw corrupt('it claims a stop in a run that had ended');
    if (!stopped && !endedByRules)
      throw new ReplayError('unfinished', 'The replay ends before its run does.');
    // One run has one spelling, so a server can tell a copy by its text.
    if (run.result().replay !== this.#replay.trim())
      throw corrupt('it is not written as a run would write it');
    return run;
  }
}

export function checkExpected(
  { rules, seed, options }: Recording<Pick<Rules, 'tag' | 'options' | 'maxInput'>>,
  expected: Expected,
): void {
  checkSame('game', rules.tag, expected.game);
  checkSame('seed', seed, expected.seed);
  if (!expected.options) return;
  for (const [name, wanted] of Object.entries(expected.options)) {
    const actual = name in options ? options[name] : rules.options[name]?.default;
    checkSame(`option "${name}"`, actual, wanted);
  }
  for (const [name, actual] of Object.entries(options)) {
    const spec = rules.options[name];
    const isNewer = versionOfValue(spec, actual) > FIRST_VERSION;
    if (isNewer && expected.options[name] === undefined) checkSame(`option "${name}"`, actual, spec.default);
  }
}

function checkSame(what: string, actual: unknown, wanted: unknown): void {
  if (wanted === undefined || actual === wanted) return;
  const found = JSON.stringify(actual) ?? 'absent';
  throw new ReplayError('mismatch', `The replay's ${what} is ${found}, not ${JSON.stringify(wanted)}.`);
}
