import type { Run } from '../core/run.js';
import { versionOf } from '../core/versions.js';
import { cleanName } from '../scores/name.js';
import { isRecord, type Shelf } from '../storage/shelf.js';

const PLACES = 10;

export interface SavedScore {
  name: string;
  score: number;
  /** What the rules count the run as, which decides its place. */
  counts: number;
  ticks: number;
  won: boolean;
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
  readonly #shelf: Shelf;
  readonly #game: string;
  readonly #table: string;

  constructor(shelf: Shelf, { rules, options }: Run) {
    this.#shelf = shelf;
    this.#game = rules.tag;
    this.#table = `${versionOf(rules.options, options)} ${JSON.stringify(options)}`;
  }

  get entries(): SavedScore[] {
    const { entries } = this.#read();
    return Array.isArray(entries) ? entries.filter(isSavedScore).slice(0, PLACES) : [];
  }

  get best(): number {
    const { best } = this.#read();
    return Number.isSafeInteger(best) ? Number(best) : 0;
  }

  get lastName(): string {
    const { name } = this.#shelf.read('player');
    return typeof name === 'string' ? name : '';
  }

  /** Enters a run under the last name given. Returns its `at`, or null if it scored nothing. */
  add({ counts, state }: Run): number | null {
    if (state.score <= 0) return null;
    const { entries } = this;
    const entry: SavedScore = {
      name: this.lastName,
      score: state.score,
      counts,
      ticks: state.tick,
      won: state.outcome === 'won',
      at: Math.max(Date.now(), ...entries.map(({ at }) => at + 1)),
    };
    const ranked = [...entries, entry].sort(
      (a, b) => b.counts - a.counts || a.ticks - b.ticks || a.at - b.at,
    );
    this.#write(ranked.slice(0, PLACES), Math.max(this.best, state.score));
    return entry.at;
  }

  rename(at: number | null, typed: string): void {
    const name = cleanName(typed);
    this.#shelf.write('player', { name });
    this.#write(
      this.entries.map((entry) => (entry.at === at ? { ...entry, name } : entry)),
      this.best,
    );
  }

  #tables(): Record<string, unknown> {
    const { tables } = this.#shelf.read(this.#game);
    return isRecord(tables) ? tables : {};
  }

  #read(): Record<string, unknown> {
    const table = this.#tables()[this.#table];
    return isRecord(table) ? table : {};
  }

  #write(entries: SavedScore[], best: number): void {
    this.#shelf.write(this.#game, { tables: { ...this.#tables(), [this.#table]: { best, entries } } });
  }
}
