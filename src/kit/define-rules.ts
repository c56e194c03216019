import { ONLY_CLASSIC } from '../core/modes.js';
import type { Options, OptionTable } from '../core/options.js';
import type { Random } from '../core/random.js';
import { type Rules, type RunState, withBasics } from '../core/rules.js';

/** The bits of an input, for a game that keeps the default controls. */
export const BUTTONS = { left: 1, right: 2, up: 4, down: 8, action: 16 };

const ALL_BUTTONS = 2 * BUTTONS.action - 1;
const CHANGES_OF_MIND_A_TICK = 0.05;

/** A game's heart is its tag, its opening state and its step. All else has a default. */
export interface RulesDefinition<State extends RunState, Chosen extends Options> extends Partial<
  Omit<Rules<State, Chosen>, 'create'>
> {
  tag: string;
  /** The game's own part of the opening state. The tick, score, outcome, random stream and cues are added to it. */
  create(options: Chosen, random: Random): Omit<State, keyof RunState>;
  step(state: State, input: number): void;
}

/** Holds some input for about a third of a second, and then another. */
function randomPlayer(maxInput: number, random: Random): () => number {
  let input = 0;
  return () => {
    if (random.chance(CHANGES_OF_MIND_A_TICK)) input = random.integer(0, maxInput);
    return input;
  };
}

/** Completes a game's rules. They run in browsers, in Node and on the score server, so they use no DOM, clock or `Math.random`. */
export function defineRules<State extends RunState, Chosen extends Options = Options>(
  definition: RulesDefinition<State, Chosen>,
): Rules<State, Chosen> {
  const { options = {} as OptionTable, maxInput = ALL_BUTTONS, status = () => ({}) } = definition;
  return {
    bot: (_state, random) => randomPlayer(maxInput, random),
    snapshot: (state) => ({ tick: state.tick, score: state.score, ...status(state) }),
    ...definition,
    options: 'mode' in options ? options : { ...options, mode: ONLY_CLASSIC },
    maxInput,
    status,
    create: (chosen, random) => withBasics(random, definition.create(chosen, random)) as State,
  };
}
