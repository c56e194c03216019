import type { Texture } from 'kaboom';
import type { Sprite } from '../contract/sprite.js';
import type { Batch, Look } from '../contract/swarm.js';
import type { Engine } from './engine.js';
import type { Paintings } from './paintings.js';
import { GLOW_IN_RED, type Shaders } from './shaders.js';

const MAX_QUADS = 512;
const FLOATS_PER_VERTEX = 8;
const FLOATS_PER_QUAD = 4 * FLOATS_PER_VERTEX;
const PLAIN: Look = {};

// Four places in a sprite, clockwise from the top left.
const WHOLE = Float64Array.of(0, 0, 1, 0, 1, 1, 0, 1);
const MIDDLE = Float64Array.of(0.5, 0, 0.5, 0, 0.5, 1, 0.5, 1);
const SLICE_ORDER = [0, 1, 4, 5, 6, 7, 2, 3];

// A swarm is drawn in one go, so every stage on the page can share these.
const vertices = new Float64Array(MAX_QUADS * FLOATS_PER_QUAD);
const indices = Uint16Array.from(
  { length: MAX_QUADS * 6 },
  (_, at) => Math.floor(at / 6) * 4 + [0, 1, 2, 0, 2, 3][at % 6],
);
/** The next quad's corners. They go by an array because V8 boxes each fraction that is passed to a function. */
const points = new Float64Array(8);
const places = new Float64Array(8);

/** Gathers a swarm's quads for Kaboom's renderer, whose own draw functions make several objects for every vertex. */
export class QuadBatch implements Batch {
  readonly #engine: Engine;
  readonly #paintings: Paintings;
  readonly #shaders: Shaders;
  #texture: Texture | null = null;
  #quads = 0;

  constructor(engine: Engine, paintings: Paintings, shaders: Shaders) {
    this.#engine = engine;
    this.#paintings = paintings;
    this.#shaders = shaders;
  }

  sprite(sprite: Sprite, x: number, y: number, look: Look = PLAIN): void {
    const { angle = 0, scale = 1, scaleY = scale } = look;
    const cos = (angle ? Math.cos(angle) : 1) / 2;
    const sin = (angle && Math.sin(angle)) / 2;
    const acrossX = cos * sprite.width * scale;
    const acrossY = sin * sprite.width * scale;
    const downX = -sin * sprite.height * scaleY;
    const downY = cos * sprite.height * scaleY;
    for (let at = 0; at < 8; at += 2) {
      const across = 2 * WHOLE[at] - 1;
      const down = 2 * WHOLE[at + 1] - 1;
      points[at] = x + across * acrossX + down * downX;
      points[at + 1] = y + across * acrossY + down * downY;
    }
    this.#add(sprite, WHOLE, look);
  }

  slice(sprite: Sprite, from: number, to: number, corners: ArrayLike<number>, look: Look = PLAIN): void {
    for (let at = 0; at < 8; at++) points[at] = corners[SLICE_ORDER[at]];
    places.set(WHOLE);
    places[0] = places[6] = from;
    places[2] = places[4] = to;
    this.#add(sprite, places, look);
  }

  patch(sprite: Sprite, corners: ArrayLike<number>, shares: ArrayLike<number>, look: Look): void {
    points.set(corners);
    places.set(shares);
    this.#add(sprite, places, look);
  }

  line(sprite: Sprite, x: number, y: number, toX: number, toY: number, look: Look = PLAIN): void {
    const dx = toX - x;
    const dy = toY - y;
    const half = sprite.height / 2 / (Math.sqrt(dx * dx + dy * dy) || 1);
    for (let at = 0; at < 8; at += 2) {
      const side = (1 - 2 * WHOLE[at + 1]) * half;
      points[at] = x + WHOLE[at] * dx + side * dy;
      points[at + 1] = y + WHOLE[at] * dy - side * dx;
    }
    this.#add(sprite, MIDDLE, look);
  }

  /** Hands what has gathered to Kaboom, under its present camera and transform. */
  flush(): void {
    const quads = this.#quads;
    this.#quads = 0;
    if (!quads || !this.#texture) return;
    this.#engine.drawBatch(
      vertices.subarray(0, quads * FLOATS_PER_QUAD),
      indices.subarray(0, quads * 6),
      this.#texture,
      this.#shaders.solid,
    );
  }

  /** Adds the quad at `points`. `shares` are its corners' places, as fractions of the sprite. */
  #add(sprite: Sprite, shares: Float64Array, { tint = 0xffffff, alpha = 1, glow = false }: Look): void {
    const { texture, region } = this.#paintings.of(sprite);
    if (texture !== this.#texture || this.#quads === MAX_QUADS) this.flush();
    this.#texture = texture;
    let at = this.#quads++ * FLOATS_PER_QUAD;
    for (let corner = 0; corner < 8; corner += 2, at += FLOATS_PER_VERTEX) {
      vertices[at] = points[corner];
      vertices[at + 1] = points[corner + 1];
      vertices[at + 2] = region.x + shares[corner] * region.w;
      vertices[at + 3] = region.y + shares[corner + 1] * region.h;
      vertices[at + 4] = (tint >> 16) / 255 + (glow ? GLOW_IN_RED : 0);
      vertices[at + 5] = ((tint >> 8) & 255) / 255;
      vertices[at + 6] = (tint & 255) / 255;
      vertices[at + 7] = alpha;
    }
  }
}
