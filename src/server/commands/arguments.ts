import { InvalidArgumentError } from 'commander';
import { describeAllowed, readValue } from '../../core/read-value.js';

export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_PORT = 8787;
export const DEFAULT_VERIFY_TIMEOUT_MS = 30_000;

/** Reads a number as generously as an attribute. */
export function wholeNumber(min: number, max: number): (typed: string) => number {
  const spec = { default: null, min, max };
  return (typed) => {
    const value = readValue(spec, '', typed) ?? null;
    if (value === null) throw new InvalidArgumentError(`It must be ${describeAllowed(spec)}.`);
    return value as number;
  };
}

export function readUrl(typed: string): URL {
  if (/^https?:\/\//i.test(typed.trim()) && URL.canParse(typed)) return new URL(typed);
  throw new InvalidArgumentError('Write it as https://example.com.');
}

export function readRoot(typed: string): string {
  const { origin, pathname } = readUrl(typed);
  return origin + pathname.replace(/\/*$/, '/');
}

/** For a flag that may be given many times. */
export const repeated = (typed: string, earlier: string[] = []): string[] => [...earlier, typed];
