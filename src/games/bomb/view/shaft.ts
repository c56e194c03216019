import type { Vec2 } from 'kaboom';
import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Vector } from '../../../core/motion.js';
import { mix } from '../../../kit/motion.js';
import type { Ball } from '../rules/ball.js';
import { WIDTH } from '../rules/ground.js';
import { type BombState, VIEW_ROWS } from '../rules/state.js';

/** The camera on the shaft: a whole number of the screen's pixels to each of the game's, and all on whole ones. */
export class Shaft {
  /** The view's size and top row, in the game's pixels. */
  readonly width: number;
  readonly height: number;
  top = 0;
  readonly #k: Kaboom;
  readonly #run: RunView<BombState>;
  readonly #scale: number;

  constructor(k: Kaboom, run: RunView<BombState>) {
    const [widthPx, heightPx] = [k.width(), k.height()].map((size) => Math.round(size * k.pixelRatio()));
    this.#k = k;
    this.#run = run;
    this.#scale = Math.max(1, Math.floor(Math.min(widthPx / WIDTH, heightPx / VIEW_ROWS)));
    this.width = widthPx / this.#scale;
    this.height = heightPx / this.#scale;
  }

  aimCamera(): void {
    const k = this.#k;
    const { state, blend } = this.#run;
    const corner = this.snap({
      x: (WIDTH - this.width) / 2,
      y: Math.max(0, mix(state.lastView, state.view, blend)),
    });
    this.top = corner.y;
    k.camScale(k.vec2(this.#scale / k.pixelRatio()));
    k.camPos(corner.add(this.width / 2, this.height / 2));
  }

  snap({ x, y }: Vector): Vec2 {
    const scale = this.#scale;
    return this.#k.vec2(Math.round(x * scale) / scale, Math.round(y * scale) / scale);
  }

  /** Where a ball shows at this moment. */
  placeOf({ x, y, vx, vy, grounded }: Ball): Vec2 {
    const ticks = this.#run.blend - 1;
    const rests = grounded && Math.abs(vx) < 0.05;
    return this.snap({ x: x + vx * ticks, y: rests ? y : y + vy * ticks });
  }
}
