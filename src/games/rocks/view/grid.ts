import type { Batch } from '../../../contract/swarm.js';
import type { Vector } from '../../../core/motion.js';
import { box, fill, sprite, stroke } from '../../../kit/paint.js';

const MOST_RIPPLES = 14;
const RIPPLE_WIDTH = 46;
const UNLIT = 0.3;
/** A node's numbers: where it is pushed to, and the red, green and blue that fall on it. */
const [X, Y, RED, GREEN, BLUE, NODE] = [0, 1, 2, 3, 4, 5];
/** Clear of the tile's edge, where filtering would leave a seam. */
const PLACES = [0.1, 0.1, 0.9, 0.1, 0.9, 0.9, 0.1, 0.9];
const TILE = sprite(32, 32, (context) => {
  fill(context, box(-16, -16, 32, 32), '#ffffff0a');
  stroke(context, 'M-16 0h32M0-16v32', '#ffffff18', 4);
  stroke(context, 'M-16 0h32M0-16v32', '#fffc', 1.1);
});

interface Ripple extends Vector {
  reach: number;
  colour: number;
  since: number;
}

/** The net under the field, about the origin. Blasts ripple it, weights bend it, and what burns lights it. */
export class Grid {
  readonly #columns: number;
  readonly #rows: number;
  readonly #cell: Vector;
  readonly #nodes: Float64Array;
  readonly #ripples: Ripple[] = [];
  readonly #corners = new Float64Array(8);
  readonly #look = { tint: 0, glow: true };

  constructor(width: number, height: number, cell: number) {
    this.#columns = Math.round(width / cell);
    this.#rows = Math.round(height / cell);
    this.#cell = { x: width / this.#columns, y: height / this.#rows };
    this.#nodes = new Float64Array((this.#columns + 1) * (this.#rows + 1) * NODE);
  }

  ripple({ x, y }: Vector, reach: number, colour: number, since: number): void {
    const ripples = this.#ripples;
    ripples.push({ x, y, reach, colour, since });
    if (ripples.length > MOST_RIPPLES) ripples.sort((a, b) => b.reach - a.reach || b.since - a.since).pop();
  }

  /** For one frame, pushes outward and lights all within `width` of a circle. A radius of 0 makes a lamp, or a well. */
  press(
    x: number,
    y: number,
    radius: number,
    width: number,
    push: number,
    colour: number,
    light: number,
  ): void {
    const [nodes, columns, rows, cell] = [this.#nodes, this.#columns, this.#rows, this.#cell];
    const reach = radius + width;
    const [column, row] = [x / cell.x + columns / 2, y / cell.y + rows / 2];
    const lastColumn = Math.min(columns, column + reach / cell.x);
    const lastRow = Math.min(rows, row + reach / cell.y);
    for (let down = Math.max(0, Math.ceil(row - reach / cell.y)); down <= lastRow; down++) {
      for (let across = Math.max(0, Math.ceil(column - reach / cell.x)); across <= lastColumn; across++) {
        const dx = (across - column) * cell.x;
        const dy = (down - row) * cell.y;
        const apart = Math.sqrt(dx * dx + dy * dy);
        const nearness = 1 - Math.abs(apart - radius) / width;
        if (nearness <= 0) continue;
        const share = nearness * nearness * (3 - 2 * nearness);
        const at = (down * (columns + 1) + across) * NODE;
        // The edge is pinned.
        if (across % columns) nodes[at + X] += (dx * push * share) / (apart + 30);
        if (down % rows) nodes[at + Y] += (dy * push * share) / (apart + 30);
        nodes[at + RED] += (colour >> 16) * light * share;
        nodes[at + GREEN] += ((colour >> 8) & 255) * light * share;
        nodes[at + BLUE] += (colour & 255) * light * share;
      }
    }
  }

  /** Under reduced motion a ripple is light alone. */
  draw(batch: Batch, colour: number, time: number, calm: boolean): void {
    const ripples = this.#ripples;
    for (let at = ripples.length - 1; at >= 0; at--) {
      const { x, y, reach, colour: flash, since } = ripples[at];
      const left = 1 - (time - since) / (0.35 + reach / 600);
      const push = calm ? 0 : left * (10 + reach / 18);
      if (left > 0) this.press(x, y, reach * (1 - left * left), RIPPLE_WIDTH, push, flash, left * 0.8);
      else ripples.splice(at, 1);
    }
    for (let row = 0; row < this.#rows; row++)
      for (let column = 0; column < this.#columns; column++) this.#drawTile(batch, column, row, colour);
    this.#nodes.fill(0);
  }

  #drawTile(batch: Batch, column: number, row: number, colour: number): void {
    const nodes = this.#nodes;
    const columns = this.#columns;
    let red = (colour >> 16) * UNLIT;
    let green = ((colour >> 8) & 255) * UNLIT;
    let blue = (colour & 255) * UNLIT;
    for (let corner = 0; corner < 4; corner++) {
      const across = column + (corner % 3 ? 1 : 0);
      const down = row + (corner >> 1);
      const at = (down * (columns + 1) + across) * NODE;
      this.#corners[2 * corner] = (across - columns / 2) * this.#cell.x + nodes[at + X];
      this.#corners[2 * corner + 1] = (down - this.#rows / 2) * this.#cell.y + nodes[at + Y];
      red += nodes[at + RED] / 4;
      green += nodes[at + GREEN] / 4;
      blue += nodes[at + BLUE] / 4;
    }
    // All three are scaled together, so that a strong light keeps its hue.
    const gain = 255 / Math.max(255, red, green, blue);
    this.#look.tint = ((red * gain) << 16) | ((green * gain) << 8) | (blue * gain);
    batch.patch(TILE, this.#corners, PLACES, this.#look);
  }
}
