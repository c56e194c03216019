// A game's rules grow only by new options and choices, so a version is the part of its table that a release knew.
// docs/formats.md explains it.
import type { Options, OptionSpec, OptionTable, OptionValue } from './options.js';

export const FIRST_VERSION = 1;

/** The lowest version in which an option can have this value. Its default is what every version plays. */
export function versionOfValue(spec: OptionSpec, value: OptionValue): number {
  if (value === spec.default) return FIRST_VERSION;
  const choiceSince = 'choices' in spec ? spec.choicesSince?.[String(value)] : undefined;
  return choiceSince ?? spec.since ?? FIRST_VERSION;
}

/** A run's version: the lowest that can express all its options. */
export function versionOf(table: OptionTable, options: Options): number {
  const versions = Object.entries(table).map(([name, spec]) =>
    versionOfValue(spec, options[name] ?? spec.default),
  );
  return Math.max(FIRST_VERSION, ...versions);
}

export function latestVersion(table: OptionTable): number {
  const versions = Object.values(table).flatMap((spec) => [
    spec.since,
    ...Object.values(('choices' in spec && spec.choicesSince) || {}),
  ]);
  return Math.max(FIRST_VERSION, ...(versions.filter(Number.isFinite) as number[]));
}

/** The options that a version has, in the order in which its replays store them. */
export function optionsIn(table: OptionTable, version: number): [name: string, spec: OptionSpec][] {
  return Object.entries(table).filter(([, { since = FIRST_VERSION }]) => since <= version);
}

/** Options as they are stored and reported: those of their own version alone, so that its release can read them. */
export function recordedOptions(table: OptionTable, options: Options): Options {
  return Object.fromEntries(
    optionsIn(table, versionOf(table, options)).map(([name]) => [name, options[name]]),
  );
}
