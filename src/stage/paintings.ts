import type { Asset, Quad, SpriteData, Texture } from 'kaboom';
import type { Sprite } from '../contract/sprite.js';
import type { Atlas, Engine } from './engine.js';

const ATLAS_PX = 1024;
const MAX_TEXTURE_PX = 4096;
/** A clear margin, so that filtering never picks up a neighbour in the atlas. */
const MARGIN_PX = 1;
/** Kaboom draws this much less of each side of a sprite, which would blur pixel art. */
const KABOOM_INSET_PX = 0.1;

/** A sprite in a texture. */
export interface Painting {
  texture: Texture;
  /** Its exact place, as fractions of the texture. */
  region: Quad;
  asset: Asset<SpriteData>;
}

/** The quad that makes Kaboom draw exactly `region` of a texture. */
export function exactly(engine: Engine, texture: Texture, region: Quad): Quad {
  return inset(engine, texture, region, -KABOOM_INSET_PX);
}

function inset(engine: Engine, texture: Texture, { x, y, w, h }: Quad, pixels: number): Quad {
  const across = pixels / texture.width;
  const down = pixels / texture.height;
  return engine.quad(x + across, y + down, w - 2 * across, h - 2 * down);
}

function paint(sprite: Sprite, scale: number): HTMLCanvasElement {
  const [width, height] = [sprite.width, sprite.height].map((units) =>
    Math.max(1, Math.min(Math.round(units * scale), sprite.mostPixels ?? MAX_TEXTURE_PX - 2 * MARGIN_PX)),
  );
  const canvas = document.createElement('canvas');
  canvas.width = width + 2 * MARGIN_PX;
  canvas.height = height + 2 * MARGIN_PX;
  // Painted in software: a canvas on the GPU would only have to be read back.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (context) {
    context.translate(canvas.width / 2, canvas.height / 2);
    context.scale(width / sprite.width, height / sprite.height);
    context.lineCap = context.lineJoin = 'round';
    sprite.paint(context);
  }
  return canvas;
}

/** Paints sprites into textures as they are needed. */
export class Paintings {
  readonly #engine: Engine;
  readonly #gl: WebGLRenderingContext;
  readonly #pixelRatio: () => number;
  readonly #painted = new Map<Sprite, Painting>();
  readonly #large: Texture[] = [];
  #atlas: Atlas | null = null;

  constructor(engine: Engine, gl: WebGLRenderingContext, pixelRatio: () => number) {
    this.#engine = engine;
    this.#gl = gl;
    this.#pixelRatio = pixelRatio;
  }

  of(sprite: Sprite): Painting {
    return this.#painted.get(sprite) ?? this.#add(sprite);
  }

  /** Kaboom's atlas can't free one sprite, so all go at once. */
  clear(): void {
    this.#atlas?.free();
    this.#atlas = null;
    for (const texture of this.#large.splice(0)) texture.free();
    this.#painted.clear();
  }

  #add(sprite: Sprite): Painting {
    const engine = this.#engine;
    const gl = this.#gl;
    const canvas = paint(sprite, engine.camScale().x * this.#pixelRatio());
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    const [texture, place] = this.#upload(canvas);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    const region = inset(engine, texture, place, MARGIN_PX);
    const data = new engine.SpriteData(texture, [exactly(engine, texture, region)]);
    const painting = { texture, region, asset: engine.Asset.loaded(data) };
    this.#painted.set(sprite, painting);
    return painting;
  }

  #upload(canvas: HTMLCanvasElement): [Texture, Quad] {
    const engine = this.#engine;
    if (Math.max(canvas.width, canvas.height) <= ATLAS_PX / 2)
      return (this.#atlas ??= engine.makeAtlas(ATLAS_PX)).add(canvas);
    const texture = engine.makeTexture(canvas.width, canvas.height);
    texture.update(canvas);
    this.#large.push(texture);
    return [texture, engine.quad(0, 0, 1, 1)];
  }
}
