import type { Cartridge, SettingRow } from '../contract/cartridge.js';
import type { Host } from '../contract/host.js';
import type { Options, OptionValue } from '../core/options.js';
import { FIRST_VERSION, versionOfValue } from '../core/versions.js';
import { isRecord, Shelf } from '../storage/shelf.js';
import { type Comforts, comfortsFrom, FULL_SPEED, PREFERENCES_EVENT } from './comforts.js';
import { KeyMap } from './controls/key-map.js';
import { TopTen } from './top-ten.js';

/** An element gets a new cabinet with each change of mode, and what can't be stored must outlast that. */
const shelves = new WeakMap<Element, Shelf>();

const recordIn = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {});

/** What this browser remembers of the player: their settings, their keys and their best runs. */
export class Preferences {
  readonly shelf: Shelf;
  readonly #host: Host;
  readonly #cartridge: Cartridge;
  readonly #rows: SettingRow[];
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion)');
  /** Kept, since a banner may name a key in every frame. */
  #keys?: KeyMap;

  constructor(host: Host, cartridge: Cartridge) {
    this.#host = host;
    this.#cartridge = cartridge;
    this.shelf = shelves.get(host.element) ?? new Shelf(() => host.setting('storage') !== 'off');
    shelves.set(host.element, this.shelf);
    this.#rows = cartridge.settings.map((row) => this.#withoutNewerChoices(row));
  }

  /** Calls back after any change: in this game, another on the page, another tab or the device's own settings. */
  watch(onChange: () => void, signal: AbortSignal): void {
    const changed = (): void => {
      this.#keys = undefined;
      onChange();
    };
    addEventListener(PREFERENCES_EVENT, changed, { signal });
    addEventListener('storage', ({ key }) => key?.startsWith('arcade-elements:') !== false && changed(), {
      signal,
    });
    this.#reducedMotion.addEventListener('change', changed, { signal });
  }

  get muted(): boolean {
    const { muted } = this.shelf.read('player');
    return typeof muted === 'boolean' ? muted : !!this.#host.setting('muted');
  }

  toggleMute(): void {
    this.#write('player', { muted: !this.muted });
  }

  get maySlow(): boolean {
    return this.#host.setting('assists') !== 'off';
  }

  get comforts(): Comforts {
    const comforts = comfortsFrom(this.shelf.read('player'), { calm: this.#reducedMotion.matches });
    return this.maySlow ? comforts : { ...comforts, gameSpeed: FULL_SPEED };
  }

  get isSlowed(): boolean {
    return this.comforts.gameSpeed < FULL_SPEED;
  }

  chooseComfort(name: keyof Comforts, value: OptionValue): void {
    this.#write('player', { [name]: value });
  }

  get keys(): KeyMap {
    const { controls, rules } = this.#cartridge;
    return (this.#keys ??= new KeyMap(controls, recordIn(this.shelf.read(rules.tag).keys)));
  }

  chooseKeys(keys: Record<string, string>): void {
    this.#write(this.#cartridge.rules.tag, { keys });
  }

  /** A kiosk's players are strangers to each other, and a signed-in player's name is the host's to give. */
  get keepsNames(): boolean {
    return !this.#host.setting('kiosk') && !this.#host.setting('playerToken');
  }

  /** The name that the player last typed, in any game. */
  get lastName(): string {
    const { name } = this.shelf.read('player');
    return this.keepsNames && typeof name === 'string' ? name : '';
  }

  /** The best runs with these options. */
  topTen(options: Options, isAssisted: boolean): TopTen {
    return new TopTen(this.shelf, this.#cartridge.rules, options, isAssisted);
  }

  /** The rule options that are the player's to choose, unless a board or a challenge decides them. */
  get freeOptions(): SettingRow[] {
    return this.offered(true).filter(({ name }) => name in this.#cartridge.rules.options);
  }

  /**
   * The rows that the player may change: never an option that the host set, and no option during a run
   * or where a board or a challenge decides it.
   */
  offered(mayChooseOptions: boolean): SettingRow[] {
    const isFree = (name: string): boolean => mayChooseOptions && !this.#host.isSet(name);
    return this.#rows.filter(
      ({ name, choices }) => choices.length > 1 && (!(name in this.#cartridge.rules.options) || isFree(name)),
    );
  }

  /** The rule options for the next run. */
  options(): Options {
    const chosen = this.#chosen();
    const valueOf = (name: string): OptionValue =>
      (this.#host.isSet(name) ? undefined : chosen[name]) ?? this.#host.setting(name);
    return Object.fromEntries(
      Object.keys(this.#cartridge.rules.options).map((name) => [name, valueOf(name)]),
    );
  }

  /** The value of every row. */
  values(calm: boolean): Options {
    const chosen = { ...this.#chosen(), ...this.options() };
    return Object.fromEntries(
      this.#rows.map((row) => [
        row.name,
        chosen[row.name] ?? (calm ? row.calmDefault : undefined) ?? row.default ?? null,
      ]),
    );
  }

  choose(name: string, value: OptionValue): void {
    this.#write(this.#cartridge.rules.tag, { settings: { ...this.#chosen(), [name]: value } });
  }

  #write(name: string, fields: Record<string, unknown>): void {
    this.shelf.write(name, fields);
    dispatchEvent(new CustomEvent(PREFERENCES_EVENT));
  }

  /** A page that was written before a newer, easier choice existed must not give its reward for it. */
  #withoutNewerChoices(row: SettingRow): SettingRow {
    const spec = this.#cartridge.rules.options[row.name];
    if (!spec) return row;
    return {
      ...row,
      choices: row.choices.filter((choice) => versionOfValue(spec, choice) === FIRST_VERSION),
    };
  }

  /** Only what is still one of its row's choices. */
  #chosen(): Partial<Options> {
    const rows = this.#rows;
    const stored = rows.length ? this.shelf.read(this.#cartridge.rules.tag).settings : null;
    return Object.fromEntries(
      rows.map(({ name, choices }) => [
        name,
        choices.find((choice) => isRecord(stored) && choice === stored[name]),
      ]),
    );
  }
}
