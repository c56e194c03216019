import type { Fit } from '../contract/cartridge.js';
import type { Kaboom } from '../contract/kaboom.js';
import { type Engine, startEngine } from './engine.js';
import { Paintings } from './paintings.js';
import { arcadePlugin } from './plugin.js';
import { loadShaders } from './shaders.js';

const MAX_PIXEL_RATIO = 3;
/** Beyond about a 4K screen's worth, more pixels only cost frames. */
const MAX_CANVAS_PIXELS = 8_000_000;
/** Over a longer step, Kaboom's shake would grow where it should fade. */
const MAX_STEP_SECONDS = 0.2;

/** One Kaboom instance on a canvas of its own. Once quit or lost, it can't be used again. */
export class Stage {
  readonly canvas: HTMLCanvasElement;
  readonly k: Kaboom;
  /** The reader prefers reduced motion. */
  calm = false;
  readonly #engine: Engine;
  readonly #paintings: Paintings;
  readonly #onLost: () => void;
  #pixelRatio = 0;

  /** Returns null where the browser has no WebGL. */
  static open(onLost: () => void): Stage | null {
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = 1;
    const engine = startEngine(canvas);
    return engine && new Stage(canvas, engine, onLost);
  }

  private constructor(canvas: HTMLCanvasElement, engine: Engine, onLost: () => void) {
    const shaders = loadShaders(engine);
    const pixelRatio = (): number => this.#pixelRatio;
    this.canvas = canvas;
    this.#engine = engine;
    this.#paintings = new Paintings(engine, shaders.solid.ctx.gl, pixelRatio);
    this.#onLost = onLost;
    this.k = {
      ...engine,
      ...arcadePlugin(engine, this.#paintings, shaders, pixelRatio),
      shake: (intensity) => engine.shake(this.calm ? 0 : intensity),
    };
    canvas.addEventListener('webglcontextlost', onLost);
  }

  /** Each CSS pixel covers `pixelRatio` of the screen's. Returns whether that is a change. */
  resize({ width, height, unit }: Fit, pixelRatio: number): boolean {
    const { canvas } = this;
    const ratio = Math.min(pixelRatio, MAX_PIXEL_RATIO, Math.sqrt(MAX_CANVAS_PIXELS / (width * height)));
    const pixelWidth = Math.max(1, Math.round(width * ratio));
    const pixelHeight = Math.max(1, Math.round(height * ratio));
    if (canvas.width === pixelWidth && canvas.height === pixelHeight && this.#pixelRatio === ratio * unit)
      return false;
    this.#pixelRatio = ratio * unit;
    this.#engine.resize(pixelWidth, pixelHeight, this.#pixelRatio);
    return true;
  }

  /** Frees every object and sprite, for scenes that are about to be declared afresh. */
  clear(background: number): void {
    const engine = this.#engine;
    engine.destroyAll('*');
    this.#paintings.clear();
    engine.setBackground(engine.Color.fromHex(background));
  }

  setTime(seconds: number, sinceLastFrame: number): void {
    this.#engine.clock.time = seconds;
    this.#engine.clock.dt = Math.min(sinceLastFrame, MAX_STEP_SECONDS);
  }

  /** Changes scene at once. Kaboom's own `go` waits for the end of a frame. */
  go(scene: string): void {
    this.#engine.go(scene);
    this.#engine.finishFrame();
  }

  frame(): void {
    this.#engine.frame();
  }

  /** Copies the picture to a plain canvas. Call it in the same task as `frame`, or the copy is black. */
  still(): HTMLCanvasElement {
    const copy = document.createElement('canvas');
    copy.width = this.canvas.width;
    copy.height = this.canvas.height;
    copy.getContext('2d')?.drawImage(this.canvas, 0, 0);
    return copy;
  }

  quit(): void {
    this.canvas.removeEventListener('webglcontextlost', this.#onLost);
    this.#engine.quit();
    this.#engine.finishFrame();
  }
}
