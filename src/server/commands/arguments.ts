import { InvalidArgumentError } from 'commander';
import type { Options, OptionValue } from '../../core/options.js';
import { describeAllowed, readValue, type SettingSpec } from '../../core/read-value.js';
import type { Rules } from '../../core/rules.js';
import { findGame, GAME_TAGS } from '../../catalogue.js';
import { isoTime } from '../calendar.js';

/** Reads an argument as generously as an attribute. */
export function readAs<Value extends OptionValue>(spec: SettingSpec): (typed: string) => Value {
  return (typed) => {
    const value = readValue(spec, '', typed) ?? null;
    if (value === null) throw new InvalidArgumentError(`It must be ${describeAllowed(spec)}.`);
    return value as Value;
  };
}

export const wholeNumber = (min: number, max: number): ((typed: string) => number) =>
  readAs({ default: null, min, max });

export function readGame(typed: string): Rules {
  const tag = typed.toLowerCase().replace(/[<>\s]/g, '');
  const game = findGame(tag);
  if (!game) throw new InvalidArgumentError(`The games are ${GAME_TAGS.join(', ')}.`);
  return game.rules;
}

/** Reads `goal=50` and `rock-collisions=off`. */
export function readOptions({ tag, options }: Rules, pairs: string[]): Partial<Options> {
  const names = Object.keys(options);
  const simplified = (name: string): string => name.toLowerCase().replace(/[-_\s]/g, '');
  return Object.fromEntries(
    pairs.map((pair) => {
      const [typed, ...rest] = pair.split('=');
      const name = names.find((each) => simplified(each) === simplified(typed));
      if (!name) throw new Error(`<${tag}> has no option "${typed}". It has ${names.join(', ')}.`);
      const value = rest.length ? readValue(options[name], name, rest.join('=')) : undefined;
      if (value === undefined)
        throw new Error(`In "${pair}", the value after = must be ${describeAllowed(options[name])}.`);
      return [name, value];
    }),
  );
}

const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ]+(\d\d:\d\d(?::\d\d(?:\.\d+)?)?))? *(Z|UTC|[+-]\d\d:?\d\d)?$/;

/** Takes only ISO dates, since 01/02 is two different days. A time without a zone is UTC. */
export function readTime(typed: string): number {
  const [, date, time = '00:00', zone = 'Z'] = ISO_TIME.exec(typed.trim().toUpperCase()) ?? [];
  const ms = Date.parse(`${date}T${time}${zone.replace('UTC', 'Z')}`);
  // Date would take 30 February for a day in March.
  if (ms >= 0 && isoTime(Date.parse(date)).startsWith(date)) return ms;
  throw new InvalidArgumentError(
    'Write it as 2027-01-31, 2027-01-31T18:00 (both UTC) or 2027-01-31T18:00+01:00.',
  );
}
