import type { Vector } from '../../../core/motion.js';

/** The light is worked out for squares of this many of the game's pixels. */
export const CELL = 4;
/** The level that leaves a colour as it is. */
const FULL = 256;
const AMBIENT = [0.5 * FULL, 0.5 * FULL, 0.64 * FULL];
const BEAM_COSINE = 0.84;

export interface Light extends Vector {
  radius: number;
  /** As 0xRRGGBB. */
  colour: number;
  strength: number;
  /** The direction of a lamp's beam, in radians. Without it the light goes all round. */
  beam?: number;
}

/** The red, green and blue of the light on each cell of a picture. */
export class Lighting {
  readonly columns: number;
  readonly levels: Int32Array;
  readonly #rows: number;
  readonly #unlit: Int32Array;

  constructor(width: number, height: number) {
    this.columns = Math.ceil(width / CELL) + 1;
    this.#rows = Math.ceil(height / CELL) + 1;
    this.#unlit = new Int32Array(3 * this.columns * this.#rows).map((_, at) => AMBIENT[at % 3]);
    this.levels = this.#unlit.slice();
  }

  /** `left` and `top` are the picture's corner in the shaft. */
  shine(lights: readonly Light[], left: number, top: number): void {
    this.levels.set(this.#unlit);
    for (const light of lights) this.#add(light, (light.x - left) / CELL, (light.y - top) / CELL);
  }

  #add({ radius, colour, strength, beam }: Light, x: number, y: number): void {
    const { levels, columns } = this;
    const reach = radius / CELL;
    const [beamX, beamY] = [Math.cos(beam ?? 0), Math.sin(beam ?? 0)];
    for (let row = Math.max(0, Math.ceil(y - reach)); row < Math.min(this.#rows, y + reach); row++) {
      for (let column = Math.max(0, Math.ceil(x - reach)); column < Math.min(columns, x + reach); column++) {
        const distance = Math.sqrt((column - x) * (column - x) + (row - y) * (row - y)) + 0.01;
        let share = 1 - distance / reach;
        if (share <= 0) continue;
        if (beam === undefined) share *= share;
        else share *= Math.min(1, (((column - x) * beamX + (row - y) * beamY) / distance - BEAM_COSINE) * 14);
        if (share <= 0) continue;
        const at = 3 * (row * columns + column);
        levels[at] += (colour >> 16) * share * strength;
        levels[at + 1] += ((colour >> 8) & 255) * share * strength;
        levels[at + 2] += (colour & 255) * share * strength;
      }
    }
  }
}
