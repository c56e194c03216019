// Reads values as people type them.
import { Temporal } from 'temporal-polyfill';
import type { Options, OptionValue } from '../../core/options.js';
import { describeAllowed, readValue, type SettingSpec } from '../../core/read-value.js';
import { cleanName } from '../../scores/name.js';
import type { Games } from '../games/games.js';
import type { Outline } from '../games/messages.js';
import { mistake } from '../refusal.js';
import { quoted } from '../wording.js';

/** More than any one value has, so that nothing long is normalised or matched. */
const MAX_TYPED_LENGTH = 2000;

/** One line, without control characters. */
export function readLine(what: string, typed: string, maxCharacters: number): string {
  const line = typed.length <= MAX_TYPED_LENGTH && cleanName(typed);
  if (line === false || [...line].length > maxCharacters)
    throw mistake(`${what} is over ${maxCharacters} characters.`);
  return line;
}

/** Reads it as generously as an attribute. */
export function readSetting<Value extends OptionValue>(
  what: string,
  spec: SettingSpec,
  typed: string,
): Value {
  const value = typed.length <= MAX_TYPED_LENGTH ? (readValue(spec, '', typed) ?? null) : null;
  if (value === null) throw mistake(`${what} must be ${describeAllowed(spec)}, not ${quoted(typed)}.`);
  return value as Value;
}

export const readTag = (typed: string): string => typed.toLowerCase().replace(/[<>\s]/g, '');

export function readGame(games: Games, typed: string): Outline {
  const game = games.find(readTag(typed));
  if (!game)
    throw mistake(
      `There is no game ${quoted(typed)}. The games are ${games.tags.join(', ')}. For one that was made with the kit, give --game its folder or its rules.mjs.`,
    );
  return game.rules;
}

/** Reads `goal=50` and `rock-collisions=off`. */
export function readOptions({ tag, options }: Outline, pairs: string[]): Partial<Options> {
  const names = Object.keys(options);
  const simplified = (name: string): string => name.toLowerCase().replace(/[-_\s]/g, '');
  return Object.fromEntries(
    pairs.map((pair) => {
      const [typed, ...rest] = pair.slice(0, MAX_TYPED_LENGTH).split('=');
      const name = names.find((each) => simplified(each) === simplified(typed));
      if (!name) throw mistake(`<${tag}> has no option ${quoted(typed)}. It has ${names.join(', ')}.`);
      const value = rest.length ? readValue(options[name], name, rest.join('=')) : undefined;
      if (value === undefined)
        throw mistake(`In ${quoted(pair)}, the value after = must be ${describeAllowed(options[name])}.`);
      return [name, value];
    }),
  );
}

/** Takes a place, and never an offset or a word such as EST, which would miss the change to summer time. */
export function readZone(typed: string): string {
  const name = typed.slice(0, MAX_TYPED_LENGTH).trim().replaceAll(' ', '_');
  try {
    if (/^(UTC|[a-z]+\/[\w/+-]+)$/i.test(name)) return Temporal.Now.zonedDateTimeISO(name).timeZoneId;
  } catch {
    // It is told below.
  }
  const ending = `/${name.split('/').at(-1)}`.toLowerCase();
  const likely = Intl.supportedValuesOf('timeZone').find((zone) => zone.toLowerCase().endsWith(ending));
  const advice = likely ? `Did you mean ${likely}?` : 'Write it as Europe/Paris, America/New_York or UTC.';
  throw mistake(`There is no time zone ${quoted(typed)}. ${advice}`);
}

const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ]+(\d\d:\d\d(?::\d\d(?:\.\d+)?)?))? *(Z|UTC|[+-]\d\d:?\d\d)?$/;

function momentOf(date: string, time: string | undefined, zone: string): number {
  // The end of a day, as ISO 8601 allows it to be written.
  if (/^24:00[:0.]*$/.test(time ?? ''))
    return Temporal.PlainDate.from(date).add({ days: 1 }).toZonedDateTime(zone).epochMilliseconds;
  return Temporal.PlainDate.from(date).toZonedDateTime({ timeZone: zone, plainTime: time }).epochMilliseconds;
}

/** Takes only ISO dates, since 01/02 is two different days. A time without an offset lies in `zone`. */
export function readTime(typed: string, zone: string): number {
  const [, date, time, offset] = ISO_TIME.exec(typed.slice(0, MAX_TYPED_LENGTH).trim().toUpperCase()) ?? [];
  try {
    const ms = momentOf(date, time, offset?.replace('Z', 'UTC') ?? zone);
    if (ms >= 0) return ms;
  } catch {
    // It is told below.
  }
  throw mistake(
    `${quoted(typed)} is no time. Write it as 2027-01-31, 2027-01-31T18:00 (both in ${zone}) or 2027-01-31T18:00+01:00.`,
  );
}

export function readAddress(what: string, typed: string, maxLength: number): string {
  if (typed.length > maxLength) throw mistake(`${what} is over ${maxLength} characters.`);
  if (/^https?:\/\//i.test(typed.trim()) && URL.canParse(typed.trim())) return new URL(typed.trim()).href;
  throw mistake(`${what} must be written in full, as https://example.com/page is.`);
}
