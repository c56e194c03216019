import type { Sprite } from '../../../contract/sprite.js';
import type { Batch } from '../../../contract/swarm.js';
import type { Vector } from '../../../core/motion.js';
import { clamp, mix, smooth } from '../../../kit/motion.js';
import type { Mouth } from './art/sweetly.js';

export const FLIGHT_SECONDS = 0.55;
const POP_SECONDS = 0.13;
const CHEW_SECONDS = 0.6;

interface Flight extends Vector {
  sprite: Sprite;
  since: number;
}

/** The sweets on their way from the board to Sweetly's mouth. It is kept from scene to scene, so that all arrive. */
export class Feast {
  readonly #mouth: Vector;
  #flights: Flight[] = [];
  #chewsUntil = 0;

  constructor(mouth: Vector) {
    this.#mouth = mouth;
  }

  serve(sprite: Sprite, { x, y }: Vector, since: number): void {
    this.#flights.push({ x, y, sprite, since });
  }

  mouthAt(time: number): Mouth {
    if (time < this.#chewsUntil) return 'chewing';
    return this.#flights.length ? 'open' : 'resting';
  }

  update(time: number): void {
    const flying = this.#flights.filter(({ since }) => time - since < FLIGHT_SECONDS);
    if (flying.length < this.#flights.length) this.#chewsUntil = time + CHEW_SECONDS;
    this.#flights = flying;
  }

  /** As a swarm, since one move may send the whole board. */
  draw(batch: Batch, time: number, calm: boolean): void {
    for (const { x, y, sprite, since } of this.#flights) {
      const age = time - since;
      const flown = clamp((age - POP_SECONDS) / (FLIGHT_SECONDS - POP_SECONDS));
      const scale = (1 + 0.28 * smooth(age / POP_SECONDS)) * mix(1, 0.25, Math.sqrt(flown));
      const along = calm ? 0 : smooth(flown);
      const look = { scale, angle: along * (x % 2 ? 3 : -3), alpha: calm ? 1 - 2 * flown : 1 };
      const height = 0.9 * Math.sin(along * Math.PI);
      batch.sprite(sprite, mix(x, this.#mouth.x, along), mix(y, this.#mouth.y, along) - height, look);
    }
  }
}
