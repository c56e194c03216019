import type { GameObj, SpriteComp, SpriteData } from 'kaboom';
import type { ArcadePlugin, BitmapComp, PaintedComp, PaintOpt } from '../contract/kaboom.js';
import type { Sprite } from '../contract/sprite.js';
import { QuadBatch } from './batch.js';
import type { Engine } from './engine.js';
import { exactly, type Paintings } from './paintings.js';
import type { Shaders } from './shaders.js';

/** Our components and draw function, in the form of a Kaboom plug-in. */
export function arcadePlugin(
  k: Engine,
  paintings: Paintings,
  shaders: Shaders,
  pixelRatio: () => number,
): ArcadePlugin {
  const batch = new QuadBatch(k, paintings, shaders);
  const dataOf = (picture: Sprite): SpriteData => paintings.of(picture).asset.data as SpriteData;

  function painted(first: Sprite, { glow }: PaintOpt = {}): PaintedComp {
    let picture = first;
    // Each object has its own data, since Kaboom's component reads that afresh for every frame.
    const data = new k.SpriteData(dataOf(first).tex, dataOf(first).frames);
    const component = {
      ...k.sprite(data, { width: first.width, height: first.height }),
      anchor: 'center',
      shader: glow ? shaders.glow : shaders.solid,
      get picture(): Sprite {
        return picture;
      },
      set picture(next: Sprite) {
        if (next === picture) return;
        picture = next;
        Object.assign(data, dataOf(next));
        Object.assign(this as unknown as GameObj<SpriteComp>, { width: next.width, height: next.height });
      },
    };
    return component;
  }

  function bitmap(image: ImageData): BitmapComp {
    const { width, height } = image;
    const tex = k.makeTexture(width, height, { filter: 'nearest' });
    const quad = exactly(k, tex, k.quad(0, 0, 1, 1));
    const upload = (): void => tex.update(image);
    return {
      id: 'bitmap',
      upload,
      add: upload,
      draw: () => k.drawUVQuad({ tex, quad, width, height }),
      destroy: () => tex.free(),
    };
  }

  return {
    painted,
    bitmap,
    pixelRatio,
    drawPainted: (picture, opt) =>
      k.drawSprite({
        sprite: paintings.of(picture).asset,
        shader: opt?.glow ? shaders.glow : shaders.solid,
        anchor: 'center',
        width: picture.width,
        height: picture.height,
        ...opt,
      }),
    swarm: (draw) => ({
      id: 'swarm',
      draw() {
        draw(batch);
        batch.flush();
      },
    }),
  };
}
