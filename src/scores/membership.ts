import type { Records } from '../contract/ranking.js';
import { isRecord } from '../storage/shelf.js';

type Fields = Record<string, unknown>;

export const textIn = (value: unknown): string => (typeof value === 'string' ? value : '');

export function newPlayerId(): string {
  const words = crypto.getRandomValues(new Uint32Array(4));
  return [...words].map((word) => word.toString(16).padStart(8, '0')).join('');
}

/** The claim code of a player's latest run on a board, and the ids of their latest runs. */
export function standingIn({ boards }: Fields, board: string): { claim: string; runs: unknown[] } {
  const kept = isRecord(boards) && boards[board];
  const { claim, runs } = isRecord(kept) ? kept : ({} as Fields);
  return { claim: textIn(claim), runs: Array.isArray(runs) ? runs : [] };
}

/**
 * What this browser keeps about its present player on one server. Each server has its own player id, so that none can
 * pose as us to another.
 */
export class Membership {
  readonly #shelf: Records;
  readonly #server: string;

  constructor(shelf: Records, server: string) {
    this.#shelf = shelf;
    this.#server = server;
  }

  /** The first reading makes one, and stores it. */
  get playerId(): string {
    if (!this.storedId) this.write({ playerId: newPlayerId() });
    return this.storedId;
  }

  get storedId(): string {
    return textIn(this.read().playerId);
  }

  standing(board: string): ReturnType<typeof standingIn> {
    return standingIn(this.read(), board);
  }

  read(): Fields {
    const kept = this.#shelf.read('servers')[this.#server];
    return isRecord(kept) ? kept : {};
  }

  write(fields: Fields): void {
    this.#shelf.write('servers', { [this.#server]: { ...this.read(), ...fields } });
  }
}
