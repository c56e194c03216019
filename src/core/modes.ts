import type { Options, OptionSpec, OptionTable, OptionValue } from './options.js';

/** Every game's first rules, and its default. */
export const CLASSIC = 'classic';

/** The option `mode` of a game that has no other. No version of its rules records it. */
export const ONLY_CLASSIC = { default: CLASSIC, choices: [CLASSIC], since: Infinity } satisfies OptionSpec;

/** Every mode of a game, classic first. */
export function modesIn({ mode }: OptionTable): readonly string[] {
  return mode && 'choices' in mode ? mode.choices : [CLASSIC];
}

/** The mode of a run with these options. Those of the first version have none. */
export const modeOf = ({ mode }: Partial<Options>): string => String(mode ?? CLASSIC);

/** The options that are off their defaults although `mode` has no use for them. */
export function unusedOptions(
  table: OptionTable,
  mode: string,
  valueOf: (name: string) => OptionValue | undefined,
): string[] {
  return Object.keys(table).filter((name) => {
    const { usedIn, default: usual } = table[name];
    return usedIn && !usedIn.includes(mode) && (valueOf(name) ?? usual) !== usual;
  });
}

/** The mode that is played when `asked` is asked for. */
export function playableMode(
  table: OptionTable,
  asked: string,
  valueOf: (name: string) => OptionValue | undefined,
): string {
  return unusedOptions(table, asked, valueOf).some((name) => table[name].outranksMode) ? CLASSIC : asked;
}

/** What is really played, so that one game has one set of options. */
export function fitToMode(table: OptionTable, options: Options): Options {
  const valueOf = (name: string): OptionValue => options[name];
  const mode = playableMode(table, modeOf(options), valueOf);
  const defaults = unusedOptions(table, mode, valueOf).map((name) => [name, table[name].default]);
  return { ...options, ...Object.fromEntries(defaults), mode };
}

/** For a program or a command, which would otherwise get another game than it asked for, and hear nothing of it. */
export function refuseUnusedOptions(table: OptionTable, given: Partial<Options>): void {
  const mode = modeOf(given);
  const [unused] = unusedOptions(table, mode, (name) => given[name]);
  if (unused) throw new RangeError(`The mode "${mode}" has no use for the option "${unused}".`);
}

/** In English, it is made from the mode's id. */
export const modeName = (mode: string): string =>
  mode.replaceAll('-', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());

/** A game's English title, with its mode unless that is classic. */
export const titleIn = (title: string, mode: string): string =>
  mode === CLASSIC ? title : `${title}: ${modeName(mode)}`;
