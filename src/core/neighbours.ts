import type { Vector } from './motion.js';

/** Each axis is cut into this many bands, which then repeat. */
const BANDS = 32;

/**
 * Finds which of up to 32 things may be within `reach` of a place, without a look at each. A set of things is a number
 * with a bit for each, by its index. It never misses one, but may have some that are far away.
 */
export class Neighbours {
  readonly #columns = new Int32Array(BANDS);
  readonly #rows = new Int32Array(BANDS);
  /** A band is 2 to this power wide, which is at least the reach. */
  readonly #power: number;

  constructor(reach: number) {
    this.#power = 32 - Math.clz32(reach - 1);
  }

  /** Forgets the things that it had. */
  place(things: readonly Vector[]): void {
    const columns = this.#columns;
    const rows = this.#rows;
    for (let band = 0; band < BANDS; band++) columns[band] = rows[band] = 0;
    for (let at = 0; at < things.length; at++) {
      columns[this.#bandOf(things[at].x)] |= 1 << at;
      rows[this.#bandOf(things[at].y)] |= 1 << at;
    }
  }

  near({ x, y }: Vector): number {
    return around(this.#columns, this.#bandOf(x)) & around(this.#rows, this.#bandOf(y));
  }

  #bandOf(position: number): number {
    return (position >> this.#power) & (BANDS - 1);
  }
}

const around = (bands: Int32Array, band: number): number =>
  bands[(band - 1) & (BANDS - 1)] | bands[band] | bands[(band + 1) & (BANDS - 1)];

/** Those of a set that come after `index`. */
export const after = (set: number, index: number): number => set & (-2 << index);

/** The lowest index in a set that is not empty. `set &= set - 1` takes it out. */
export const firstOf = (set: number): number => 31 - Math.clz32(set & -set);
