import type { Sprite } from '../../../contract/sprite.js';
import type { Batch, Look } from '../../../contract/swarm.js';
import { HIDE_CELLS } from './art/serpent.js';
import { type Spine, vertebra } from './spine.js';

const SLICES_PER_BEND = 6;
/** Each cut across the body is its distance from the head, then x and y of its two edges. */
const CUT_LENGTH = 5;

const [from, to] = [vertebra(), vertebra()];
const corners = new Float32Array(8);

/** The body as a strip that follows the spine: one piece for a straight cell, and several for a bend. */
export class Ribbon {
  readonly #cuts: number[] = [];
  #length = 0;

  /** `girthAt` gives its thickness at a distance from the head, as a multiple of the usual. */
  layAlong(spine: Spine, girthAt: (distance: number) => number): void {
    this.#length = 0;
    spine.at(0, from);
    for (let cell = 0; cell < spine.length; cell++) {
      const span = Math.min(1, spine.length - cell);
      spine.at(cell + span, to);
      const slices = from.dx === to.dx && from.dy === to.dy && from.dx * from.dy === 0 ? 1 : SLICES_PER_BEND;
      for (let slice = cell ? 1 : 0; slice <= slices; slice++) {
        const distance = cell + (span * slice) / slices;
        this.#cut(spine, distance, (HIDE_CELLS / 2) * girthAt(distance));
      }
    }
  }

  /** From tail to head, moved down by `drop`. */
  draw(batch: Batch, spriteAt: (cell: number) => Sprite, look: Look, drop: number): void {
    const cuts = this.#cuts;
    for (let at = this.#length - 2 * CUT_LENGTH; at >= 0; at -= CUT_LENGTH) {
      const cell = Math.floor(cuts[at]);
      for (let value = 0; value < 4; value++) {
        corners[value] = cuts[at + 1 + value] + (value % 2) * drop;
        corners[4 + value] = cuts[at + CUT_LENGTH + 1 + value] + (value % 2) * drop;
      }
      batch.slice(spriteAt(cell), cuts[at] - cell, cuts[at + CUT_LENGTH] - cell, corners, look);
    }
  }

  #cut(spine: Spine, distance: number, halfWidth: number): void {
    const { x, y, dx, dy } = spine.at(distance, from);
    const cuts = this.#cuts;
    cuts[this.#length++] = distance;
    cuts[this.#length++] = x + dy * halfWidth;
    cuts[this.#length++] = y - dx * halfWidth;
    cuts[this.#length++] = x - dy * halfWidth;
    cuts[this.#length++] = y + dx * halfWidth;
  }
}
