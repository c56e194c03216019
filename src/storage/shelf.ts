import { plainJson } from '../core/json.js';

const PREFIX = 'arcade-elements:';
const VERSION = 1;

type Stored = Record<string, unknown>;

export const isRecord = (value: unknown): value is Stored => typeof value === 'object' && value !== null;

/** Storage may be blocked, or hold anything. */
function load(name: string): Stored {
  try {
    const value: unknown = JSON.parse(localStorage.getItem(PREFIX + name) ?? '');
    return isRecord(value) ? value : {};
  } catch {
    return {};
  }
}

/** Versioned records in `localStorage`. What can't be kept there, or mustn't, is kept in memory. */
export class Shelf {
  readonly #mayStore: () => boolean;
  readonly #memory = new Map<string, Stored>();
  readonly #lastSeen = new Map<string, Stored>();
  #isRecalling = false;

  constructor(mayStore: () => boolean) {
    this.#mayStore = mayStore;
  }

  /** Anything may have written it, so the caller checks each field. */
  read(name: string): Stored {
    const stored = this.#memory.get(name) ?? this.#load(name);
    return stored.version === VERSION ? stored : {};
  }

  /** Within `draw`, a record is what it was when last read. A page may set an attribute in every frame. */
  recalling<Drawn>(draw: () => Drawn): Drawn {
    this.#isRecalling = true;
    try {
      return draw();
    } finally {
      this.#isRecalling = false;
    }
  }

  /** Changes some fields of a record and keeps the rest. */
  write(name: string, fields: Stored): void {
    const record = { ...this.read(name), ...fields, version: VERSION };
    this.#memory.set(name, record);
    // What a later release wrote is left whole for it.
    if (!this.#mayStore() || Number(this.#load(name).version) > VERSION) return;
    try {
      localStorage.setItem(PREFIX + name, plainJson(record));
      this.#memory.delete(name);
      this.#lastSeen.delete(name);
    } catch {
      // Blocked or full: the copy in memory serves.
    }
  }

  /** Whether what was last written to a record reached `localStorage`. */
  outlastsPage(name: string): boolean {
    return !this.#memory.has(name);
  }

  #load(name: string): Stored {
    if (!this.#mayStore()) return {};
    const stored = (this.#isRecalling && this.#lastSeen.get(name)) || load(name);
    this.#lastSeen.set(name, stored);
    return stored;
  }
}
