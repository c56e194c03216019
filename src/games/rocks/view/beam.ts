import type { Outline } from '../../../core/polygon.js';

import type { Batch } from '../../../contract/swarm.js';
import type { Sprite } from '../../../contract/sprite.js';

import { box, fill, linear, oval, radial, sprite } from '../../../kit/paint.js';
import { blend, css, WHITE } from './colours.js';

const GLOW_WIDTH = 12;

/** The electron beam in one colour: a line with a white-hot core and a halo. */
export class Beam {
  readonly colour: number;
  readonly dot: Sprite;
  /** The soft light that a whole shape throws on the glass. */
  readonly bloom: Sprite;
  readonly #line: Sprite;
  readonly #look = { glow: true, alpha: 1 };

  /** `weight` thickens it on a small screen, where the true line would be under a pixel. */
  constructor(colour: number, weight: number) {
    const shade = (whiteness: number, alpha: number): string => css(blend(colour, WHITE, whiteness), alpha);
    const falloff = [
      shade(0.55, 1),
      shade(0.1, 0.8),
      ...[0.3, 0.17, 0.1, 0.06, 0.03, 0.012, 0].map((alpha) => shade(0, alpha)),
    ];
    this.colour = colour;
    const half = (GLOW_WIDTH * weight) / 2;
    this.#line = sprite(4, 2 * half, (context) => {
      fill(
        context,
        box(-9, -half, 18, 2 * half),
        linear(context, 0, -half, 0, half, ...falloff.slice(1).reverse(), ...falloff),
      );
    });
    this.bloom = sprite(100, 100, (context) => {
      fill(
        context,
        oval(0, 0, 50),
        radial(context, 0, 0, 50, ...[0.1, 0.12, 0.13, 0.07, 0.02, 0].map((alpha) => shade(0, alpha))),
      );
    });
    this.dot = sprite(4 * half, 4 * half, (context) => {
      fill(context, oval(0, 0, 2 * half), radial(context, 0, 0, 2 * half, '#fff', ...falloff));
    });
  }

  line(batch: Batch, x: number, y: number, toX: number, toY: number, alpha: number): void {
    this.#look.alpha = alpha;
    batch.line(this.#line, x, y, toX, toY, this.#look);
  }

  /** Joins `points`, turned and moved, into a closed shape. */
  trace(batch: Batch, points: Outline, x: number, y: number, angle: number, alpha: number, scale = 1): void {
    const cos = Math.cos(angle) * scale;
    const sin = Math.sin(angle) * scale;
    const last = points.length - 2;
    let fromX = x + points[last] * cos - points[last + 1] * sin;
    let fromY = y + points[last] * sin + points[last + 1] * cos;
    for (let at = 0; at < points.length; at += 2) {
      const toX = x + points[at] * cos - points[at + 1] * sin;
      const toY = y + points[at] * sin + points[at + 1] * cos;
      this.line(batch, fromX, fromY, toX, toY, alpha);
      fromX = toX;
      fromY = toY;
    }
  }
}
