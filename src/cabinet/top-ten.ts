import { plainJson } from '../core/json.js';
import type { Options } from '../core/options.js';
import type { Rules } from '../core/rules.js';
import type { Run } from '../core/run.js';
import type { Standing } from '../core/standing.js';
import { recordedOptions, versionOf } from '../core/versions.js';
import { isRecord, type Shelf } from '../storage/shelf.js';

const PLACES = 10;

export interface SavedScore extends Standing {
  name: string;
  score: number;
  /** When it ended, in milliseconds since 1970. Also tells entries apart. */
  at: number;
}

function isSavedScore(value: unknown): value is SavedScore {
  return (
    isRecord(value) &&
    typeof value.name === 'string' &&
    [value.score, value.counts, value.ticks, value.at].every(Number.isSafeInteger)
  );
}

/** This browser's best runs of one game with one set of options. It reads afresh each time, as other tabs write too. */
export class TopTen {
  readonly options: Options;
  /** Slowed runs are kept apart. */
  readonly isAssisted: boolean;
  /** Its name in the game's record. */
  readonly table: string;
  readonly #shelf: Shelf;
  readonly #rules: Rules;

  constructor(shelf: Shelf, rules: Rules, options: Options, isAssisted: boolean) {
    this.#shelf = shelf;
    this.#rules = rules;
    this.options = recordedOptions(rules.options, options);
    this.isAssisted = isAssisted;
    this.table = `${versionOf(rules.options, options)} ${plainJson(this.options)}${isAssisted ? ' assisted' : ''}`;
  }

  get entries(): SavedScore[] {
    const { entries } = this.#read();
    return Array.isArray(entries) ? entries.filter(isSavedScore).slice(0, PLACES) : [];
  }

  get best(): number {
    const { best } = this.#read();
    return Number.isSafeInteger(best) ? Number(best) : 0;
  }

  /** Returns the new entry's `at`, or null for a run that scored nothing. */
  add({ standing, state }: Run, name: string): number | null {
    if (state.score <= 0) return null;
    const { entries } = this;
    const entry: SavedScore = {
      name,
      score: state.score,
      ...standing,
      at: Math.max(Date.now(), ...entries.map(({ at }) => at + 1)),
    };
    const ranked = [...entries, entry].sort(
      (a, b) => b.counts - a.counts || a.ticks - b.ticks || a.at - b.at,
    );
    this.#write(ranked.slice(0, PLACES), Math.max(this.best, state.score));
    return entry.at;
  }

  /** Adds a run that isn't over. Returns how to take it out again, and bring back what it pushed out. */
  lodge(run: Run, name: string): () => void {
    const { entries: before, best } = this;
    const at = this.add(run, name);
    return () => {
      if (at === null) return;
      // Another tab may have added its own meanwhile.
      const others = this.entries.filter((entry) => entry.at !== at);
      const pushedOut = before.filter((entry) => !others.some((other) => other.at === entry.at));
      this.#write(
        [...others, ...pushedOut].slice(0, PLACES),
        Math.max(best, ...others.map(({ score }) => score)),
      );
    };
  }

  /** Takes a name that `fitName` has made. */
  rename(at: number | null, name: string): void {
    this.#shelf.write('player', { name });
    this.#write(
      this.entries.map((entry) => (entry.at === at ? { ...entry, name } : entry)),
      this.best,
    );
  }

  #tables(): Record<string, unknown> {
    const { tables } = this.#shelf.read(this.#rules.tag);
    return isRecord(tables) ? tables : {};
  }

  #read(): Record<string, unknown> {
    const table = this.#tables()[this.table];
    return isRecord(table) ? table : {};
  }

  #write(entries: SavedScore[], best: number): void {
    this.#shelf.write(this.#rules.tag, { tables: { ...this.#tables(), [this.table]: { best, entries } } });
  }
}
