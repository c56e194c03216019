import { NumberReader, writeNumber } from './digits.js';
import { hash } from './hash.js';
import { modeOf } from './modes.js';
import { allows, type Options, type OptionSpec, type OptionValue } from './options.js';
import { corrupt, ReplayError } from './replay-error.js';
import { type Rules, TICKS_PER_SECOND } from './rules.js';
import { MAX_SEED_CHARACTERS } from './seed.js';
import { latestVersion, optionsIn, versionOf } from './versions.js';
import { times } from './times.js';

// docs/formats.md describes the format.
const FORMAT_VERSION = 1;
export const MAX_TICKS = 2 * 60 * 60 * TICKS_PER_SECOND;
export const MAX_REPLAY_LENGTH = 512 * 1024;

/** All of a game's rules that it takes to read a replay. */
type Grammar = Pick<Rules, 'tag' | 'options' | 'maxInput' | 'modes'>;

/** All that a replay holds. */
export interface Recording<Known extends Grammar = Rules> {
  rules: Known;
  seed: string;
  /** Those of its own version. */
  options: Options;
  ticks: number;
  /** The run was ended from outside, not by its rules. */
  stopped: boolean;
  /** Pairs of a tick, counted from 1, and the input that holds from that tick on. */
  changes: number[];
}

const checksum = (text: string): string => hash(text).toString(16).padStart(8, '0');

function optionToNumber(spec: OptionSpec, value: OptionValue): number {
  if ('choices' in spec) return spec.choices.indexOf(value as string);
  if ('min' in spec) return value === null ? 0 : Number(value) + 1;
  return Number(value);
}

function numberToOption(spec: OptionSpec, number: number): OptionValue | undefined {
  if ('choices' in spec) return spec.choices[number];
  if ('min' in spec) return number === 0 ? null : number - 1;
  return [false, true][number];
}

export function encodeReplay({ rules, seed, options, ticks, stopped, changes }: Recording): string {
  const characters = [...seed].map((character) => character.codePointAt(0) ?? 0);
  const version = versionOf(rules.options, options);
  const body = [ticks, Number(stopped), characters.length, ...characters]
    .concat(optionsIn(rules.options, version).map(([name, spec]) => optionToNumber(spec, options[name])))
    .concat(changes.map((value, at) => (at % 2 ? value : value - (changes[at - 2] ?? 0))))
    .map(writeNumber);
  const text = `${rules.tag}.${FORMAT_VERSION}.${version}.${body.join('')}`;
  return `${text}.${checksum(text)}`;
}

/** Reads a replay of one of the `known` rules without simulating it. Throws nothing but ReplayErrors. */
export function decodeReplay<Known extends Grammar>(
  replay: unknown,
  known: readonly Known[],
): Recording<Known> {
  const { rules, version, body } = openEnvelope(replay, known);
  const reader = new NumberReader(body);
  const ticks = reader.next();
  if (ticks > MAX_TICKS) throw new ReplayError('too-long', 'The replay lasts over 2 hours.');
  const stopped = reader.next();
  if (stopped > 1) throw corrupt('its ending is of no known kind');
  const seed = readSeed(reader);
  const options = readOptions(reader, rules, version);
  const changes = readChanges(reader, rules.modes?.[modeOf(options)] ?? rules, ticks);
  return { rules, seed, options, ticks, stopped: stopped === 1, changes };
}

function openEnvelope<Known extends Grammar>(
  replay: unknown,
  known: readonly Known[],
): { rules: Known; version: number; body: string } {
  if (typeof replay !== 'string') throw corrupt('it is not text');
  if (replay.length > MAX_REPLAY_LENGTH) throw new ReplayError('too-long', 'The replay is over 512 KiB.');
  const text = replay.trim();
  const header = /^([a-z][a-z0-9-]{0,39})\.([1-9]\d{0,3})\.([1-9]\d{0,3})\./.exec(text);
  if (!header) throw corrupt('it does not begin with a tag name and two versions');
  const [start, tag, format, version] = header;
  if (Number(format) !== FORMAT_VERSION) throw fromLaterRelease(`format ${format}`);
  const signed = text.slice(0, -9);
  if (text !== `${signed}.${checksum(signed)}`)
    throw corrupt('its checksum is wrong, so it was cut short or changed');
  const rules = known.find((candidate) => candidate.tag === tag);
  if (!rules) throw new ReplayError('unsupported', `The replay is of another game, <${tag}>.`);
  if (Number(version) > latestVersion(rules.options))
    throw fromLaterRelease(`version ${version} of the rules`);
  return { rules, version: Number(version), body: signed.slice(start.length) };
}

function fromLaterRelease(what: string): ReplayError {
  return new ReplayError(
    'unsupported',
    `The replay uses ${what}, which needs a later release of arcade-elements.`,
  );
}

function readSeed(reader: NumberReader): string {
  const length = reader.next();
  if (length < 1 || length > MAX_SEED_CHARACTERS) throw corrupt('its seed is empty or too long');
  const characters = times(length, () => reader.next());
  if (characters.some((code) => code > 0x10ffff)) throw corrupt('its seed is not text');
  return String.fromCodePoint(...characters);
}

function readOptions(reader: NumberReader, rules: Grammar, version: number): Options {
  const options = Object.fromEntries(
    optionsIn(rules.options, version).map(([name, spec]) => {
      const value = numberToOption(spec, reader.next());
      if (!allows(spec, value)) throw corrupt(`its option "${name}" is out of range`);
      return [name, value];
    }),
  );
  if (versionOf(rules.options, options) !== version)
    throw corrupt(`its options are not those of version ${version} of the rules`);
  return options;
}

function readChanges(reader: NumberReader, rules: Grammar, ticks: number): number[] {
  const changes: number[] = [];
  for (let tick = 0, held = 0; !reader.done;) {
    const gap = reader.next();
    const input = reader.next();
    tick += gap;
    if (gap === 0 || tick > ticks) throw corrupt('an input lies outside the run');
    if (input === held || input > rules.maxInput) throw corrupt(`the input at tick ${tick} is impossible`);
    held = input;
    changes.push(tick, input);
  }
  return changes;
}
