// The runs that are checked. They are the same every time, and on every machine.
import { CLASSIC, modesIn } from '../../core/modes.js';
import type { Options, OptionSpec, OptionValue } from '../../core/options.js';
import { Random } from '../../core/random.js';
import type { Rules, RunState } from '../../core/rules.js';
import { times } from '../../core/times.js';

export interface Play {
  seed: string;
  mode: string;
  /** Those that are off their defaults. */
  options: Options;
  player: 'bot' | 'random';
  maxTicks: number;
}

/** Runs with other options than the defaults are many, so each is this much shorter. */
const EDGE_SHARE = 1 / 3;
const MAX_EDGE_SETS = 8;
const LONGEST_HOLD_TICKS = 30;

function edgesOf(spec: OptionSpec): readonly OptionValue[] {
  if ('choices' in spec) return spec.choices;
  return 'min' in spec ? [spec.min, spec.max] : [false, true];
}

/** All at their lowest, all at their highest, and so on until each choice has had a turn. */
function edgeOptions({ options }: Rules): Options[] {
  const edges = Object.entries(options).flatMap(([name, spec]) =>
    name === 'mode' ? [] : [[name, edgesOf(spec)] as const],
  );
  const count = Math.min(MAX_EDGE_SETS, Math.max(0, ...edges.map(([, values]) => values.length)));
  return times(count, (at) =>
    Object.fromEntries(edges.map(([name, values]) => [name, values[at % values.length]])),
  );
}

export function playsOf(rules: Rules, maxTicks: number): Play[] {
  const plays = modesIn(rules.options).flatMap((mode) =>
    [{}, ...edgeOptions(rules)].flatMap((options, at) =>
      (['bot', 'random'] as const).map((player) => ({
        mode,
        options: mode === CLASSIC ? options : { ...options, mode },
        player,
        maxTicks: at ? Math.ceil(maxTicks * EDGE_SHARE) : maxTicks,
      })),
    ),
  );
  return plays.map((play, at) => ({ ...play, seed: `check-${at + 1}` }));
}

export function describePlay({ seed, options, player }: Play): string {
  const chosen = Object.keys(options).length ? ` and the options ${JSON.stringify(options)}` : '';
  return `${player === 'bot' ? 'the bot’s run' : 'a run of random inputs'}, with the seed "${seed}"${chosen}`;
}

/** Taps, holds and rests, of any input up to the rules' highest. */
export function randomInputs({ maxInput }: Rules, seed: string): () => number {
  const random = new Random(seed, 'bot');
  let input = 0;
  let ticksLeft = 0;
  return () => {
    if (--ticksLeft > 0) return input;
    ticksLeft = random.chance(0.3) ? 1 : random.integer(2, LONGEST_HOLD_TICKS);
    return (input = random.chance(0.3) ? 0 : random.integer(0, maxInput));
  };
}

export const playerOf = (rules: Rules, { player, seed }: Play, state: RunState): (() => number) =>
  player === 'bot' ? rules.bot(state, new Random(seed, 'bot')) : randomInputs(rules, seed);
