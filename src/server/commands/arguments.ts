import { InvalidArgumentError } from 'commander';
import { describeAllowed, readValue } from '../../core/read-value.js';

/** Reads a number as generously as an attribute. */
export function wholeNumber(min: number, max: number): (typed: string) => number {
  const spec = { default: null, min, max };
  return (typed) => {
    const value = readValue(spec, '', typed) ?? null;
    if (value === null) throw new InvalidArgumentError(`It must be ${describeAllowed(spec)}.`);
    return value as number;
  };
}

/** For a flag that may be given many times. */
export const repeated = (typed: string, earlier: string[] = []): string[] => [...earlier, typed];
