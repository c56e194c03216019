import type { Cell, Serpent } from '../rules/state.js';
import { clamp, mix } from '../../../kit/motion.js';

/** A point on the serpent, and the direction there from head to tail. */
export interface Vertebra {
  x: number;
  y: number;
  dx: number;
  dy: number;
}

export const vertebra = (): Vertebra => ({ x: 0, y: 0, dx: 1, dy: 0 });

/** The curve that the serpent lies along at one moment, part of the way through its last step. */
export class Spine {
  /** In cells, from the head's centre to the tail's. */
  length = 0;
  /** On a win it leaves its cells for a ring: `share` is how far it has got. */
  coil = { share: 0, x: 0, y: 0, radius: 0, angle: 0 };
  readonly #state: Serpent;
  /** Where its two ends are, in cells from the one that the last step entered. */
  #front = 0;
  #back = 0;

  constructor(state: Serpent) {
    this.#state = state;
  }

  /** `left` is the share of the last step still to be shown. */
  glide(left: number): void {
    const { body, stride } = this.#state;
    this.#front = left;
    this.#back = body.length - 1 + (stride.vacated ? left : 0);
    this.length = this.#back - this.#front;
  }

  /** Fills `out` with the point `distance` cells from the head. */
  at(distance: number, out: Vertebra): Vertebra {
    const headLed = this.#state.stride.leader === 'head';
    this.#onPath(headLed ? this.#front + distance : this.#back - distance, out);
    if (!headLed) {
      out.dx = -out.dx;
      out.dy = -out.dy;
    }
    if (this.coil.share) this.#toCoil(distance, out);
    return out;
  }

  /** The cells in the order of the last step, the freed one last. The lead may have changed since. */
  #cell(index: number): Cell | null {
    const { body, stride, leader } = this.#state;
    if (index === body.length) return stride.vacated;
    return body[leader === stride.leader ? index : body.length - 1 - index] ?? null;
  }

  #onPath(position: number, out: Vertebra): void {
    const index = Math.round(position);
    const offset = position - index;
    const cell = this.#cell(index) ?? this.#state.body[0];
    const before = this.#cell(index - 1);
    const after = this.#cell(index + 1);
    const inX = before ? cell.x - before.x : (after?.x ?? 0) - cell.x;
    const inY = before ? cell.y - before.y : (after?.y ?? 0) - cell.y;
    const outX = after ? after.x - cell.x : inX;
    const outY = after ? after.y - cell.y : inY;
    out.dx = offset < 0 ? inX : outX;
    out.dy = offset < 0 ? inY : outY;
    out.x = cell.x + out.dx * offset;
    out.y = cell.y + out.dy * offset;
    if (inX === outX && inY === outY) return;

    // A corner is a quarter circle. It stays square while an end is on it, or that end would jump.
    const roundness = clamp(Math.min(index - this.#front, this.#back - index) * 1.5);
    const cos = Math.cos(((offset + 0.5) * Math.PI) / 2);
    const sin = Math.sin(((offset + 0.5) * Math.PI) / 2);
    out.x = mix(out.x, cell.x + (inX * (sin - 1) + outX * (1 - cos)) / 2, roundness);
    out.y = mix(out.y, cell.y + (inY * (sin - 1) + outY * (1 - cos)) / 2, roundness);
    out.dx = inX * cos + outX * sin;
    out.dy = inY * cos + outY * sin;
  }

  #toCoil(distance: number, out: Vertebra): void {
    const { share, x, y, radius, angle } = this.coil;
    const turn = angle - (distance / this.length) * Math.min(5.5, (this.length * 1.3) / radius);
    out.x = mix(out.x, x + Math.cos(turn) * radius, share);
    out.y = mix(out.y, y + Math.sin(turn) * radius, share);
    const dx = mix(out.dx, Math.sin(turn), share);
    const dy = mix(out.dy, -Math.cos(turn), share);
    const size = Math.hypot(dx, dy) || 1;
    out.dx = dx / size;
    out.dy = dy / size;
  }
}
