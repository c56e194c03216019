import type { Cartridge, SettingRow } from '../contract/cartridge.js';
import type { Host } from '../contract/host.js';
import type { Options, OptionValue } from '../core/options.js';
import type { Run } from '../core/run.js';
import { FIRST_VERSION, versionOfValue } from '../core/versions.js';
import { isRecord, Shelf } from '../storage/shelf.js';
import { TopTen } from './top-ten.js';

/** What this browser remembers of the player: the sound, the game's settings panel, and their best runs. */
export class Preferences {
  readonly #host: Host;
  readonly #cartridge: Cartridge;
  readonly #shelf: Shelf;
  readonly #rows: SettingRow[];

  constructor(host: Host, cartridge: Cartridge) {
    this.#host = host;
    this.#cartridge = cartridge;
    this.#shelf = new Shelf(() => host.setting('storage') !== 'off');
    this.#rows = cartridge.settings.map((row) => this.#withoutNewerChoices(row));
  }

  get muted(): boolean {
    const { muted } = this.#shelf.read('player');
    return typeof muted === 'boolean' ? muted : !!this.#host.setting('muted');
  }

  toggleMute(): void {
    this.#shelf.write('player', { muted: !this.muted });
  }

  /** The best runs with the same options as this one. */
  topTen(run: Run): TopTen {
    return new TopTen(this.#shelf, run);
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
    this.#shelf.write(this.#cartridge.rules.tag, { settings: { ...this.#chosen(), [name]: value } });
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
    const stored = rows.length ? this.#shelf.read(this.#cartridge.rules.tag).settings : null;
    return Object.fromEntries(
      rows.map(({ name, choices }) => [
        name,
        choices.find((choice) => isRecord(stored) && choice === stored[name]),
      ]),
    );
  }
}
