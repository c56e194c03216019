import type { Asset, SpriteData } from 'kaboom';
import type { OwnArt } from '../contract/own-art.js';
import type { Sprite } from '../contract/sprite.js';
import { times } from '../core/times.js';
import type { Engine } from '../stage/engine.js';
import { type GameImage, paintImage, replacementFor } from './images.js';

interface Uploaded {
  asset: Asset<SpriteData>;
  density: number;
  replacement?: Sprite;
}

/** A game's images on one canvas. Each has a texture of its own, since Kaboom's atlas can't free one that has changed size. */
export class Textures {
  readonly #engine: Engine;
  readonly #images: ReadonlyMap<string, GameImage>;
  readonly #uploaded = new Map<string, Uploaded>();

  constructor(engine: Engine, images: ReadonlyMap<string, GameImage>) {
    this.#engine = engine;
    this.#images = images;
  }

  get(name: unknown): Asset<SpriteData> | undefined {
    return this.#uploaded.get(name as string)?.asset;
  }

  /** Paints all that are out of date now, so that none is painted in the middle of a run. */
  update(density: number, own: OwnArt): void {
    for (const [name, image] of this.#images) {
      const replacement = replacementFor(name, image, own);
      const last = this.#uploaded.get(name);
      if (last?.density === density && last.replacement === replacement) continue;
      last?.asset.data?.tex.free();
      this.#uploaded.set(name, { asset: this.#upload(image, density, replacement), density, replacement });
    }
  }

  #upload(image: GameImage, density: number, replacement?: Sprite): Asset<SpriteData> {
    const engine = this.#engine;
    const { width, height, sliceX, sliceY, anims, pixelArt } = image;
    const pixels = paintImage(image, density, replacement);
    const filter = pixelArt && !replacement ? 'nearest' : 'linear';
    const texture = engine.makeTexture(pixels.width, pixels.height, { filter });
    texture.update(pixels);
    // Kaboom takes a sprite's size from its texture's, which must therefore be in the field's units.
    Object.assign(texture, { width: width * sliceX, height: height * sliceY });
    const frames = times(sliceX * sliceY, (at) =>
      engine.quad((at % sliceX) / sliceX, Math.floor(at / sliceX) / sliceY, 1 / sliceX, 1 / sliceY),
    );
    return engine.Asset.loaded(new engine.SpriteData(texture, frames, anims));
  }
}
