import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { hash } from './hash.js';

/** A stream of random numbers that is the same in every engine. */
export class Random {
  readonly #bits: { next(): number };

  /** Each `stream` of one seed is separate, so a bot or a spark never changes what the rules draw. */
  constructor(seed: string, stream: 'rules' | 'bot' | 'decoration') {
    this.#bits = xoroshiro128plusFromState([0, 1, 2, 3].map((word) => hash(`${word}${stream}:${seed}`) | 0));
  }

  /** @internal All that changes as numbers are drawn. */
  get generator(): object {
    return this.#bits;
  }

  /** From `min` up to but not including `max`. */
  between(min: number, max: number): number {
    return min + ((this.#bits.next() >>> 0) / 0x100000000) * (max - min);
  }

  /** A whole number from `min` to `max`, both included. */
  integer(min: number, max: number): number {
    return min + Math.floor(this.between(0, max - min + 1));
  }

  /** True with this probability, from 0 to 1. */
  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  /** One of a list that is not empty. */
  pick<Item>(items: readonly Item[]): Item {
    return items[this.integer(0, items.length - 1)];
  }
}
