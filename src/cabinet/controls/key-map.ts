import type { ControlScheme } from '../../contract/controls.js';

/** The keys that every game has, as rows of its help. */
const CABINET_KEY_HELP: ControlScheme['keyHelp'] = [
  [['KeyP'], 'pause'],
  [['KeyM'], 'mute'],
];

/** Tab and Escape must always lead out, and the browser has its own uses for the rest. */
const RESERVED = /^(Tab|Escape|(Control|Alt|Meta|OS)(Left|Right)|F\d+|CapsLock|ContextMenu|Unidentified)$/;

const canBeAssigned = (code: unknown): code is string =>
  typeof code === 'string' && /^\w{2,24}$/.test(code) && !RESERVED.test(code);

/** Which key the player has chosen in place of each of a game's own. A game only ever hears its own codes. */
export class KeyMap {
  readonly rows: ControlScheme['keyHelp'];
  readonly #chosen: Map<string, string>;

  constructor(scheme: ControlScheme, stored: Record<string, unknown>) {
    this.rows = [...scheme.keyHelp, ...CABINET_KEY_HELP];
    const own = [...new Set(this.rows.flatMap(([codes]) => codes))];
    const chosen = own.map((code) => (canBeAssigned(stored[code]) ? stored[code] : code));
    // One key in two places would leave a move with none.
    const keys = new Set(chosen).size === own.length ? chosen : own;
    this.#chosen = new Map(own.map((code, at) => [code, keys[at]]));
  }

  get isChanged(): boolean {
    return [...this.#chosen].some(([own, key]) => own !== key);
  }

  keyFor(own: string): string {
    return this.#chosen.get(own) ?? own;
  }

  /** The game's own code that a key stands for, or '' for a key whose job has moved to another. */
  ownCodeOf(key: string): string {
    return [...this.#chosen].find(([, chosen]) => chosen === key)?.[0] ?? (this.#chosen.has(key) ? '' : key);
  }

  /** What to store so that `key` stands for `own`, or undefined if it may not. A key that is in use changes places. */
  assigning(own: string, key: string): Record<string, string> | undefined {
    if (!canBeAssigned(key)) return undefined;
    const swapped = [...this.#chosen].map(([code, chosen]) => [
      code,
      chosen === key ? this.keyFor(own) : chosen,
    ]);
    return { ...Object.fromEntries(swapped), [own]: key };
  }
}
