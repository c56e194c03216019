import { CLASSIC } from '../core/modes.js';
import type { OptionValue } from '../core/options.js';
import { readValue, type SettingSpec } from '../core/read-value.js';
import { attributeName } from '../dom/attribute-name.js';

export type SettingTable = Readonly<Record<string, SettingSpec>>;

export const ON_OR_OFF = { default: 'on', choices: ['on', 'off'] };
/** It is checked where it is used, and the error can be shown. */
export const ANY_TEXT = { default: null, maxLength: Infinity };

/** The attributes that every game has, by property name. */
export const COMMON_SETTINGS = {
  seed: { default: null, maxLength: 64 },
  mode: { default: CLASSIC, choices: [CLASSIC] },
  modes: ANY_TEXT,
  replay: ANY_TEXT,
  challenge: ANY_TEXT,
  demo: { default: false },
  muted: { default: false },
  hud: ON_OR_OFF,
  storage: ON_OR_OFF,
  assists: ON_OR_OFF,
  server: ANY_TEXT,
  board: ANY_TEXT,
  playerName: ANY_TEXT,
  playerToken: ANY_TEXT,
  rankedOnly: { default: false },
  kiosk: { default: false },
} satisfies SettingTable;

/** A setting's attributes, of which the first present wins. React's server writes the last, from the property's name. */
export const spellingsOf = (property: string): string[] => [
  attributeName(property),
  `data-${attributeName(property)}`,
  property.toLowerCase(),
];

/** What the host has set on one element, by attribute or by property, whichever came last. */
export class Settings {
  readonly #tag: string;
  readonly #table: SettingTable;
  readonly #values: Record<string, OptionValue | undefined> = {};
  readonly #written: Record<string, unknown> = {};

  constructor(tag: string, table: SettingTable) {
    this.#tag = tag;
    this.#table = table;
  }

  get(name: string): OptionValue {
    return this.#values[name] ?? this.#table[name]?.default ?? null;
  }

  has(name: string): boolean {
    return (this.#values[name] ?? null) !== null;
  }

  set(name: string, written: unknown): void {
    if (Object.is(written, this.#written[name])) return;
    this.#written[name] = written;
    // Vue writes 0 on its way to unsetting a number, so only a value that stays is worth a warning.
    this.#values[name] = this.read(name, written, () => Object.is(written, this.#written[name]));
  }

  /** Gives null for no value, and undefined, with a warning, for a bad one. */
  read(name: string, written: unknown, stillWanted = (): boolean => true): OptionValue | undefined {
    if (written === undefined || written === null) return null;
    const spec = this.#table[name];
    const attribute = attributeName(name);
    const value = readValue(spec, attribute, written);
    if (value === undefined)
      import('./warning.js').then(
        ({ warnOfValue }) => stillWanted() && warnOfValue(this.#tag, attribute, written, spec),
        () => {},
      );
    return value;
  }

  readAttribute(element: Element, changed: string): void {
    const name = Object.keys(this.#table).find((property) => spellingsOf(property).includes(changed));
    if (name)
      this.set(
        name,
        spellingsOf(name)
          .map((each) => element.getAttribute(each))
          .find((text) => text !== null) ?? null,
      );
  }
}
