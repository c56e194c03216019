import type { Vector } from '../../../core/motion.js';
import { Random } from '../../../core/random.js';
import { VIEW_RADIUS } from '../rules/state.js';
import type { Batch } from '../../../contract/swarm.js';
import { STAR, STAR_FLARE } from './art/starlight.js';

/** The Harvard classes, coolest first: their share in percent, colour, and the most Suns in their radius. */
export const STAR_CLASSES = [
  { name: 'M', share: 76.5, tint: 0xffbd6f, suns: 0.7 },
  { name: 'K', share: 12.1, tint: 0xffddb4, suns: 0.96 },
  { name: 'G', share: 7.6, tint: 0xfff4e8, suns: 1.15 },
  { name: 'F', share: 3, tint: 0xfbf8ff, suns: 1.4 },
  { name: 'A', share: 0.6, tint: 0xcad8ff, suns: 1.8 },
  { name: 'B', share: 0.13, tint: 0xaabfff, suns: 6.6 },
  { name: 'O', share: 0.00003, tint: 0x9bb0ff, suns: 12 },
];
const ALL_SHARES = STAR_CLASSES.reduce((sum, { share }) => sum + share, 0);
const MAX_PARALLAX = 0.012;
const SPAN = 2 * VIEW_RADIUS;

export interface Star extends Vector {
  rank: number;
  /** The share of the probe's movement that it shows. */
  parallax: number;
  look: { tint: number; scale: number; alpha: number; glow: boolean };
}

/** `x` and `y` are shares of the sky. */
export function newStar(random: Random): Star {
  let roll = random.between(0, ALL_SHARES);
  const rank = Math.max(
    0,
    STAR_CLASSES.findIndex(({ share }) => (roll -= share) < 0),
  );
  const { tint, suns } = STAR_CLASSES[rank];
  const radius = random.between(STAR_CLASSES[rank - 1]?.suns ?? 0.3, suns);
  const nearness = random.between(0.2, 1) ** 3;
  const look = {
    tint,
    scale: Math.sqrt(radius) * (0.55 + 0.6 * nearness),
    alpha: 0.24 + 0.06 * rank + 0.3 * nearness,
    glow: true,
  };
  return { x: random.between(0, 1), y: random.between(0, 1), rank, parallax: MAX_PARALLAX * nearness, look };
}

export class Starfield {
  readonly #random = new Random('sky', 'decoration');
  readonly #stars: Star[] = [];

  /**
   * Draws about `inView` stars round the origin, for a probe at `probe`. The sky is four views large, so that a star
   * that leaves doesn't come straight back. The speed hack keeps only as many as fit one view.
   */
  draw(batch: Batch, probe: Vector, inView: number, speedHack: boolean): void {
    const span = speedHack ? SPAN : 2 * SPAN;
    const count = speedHack ? inView : 4 * inView;
    while (this.#stars.length < count) this.#stars.push(newStar(this.#random));
    for (let at = 0; at < count; at++) {
      const star = this.#stars[at];
      const across = star.x - (probe.x * star.parallax) / span;
      const down = star.y - (probe.y * star.parallax) / span;
      const x = (across - Math.round(across)) * span;
      const y = (down - Math.round(down)) * span;
      if (x * x + y * y > VIEW_RADIUS * VIEW_RADIUS) continue;
      batch.sprite(STAR, x, y, star.look);
      if (star.look.scale > 1.05) batch.sprite(STAR_FLARE, x, y, star.look);
    }
  }
}
