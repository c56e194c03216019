import type { FinishedRun, Ownership } from '../contract/ranking.js';
import { DAY_MS } from '../core/dates.js';
import { isRecord, Shelf } from '../storage/shelf.js';

/** A day past the time that a server keeps an open run, to allow for a wrong clock. */
const LIFE_MS = 8 * DAY_MS;

/** A finished run on its way to a server. The first release kept neither figures nor an owner with it. */
export interface UnsentRun extends Partial<FinishedRun>, Partial<Ownership> {
  server: string;
  board: string;
  id: string;
  token: string;
  name: string;
  replay: string;
  at: number;
  /** The key of the word that says why the server refused it. */
  refusal?: string;
}

const isUnsentRun = (value: unknown): value is UnsentRun =>
  isRecord(value) &&
  ['server', 'board', 'id', 'token', 'name', 'replay'].every((field) => typeof value[field] === 'string') &&
  Date.now() - Number(value.at) < LIFE_MS;

/**
 * Runs in one field of a record that every game on the site changes, whichever script it came in. While storage is full or
 * off, only this game's own changes are kept in memory, since a copy of the whole list would later undo the others'.
 */
export class RunList {
  readonly #mayStore: () => boolean;
  readonly #record: string;
  readonly #field: string;
  /** By id. Null is for one that was removed. */
  readonly #unsaved = new Map<string, UnsentRun | null>();

  constructor(mayStore: () => boolean, record: string, field: string) {
    this.#mayStore = mayStore;
    this.#record = record;
    this.#field = field;
  }

  get all(): UnsentRun[] {
    const stored = new Shelf(this.#mayStore).read(this.#record)[this.#field];
    const saved = Array.isArray(stored) ? stored.filter((run) => !this.#unsaved.has(run?.id)) : [];
    return [...saved, ...this.#unsaved.values()].filter(isUnsentRun);
  }

  get outlastsPage(): boolean {
    return !this.#unsaved.size;
  }

  /** Removes some runs, and adds one or replaces it. */
  change(removed: UnsentRun[], added?: UnsentRun): void {
    for (const { id } of removed) this.#unsaved.set(id, null);
    if (added) this.#unsaved.set(added.id, added);
    if (this.outlastsPage) return;
    const shelf = new Shelf(this.#mayStore);
    shelf.write(this.#record, { [this.#field]: this.all });
    if (shelf.outlastsPage(this.#record)) this.#unsaved.clear();
  }
}
