// The stage's Kaboom, as someone else's game gets it.
import type { Kaboom as StageKaboom } from '../contract/kaboom.js';
import type { Kaboom } from './definition.js';
import type { Field } from './field.js';
import type { Textures } from './textures.js';

const LOADERS = [
  ...['loadSprite', 'loadSpriteAtlas', 'loadAseprite', 'loadPedit', 'loadFont', 'loadBitmapFont'],
  ...['loadShader', 'loadShaderURL', 'loadJSON'],
];

/** What takes the place of a name that is left out. The first that fits is given. */
const CURES: [names: RegExp, cure: string][] = [
  [/^go$/, 'Give defineGame a sceneFor, which names the scene for a state.'],
  [
    /key|mouse|touch|gamepad|click|hover|scroll|char/i,
    'Input reaches the rules: give defineGame controls or pointing.',
  ],
  [/sound|audio|^(play|volume|burp)$/i, 'Push a cue in the rules, and give defineGame sounds.'],
  [
    /collide|gravity|^(area|body|doubleJump|addLevel|tile|agent)$/i,
    'Movement and collisions belong in the rules.',
  ],
  [/./, 'The manual lists what is left out, in docs/kit-and-kaboom.md.'],
];

/** The prototype of `k`, for a game without types, which would otherwise hear only that something is not a function. */
const missing = new Proxy(
  {},
  {
    get(target, name) {
      if (typeof name === 'symbol' || name in target || name === 'then' || name === 'toJSON')
        return Reflect.get(target, name) as unknown;
      throw new TypeError(
        `The kit's Kaboom has no k.${name}. ${CURES.find(([names]) => names.test(name))?.[1]}`,
      );
    },
  },
);

/** Scenes are declared many times on one canvas, and Kaboom would load each asset afresh and free none. */
function loadingOnce(k: StageKaboom): object {
  const loaders = k as unknown as Record<string, (...args: unknown[]) => unknown>;
  return Object.fromEntries(
    LOADERS.map((loader) => {
      const loaded = new Map<unknown, unknown>();
      const once = (name: unknown, ...rest: unknown[]): unknown => {
        if (name === null || !loaded.has(name)) loaded.set(name, loaders[loader](name, ...rest));
        return loaded.get(name);
      };
      return [loader, once];
    }),
  );
}

/** Kaboom draws a system font from letters 64 px high, by the nearest pixel, which frays them at every other size. */
function smoothText(k: StageKaboom): Pick<Kaboom, 'text' | 'drawText'> {
  const smoothed = new Set<unknown>();
  function smooth(font: unknown): void {
    if (smoothed.has(font) || (font !== undefined && typeof font !== 'string')) return;
    smoothed.add(font);
    if (font && (k.getFont(font) || k.getBitmapFont(font))) return;
    const texture = k.formatText({ text: 'x', font }).chars[0]?.tex;
    if (!texture) return;
    const gl: WebGLRenderingContext = texture.ctx.gl;
    texture.bind();
    for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
      gl.texParameteri(gl.TEXTURE_2D, filter, gl.LINEAR);
    texture.unbind();
  }
  return {
    text(text, opt) {
      smooth(opt?.font);
      return k.text(text, opt);
    },
    drawText(opt) {
      smooth(opt.font);
      k.drawText(opt);
    },
  };
}

/** Make one for each canvas. `onScene` runs as each scene begins, before the game's own code. */
export function kaboomFor(k: StageKaboom, field: Field, textures: Textures, onScene: () => void): Kaboom {
  // The canvas is a whole number of pixels, so Kaboom's own figures are a hair off.
  const exactSize = {
    width: () => field.width,
    height: () => field.height,
    center: () => k.vec2(field.width / 2, field.height / 2),
  };
  const changed: Partial<Kaboom> = {
    ...loadingOnce(k),
    ...smoothText(k),
    ...(field.bleed ? {} : exactSize),
    sprite: (source, opt) => k.sprite(textures.get(source)?.data ?? source, opt),
    drawSprite: (opt) => k.drawSprite({ ...opt, sprite: textures.get(opt.sprite) ?? opt.sprite }),
    getSprite: (name) => textures.get(name) ?? k.getSprite(name),
    scene: (name, build) =>
      k.scene(name, () => {
        onScene();
        build();
      }),
  };
  const kept = Object.entries({ ...k, ...changed }).filter(([name]) => name !== 'go' && name !== 'quit');
  return Object.setPrototypeOf(Object.fromEntries(kept), missing) as Kaboom;
}
