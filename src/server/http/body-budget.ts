const MIB = 1024 * 1024;
const MAX_BYTES = 32 * MIB;
const MAX_BYTES_AN_ADDRESS = 8 * MIB;
/** Nearly every real request is smaller. Large ones may fill only half the room, so that they can't keep these out. */
const SMALL_BYTES = 16 * 1024;

/** Counts the bytes of the request bodies that the server holds, from their first byte until they are answered. */
export class BodyBudget {
  readonly #byAddress = new Map<string, number>();
  #total = 0;

  /** Whether a body of `size` in all may hold `more` than it does. */
  allows(address: string, size: number, more: number): boolean {
    const share = size > SMALL_BYTES ? 0.5 : 1;
    const own = this.#byAddress.get(address) ?? 0;
    return this.#total + more <= MAX_BYTES * share && own + more <= MAX_BYTES_AN_ADDRESS * share;
  }

  /** Negative `bytes` give room back. */
  count(address: string, bytes: number): void {
    const own = (this.#byAddress.get(address) ?? 0) + bytes;
    this.#total += bytes;
    if (own) this.#byAddress.set(address, own);
    else this.#byAddress.delete(address);
  }
}
