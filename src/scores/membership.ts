import { isRecord, type Shelf } from '../storage/shelf.js';
import type { Receipt } from './protocol.js';

/** To mark the player's own row. */
const MAX_KEPT_RUNS = 200;

const text = (value: unknown): string => (typeof value === 'string' ? value : '');

/** What this browser keeps about one server. Each has its own player id, so that no server can pose as us to another. */
export class Membership {
  readonly #shelf: Shelf;
  readonly #server: string;

  constructor(shelf: Shelf, server: string) {
    this.#shelf = shelf;
    this.#server = server;
  }

  get playerId(): string {
    if (!text(this.#read().playerId)) {
      const words = crypto.getRandomValues(new Uint32Array(4));
      this.#write({ playerId: [...words].map((word) => word.toString(16).padStart(8, '0')).join('') });
    }
    return text(this.#read().playerId);
  }

  /** Whether the player has ever chosen to be listed there. */
  get hasSent(): boolean {
    return this.#read().hasSent === true;
  }

  set hasSent(hasSent: boolean) {
    this.#write({ hasSent });
  }

  /** The last name of theirs that it accepted. */
  get name(): string {
    return text(this.#read().name);
  }

  set name(name: string) {
    this.#write({ name });
  }

  /** The claim code of the player's latest run on a board, and the ids of their latest runs. */
  standing(board: string): { claim: string; runs: unknown[] } {
    const kept = this.#boards()[board];
    const { claim, runs } = isRecord(kept) ? kept : ({} as Record<string, unknown>);
    return { claim: text(claim), runs: Array.isArray(runs) ? runs : [] };
  }

  accepted(board: string, run: string, { claim }: Receipt): void {
    const runs = [run, ...this.standing(board).runs].slice(0, MAX_KEPT_RUNS);
    this.#write({ boards: { ...this.#boards(), [board]: { claim, runs } } });
  }

  #boards(): Record<string, unknown> {
    const { boards } = this.#read();
    return isRecord(boards) ? boards : {};
  }

  #read(): Record<string, unknown> {
    const kept = this.#shelf.read('servers')[this.#server];
    return isRecord(kept) ? kept : {};
  }

  #write(fields: object): void {
    this.#shelf.write('servers', { [this.#server]: { ...this.#read(), ...fields } });
  }
}
