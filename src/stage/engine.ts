import kaboom, { type KaboomCtx, type Quad, type Shader, type Texture, type TextureOpt } from 'kaboom';
import type { LeftOut } from '../contract/left-out.js';

export interface Atlas {
  /** Returns the page that the image went on, and its place there as fractions of the page. */
  add(image: HTMLCanvasElement): [Texture, Quad];
  free(): void;
}

/** What build/kaboom/kaboom.patch adds. Only the stage uses it. */
interface Patch {
  /** What `time()` and `dt()` give, in seconds. */
  clock: { time: number; dt: number };
  frame(): void;
  /** Carries out a `go` or a `quit` without a frame. */
  finishFrame(): void;
  resize(pixelWidth: number, pixelHeight: number, density: number): void;
  makeTexture(width: number, height: number, opt?: TextureOpt): Texture;
  makeAtlas(size: number): Atlas;
  /** Each vertex is x and y, u and v, and a colour from 0 to 1. At most 2048 quads a call. */
  drawBatch(vertices: Float64Array, indices: Uint16Array, texture: Texture, shader: Shader): void;
}

export type Engine = Omit<KaboomCtx, LeftOut[keyof LeftOut]> & Patch;

/** Returns null where the browser has no WebGL. */
export function startEngine(canvas: HTMLCanvasElement): Engine | null {
  return kaboom({ canvas, global: false, focus: false, texFilter: 'linear' }) as unknown as Engine | null;
}
