import type { Sprite } from '../../../contract/sprite.js';
import type { Batch } from '../../../contract/swarm.js';
import type { Vector } from '../../../core/motion.js';
import { clamp, mix, smooth } from '../../../kit/motion.js';
import type { Mouth } from './art/sweetly.js';

export const FLIGHT_SECONDS = 0.5;
const POP_SECONDS = 0.1;
const CHEW_SECONDS = 0.5;
const GULP = { aSweet: 0.018, most: 0.3, fadeRate: 3 };

export interface Flight {
  sprite: Sprite;
  from: Vector;
  /** Her mouth, unless it is given. */
  to?: Vector;
  /** Until then it trembles where it is. */
  since: number;
}

/** The sweets on their way from the board to Sweetly. It is kept from scene to scene, so that all arrive. */
export class Feast {
  /** How much she has swollen with what she has just eaten, as a share of her size. */
  gulp = 0;
  readonly #mouth: Vector;
  #flights: Flight[] = [];
  #chewsUntil = 0;

  constructor(mouth: Vector) {
    this.#mouth = mouth;
  }

  serve(flight: Flight): void {
    this.#flights.push(flight);
  }

  mouthAt(time: number): Mouth {
    if (this.#flights.some(({ to }) => !to)) return 'open';
    return time < this.#chewsUntil ? 'chewing' : 'resting';
  }

  update(time: number, seconds: number): void {
    this.gulp *= Math.exp(-GULP.fadeRate * seconds);
    this.#flights = this.#flights.filter(({ since, to }) => {
      const isFlying = time - since < FLIGHT_SECONDS;
      if (!isFlying && !to) {
        this.#chewsUntil = time + CHEW_SECONDS;
        this.gulp = Math.min(GULP.most, this.gulp + GULP.aSweet);
      }
      return isFlying;
    });
  }

  /** As a swarm, since one move may send the whole board. */
  draw(batch: Batch, time: number, calm: boolean): void {
    for (const { from, to, sprite, since } of this.#flights) {
      const { x, y } = to ?? this.#mouth;
      const age = time - since;
      const flown = clamp((age - POP_SECONDS) / (FLIGHT_SECONDS - POP_SECONDS));
      const along = calm ? 0 : smooth(flown);
      batch.sprite(sprite, mix(from.x, x, along), mix(from.y, y, along) - 0.9 * Math.sin(along * Math.PI), {
        scale: (1 + 0.28 * smooth(age / POP_SECONDS)) * mix(1, 0.3, Math.sqrt(flown)),
        angle: age < 0 && !calm ? 0.14 * Math.sin(age * 70) : to ? 0 : 3 * along,
        alpha: calm ? 1 - flown : 1,
      });
    }
  }
}
