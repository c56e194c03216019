export type OptionValue = number | string | boolean | null;
export type Options = Readonly<Record<string, OptionValue>>;

interface Scope {
  /** The version of the rules that added it, if not the first. Its default must play as the versions before did. */
  readonly since?: number;
  /** The modes that have a use for it, if not all do. In the others it keeps its default. */
  readonly usedIn?: readonly string[];
  /** Set in a mode that has no use for it, it makes the game play classic. */
  readonly outranksMode?: boolean;
}

interface NumberSpec extends Scope {
  /** Null if it may be absent. */
  readonly default: number | null;
  readonly min: number;
  readonly max: number;
}

interface ChoiceSpec extends Scope {
  readonly default: string;
  /** Replays store a choice's place, so a new one goes last. */
  readonly choices: readonly string[];
  /** The version that added each choice that came later than the option. */
  readonly choicesSince?: Readonly<Record<string, number | undefined>>;
}

interface SwitchSpec extends Scope {
  readonly default: boolean;
}

/** A whole number in a range, one of some words, or a switch. */
export type OptionSpec = NumberSpec | ChoiceSpec | SwitchSpec;
export type OptionTable = Readonly<Record<string, OptionSpec>>;

export function allows(spec: OptionSpec, value: unknown): value is OptionValue {
  if (value === spec.default) return true;
  if ('choices' in spec) return spec.choices.includes(value as string);
  if ('min' in spec) return Number.isInteger(value) && Number(value) >= spec.min && Number(value) <= spec.max;
  return typeof value === 'boolean';
}

export function describeOption(spec: OptionSpec): string {
  if ('choices' in spec) return spec.choices.join(' or ');
  return 'min' in spec ? `a whole number from ${spec.min} to ${spec.max}` : 'true or false';
}

/** Fills in the defaults, and throws a RangeError for an option that the table doesn't allow. */
export function withDefaults(table: OptionTable, given: Partial<Options> = {}): Options {
  const names = Object.keys(table);
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new RangeError(`There is no option "${unknown}". The options are ${names.join(', ')}.`);
  }
  return Object.fromEntries(
    Object.entries(table).map(([name, spec]) => {
      const value: unknown = given[name] ?? spec.default;
      if (allows(spec, value)) return [name, value];
      throw new RangeError(
        `The option "${name}" must be ${describeOption(spec)}, not ${JSON.stringify(value)}.`,
      );
    }),
  );
}

/** Whether two sets of options make one game. Either may be of another version, and so lack some or have more. */
export function sameOptions(table: OptionTable, first: Options, second: Options): boolean {
  const valueIn = (options: Options, name: string): OptionValue => options[name] ?? table[name]?.default;
  return Object.keys({ ...first, ...second }).every((name) => valueIn(first, name) === valueIn(second, name));
}
