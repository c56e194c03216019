import type { RunView } from '../../../contract/cartridge.js';
import type { Kaboom } from '../../../contract/kaboom.js';
import type { Batch } from '../../../contract/swarm.js';
import type { Vector } from '../../../core/motion.js';
import { clamp } from '../../../kit/motion.js';
import { FIELD, type RocksState } from '../rules/state.js';
import { Beam } from './beam.js';
import { atFullBrightness, BLACK, FLAME, FRIENDLY, HOSTILE } from './colours.js';
import { Grid } from './grid.js';
import { LAYER } from './layers.js';
import { addSky } from './sky.js';

const HALF = FIELD / 2;
const MARGIN = 8;
const CELL = 25;
const CORNER_MARK = 26;
const VEIL_OPACITY = 0.5;

/** Classic's field, whose edges join. A frame with room to spare shows it again beyond them, more dimly. */
export class Field {
  readonly k: Kaboom;
  readonly run: RunView<RocksState>;
  readonly beams: Record<'rock' | 'friendly' | 'hostile' | 'flame', Beam>;
  /** How much bolder things are drawn, on a small screen. */
  readonly weight: number;
  readonly #zoom: number;
  readonly #grid = new Grid(FIELD, FIELD, CELL);
  /** How far from the middle the frame shows. */
  readonly #sight: Vector;

  constructor(k: Kaboom, run: RunView<RocksState>) {
    const zoom = Math.min(k.width(), k.height()) / (FIELD + 2 * MARGIN);
    const beam = (colour: number): Beam => new Beam(colour, 1.25 * this.weight);
    this.k = k;
    this.run = run;
    this.#zoom = zoom;
    this.#sight = { x: k.width() / zoom / 2, y: k.height() / zoom / 2 };
    this.weight = clamp(0.8 / zoom, 1, 1.35);
    this.beams = {
      rock: beam(atFullBrightness(run.accent)),
      friendly: beam(FRIENDLY),
      hostile: beam(HOSTILE),
      flame: beam(FLAME),
    };
  }

  /** Runs `draw` at each place where something shows, if it reaches so far from its centre. */
  atEachImage(x: number, y: number, reach: number, draw: (x: number, y: number) => void): void {
    const [across, down] = [this.#sight.x + reach, this.#sight.y + reach];
    const first = (place: number, sight: number): number =>
      place - FIELD * Math.floor((place - HALF + sight) / FIELD);
    for (let atX = first(x, across); atX < HALF + across; atX += FIELD)
      for (let atY = first(y, down); atY < HALF + down; atY += FIELD) draw(atX, atY);
  }

  /** Lights the grid round a place, for one frame. */
  light(x: number, y: number, reach: number, colour: number): void {
    this.#grid.press(x - HALF, y - HALF, 0, reach, -8, colour, 0.6);
  }

  ripple({ x, y }: Vector, colour: number, reach: number): void {
    this.#grid.ripple({ x: x - HALF, y: y - HALF }, reach, colour, this.k.time());
  }

  /** Adds the sky, the grid and the edges to a scene, and points the camera. */
  add(): void {
    const { k, run } = this;
    const { state } = run;
    k.camScale(k.vec2(this.#zoom));
    k.camPos(HALF, HALF);
    const colour = addSky(k, run.own, () => ({
      wave: state.wave - 1,
      since: state.waveBeganAt ? state.tick - state.waveBeganAt : Infinity,
      calm: run.calm,
    }));
    k.add([
      k.pos(HALF, HALF),
      k.swarm((batch) => this.#grid.draw(batch, colour(), k.time(), run.calm)),
      k.z(LAYER.grid),
    ]);
    k.add([
      k.pos(HALF, HALF),
      { draw: () => this.#drawVeils() },
      k.swarm((batch) => this.#drawEdges(batch)),
      k.z(LAYER.edges),
    ]);
  }

  #drawVeils(): void {
    const { k } = this;
    const reach = Math.max(this.#sight.x, this.#sight.y) + HALF;
    const look = { color: k.Color.fromHex(BLACK), opacity: VEIL_OPACITY };
    for (const start of [-HALF - reach, HALF]) {
      k.drawRect({ pos: k.vec2(start, -reach), width: reach, height: 2 * reach, ...look });
      k.drawRect({ pos: k.vec2(-HALF, start), width: FIELD, height: reach, ...look });
    }
  }

  #drawEdges(batch: Batch): void {
    const beam = this.beams.friendly;
    beam.trace(batch, [-1, -1, 1, -1, 1, 1, -1, 1], 0, 0, 0, 0.2, HALF);
    for (const x of [-HALF, HALF]) {
      for (const y of [-HALF, HALF]) {
        beam.line(batch, x, y, x - Math.sign(x) * CORNER_MARK, y, 0.7);
        beam.line(batch, x, y, x, y - Math.sign(y) * CORNER_MARK, 0.7);
      }
    }
  }
}
