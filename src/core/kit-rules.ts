// Someone else's rules may have been built with another release, or be no rules at all, so they are checked on arrival.
import { standardBoard } from './boards.js';
import { CLASSIC, modesIn, ONLY_CLASSIC } from './modes.js';
import { allows, describeOption, type OptionSpec } from './options.js';
import type { Rules, RunState } from './rules.js';

/** @internal It goes up only if rules come to need something that an earlier release would play wrongly. */
export const KIT_VERSION = 1;

/** @internal The static member of a kit game's class that holds its rules, for `playRun` and `checkGame` of any release. */
export const RULES_OF_CLASS = Symbol.for('arcade-elements/rules');

declare const STATE: unique symbol;

/** What `defineRules` returns. Pass it on whole: rules that one release made play in every later one. */
export interface GameRules<State extends RunState = RunState> {
  readonly tag: string;
  readonly title: string;
  /** The version of the kit that made them. */
  readonly kit: number;
  /** Only a type, which tells `defineGame` what its scenes are shown. */
  readonly [STATE]?: State;
}

/** @internal */
export type KitRules = Rules & GameRules;

/** @internal What the score database's column holds. */
export const MAX_SCORE = 0x7fffffff;
/** A replay stores numbers below 2^30, and an option's as one more than it is. */
const MAX_NUMBER = (1 << 30) - 2;
/** What a replay's header allows. */
const MAX_TAG_LENGTH = 40;
const MAX_VERSION = 9999;
const MAX_BOARD_LENGTH = 64;
const MAX_TITLE_LENGTH = 80;
const TAG = /^[a-z][a-z\d]*(-[a-z\d]+)+$/;
const OPTION_NAME = /^[a-z][a-zA-Z\d]*$/;
const CHOICE = /^[a-z\d]+(-[a-z\d]+)*$/;
/** An attribute reads these as `on` or `off`. */
const SWITCH_WORDS = ['true', 'false', 'yes', 'no', '1', '0'];
/** Our table's, and those that HTML keeps for SVG and MathML. */
const RESERVED_TAGS = /^(arcade-scores|annotation-xml|color-profile|font-face(-\w+)?|missing-glyph)$/;

const isRecord = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && !!value;
/** @internal */
export const isWhole = (value: unknown, min: number, max = MAX_NUMBER): value is number =>
  Number.isInteger(value) && Number(value) >= min && Number(value) <= max;

/** @internal Why a text can't be a game's tag, or undefined if it can. */
export function faultOfTag(tag: unknown): string | undefined {
  if (typeof tag !== 'string' || !TAG.test(tag))
    return `The tag must begin with a letter, and be lower-case letters and digits with a hyphen among them, such as "hop-game", not ${JSON.stringify(tag)}.`;
  if (tag.length > MAX_TAG_LENGTH) return `The tag "${tag}" has over ${MAX_TAG_LENGTH} characters.`;
  return RESERVED_TAGS.test(tag) ? `The tag "${tag}" is taken.` : undefined;
}

function faultOfChoices(choices: unknown, usual: unknown): string | undefined {
  const isChoice = (choice: unknown): boolean =>
    typeof choice === 'string' && CHOICE.test(choice) && !SWITCH_WORDS.includes(choice);
  if (!Array.isArray(choices) || !choices.every(isChoice) || new Set(choices).size < choices.length)
    return 'must have different lower-case words as its choices, such as "very-fast". For yes or no, give it a default of true or false and no choices';
  return choices.includes(usual) ? undefined : 'must have one of its choices as its default';
}

function faultOfOption(name: string, spec: unknown): string | undefined {
  if (!OPTION_NAME.test(name)) return 'must have a name in camelCase, which its attribute has with hyphens';
  if (!isRecord(spec)) return 'must be an object, such as { default: 3, min: 1, max: 9 }';
  if (
    name === 'mode' &&
    (spec.default !== CLASSIC || (spec.choices as unknown[] | undefined)?.[0] !== CLASSIC)
  )
    return `must have the default "${CLASSIC}", and "${CLASSIC}" as its first choice`;
  const versions = [spec.since ?? 1, ...Object.values(spec.choicesSince ?? {})];
  const isUnrecorded = name === 'mode' && spec.since === ONLY_CLASSIC.since;
  if (!isUnrecorded && !versions.every((version) => isWhole(version, 1, MAX_VERSION)))
    return `must have whole numbers from 1 to ${MAX_VERSION} as its versions`;
  if ('choices' in spec) return faultOfChoices(spec.choices, spec.default);
  if (typeof spec.default === 'boolean' && !('min' in spec)) return undefined;
  if (!isWhole(spec.min, 0) || !isWhole(spec.max, spec.min))
    return 'must have choices, a default of true or false, or a min and a max that are whole numbers from 0';
  const range = { ...spec, default: null } as OptionSpec;
  return allows(range, spec.default) ? undefined : `must have a default that is ${describeOption(range)}`;
}

const areRising = (scores: readonly number[]): boolean =>
  Array.isArray(scores) && scores.length === 3 && scores.every((score, at) => score > (scores[at - 1] ?? 0));

function faultOfRules(rules: KitRules): string | undefined {
  const { tag, title, options, maxInput, medals, medalsByMode = {} } = rules;
  if (typeof title !== 'string' || !title.trim() || title.length > MAX_TITLE_LENGTH)
    return `title must be a text of up to ${MAX_TITLE_LENGTH} characters`;
  for (const name of ['create', 'step', 'bot', 'status', 'snapshot'] as const)
    if (typeof rules[name] !== 'function') return `${name} must be a function`;
  if (!isWhole(maxInput, 1)) return `maxInput must be a whole number from 1 to ${MAX_NUMBER}`;
  if (![medals, ...Object.values(medalsByMode)].every((scores) => !scores || areRising(scores)))
    return 'medals must be three rising scores, for bronze, silver and gold';
  if (!isRecord(options)) return 'options must be an object';
  for (const [name, spec] of Object.entries(options)) {
    const fault = faultOfOption(name, spec);
    if (fault) return `the option "${name}" ${fault}`;
  }
  const stray = Object.keys(medalsByMode).find((mode) => !modesIn(options).includes(mode));
  if (stray) return `medals must be a list of three scores, or such lists by mode, and "${stray}" is no mode`;
  const long = modesIn(options).find((mode) => standardBoard(tag, mode).length > MAX_BOARD_LENGTH);
  return long && `the tag and the mode "${long}" make a board's name of over ${MAX_BOARD_LENGTH} characters`;
}

/** @internal Gives back what `defineRules` made, and throws a TypeError that names the cause for anything else. */
export function readRules(value: unknown): KitRules {
  if (!isRecord(value) || !isWhole(value.kit, 1))
    throw new TypeError('That is not a game’s rules. Pass what defineRules returns.');
  if (value.kit > KIT_VERSION)
    throw new TypeError(`The rules of <${String(value.tag)}> need a later release of arcade-elements.`);
  const tagFault = faultOfTag(value.tag);
  if (tagFault) throw new TypeError(tagFault);
  const rules = value as unknown as KitRules;
  const fault = faultOfRules(rules);
  if (fault) throw new TypeError(`In the rules of <${rules.tag}>, ${fault}.`);
  return rules;
}
