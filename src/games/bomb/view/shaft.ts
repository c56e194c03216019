import type { Vec2 } from 'kaboom';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Vector } from '../../../core/motion.js';

/** Even pixels are worth at most this much of the picture's size. */
const LEAST_SHARE = 0.86;

/** The camera on a shaft, which shows at least `columns` by `rows` of the game's pixels. */
export class Shaft {
  /** The view's size and corner, in the game's pixels. */
  readonly width: number;
  readonly height: number;
  readonly left: number;
  top = 0;
  readonly #k: Kaboom;
  /** The screen's pixels to each of the game's: a whole number, unless that would leave the shaft small. */
  readonly #scale: number;

  constructor(k: Kaboom, columns: number, rows: number) {
    const [widthPx, heightPx] = [k.width(), k.height()].map((size) => Math.round(size * k.pixelRatio()));
    const fit = Math.min(widthPx / columns, heightPx / rows);
    this.#k = k;
    this.#scale = Math.floor(fit) / fit > LEAST_SHARE ? Math.floor(fit) : fit;
    this.width = widthPx / this.#scale;
    this.height = heightPx / this.#scale;
    this.left = this.snap({ x: (columns - this.width) / 2, y: 0 }).x;
  }

  /** Makes `top` the view's first row. */
  aim(top: number): void {
    const k = this.#k;
    this.top = this.snap({ x: 0, y: top }).y;
    k.camScale(k.vec2(this.#scale / k.pixelRatio()));
    k.camPos(this.left + this.width / 2, this.top + this.height / 2);
  }

  /** The nearest place that lies on whole pixels of the screen. */
  snap({ x, y }: Vector): Vec2 {
    const scale = this.#scale;
    return this.#k.vec2(Math.round(x * scale) / scale, Math.round(y * scale) / scale);
  }
}
