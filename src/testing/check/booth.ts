import type { Cartridge } from '../../contract/cartridge.js';
import type { Kaboom } from '../../contract/kaboom.js';
import type { RunState } from '../../core/rules.js';
import type { ModeFiles } from '../../elements/game-attributes.js';
import type { GameClass, GameElement, GameFiles } from './game-files.js';
import type { TestFrame } from './test-frame.js';
import { override } from './traps.js';
import { inTime, nextTask } from './waiting.js';
import type { Watch } from './watch.js';
import { watchedCartridge } from './watched-cartridge.js';

/** The most that the cabinet plays in one frame. It takes a longer gap for a stall. */
export const TICKS_A_FRAME = 7;
const POLL_MS = 20;

const nothing = (): void => {};

/** A game's real element in a test frame, with its own cabinet and Kaboom, played frame by frame. */
export class Booth {
  readonly element: GameElement;
  readonly cartridge: Cartridge;
  readonly frame: TestFrame;
  readonly watch: Watch;
  /** That of the run that was last made or stepped. */
  state?: RunState;
  onState: (state: RunState, input: number) => void = nothing;
  #k?: Kaboom;
  /** Software WebGL takes far longer to paint a frame than its script takes, so only those that are looked at are painted. */
  #isPainting = false;

  constructor(frame: TestFrame, gameClass: GameClass, files: GameFiles, watch: Watch) {
    this.frame = frame;
    this.watch = watch;
    const watched = (cartridge: Cartridge): Cartridge =>
      watchedCartridge(cartridge, watch, {
        onState: (state, input) => this.onState((this.state = state), input),
        onCanvas: (k) => this.#takeCanvas(k),
      });
    const loaderOf = (cartridge: Cartridge): ModeFiles => ({ cartridge: async () => ({ cartridge }) });
    this.cartridge = watched(files.cartridge);
    const modes = [...files.ofOtherModes].map(([mode, cartridge]) => [mode, loaderOf(watched(cartridge))]);
    // An element reads this as it is made, so no other on the page gets the watched cartridge.
    const value = { ...gameClass.game, ...loaderOf(this.cartridge), modes: Object.fromEntries(modes) };
    const restore = override(gameClass, 'game', { value });
    this.element = new gameClass();
    restore();
    Object.assign(this.element, { muted: true, storage: 'off' });
    this.element.addEventListener('game-error', (event) =>
      this.#reportFailure((event as CustomEvent).detail),
    );
    frame.window.document.body.append(this.element);
  }

  get hasFailed(): boolean {
    return this.element.state === 'error';
  }

  part(name: string): HTMLElement | null {
    return this.element.shadowRoot.querySelector(`[part~=${name}]`);
  }

  /** Presses Play with these properties set. Resolves with whether a run or a replay is on. */
  async start(properties: object): Promise<boolean> {
    await nextTask();
    Object.assign(this.element, properties);
    await inTime('The game', this.element.start());
    // A clock's first frame takes no time.
    this.play(1);
    await this.#awaitAssets();
    return !this.hasFailed;
  }

  /** Gives up to `count` frames, and fewer if the game wants no more or `isDone`. */
  play(count: number, isDone = (): boolean => false, ticksEach = TICKS_A_FRAME): void {
    this.watch.attempt(() => {
      for (let given = 0; given < count && this.frame.isAwaited && !isDone(); given++)
        this.frame.next(ticksEach);
    });
  }

  /** The game draws at once, and an error in that reaches no cabinet. Returns false after one. */
  resize(widthPx?: number): boolean {
    return !!this.watch.attempt(() => {
      this.frame.resize(widthPx);
      return true;
    });
  }

  /** Paints the present frame, and says whether it has more than one colour. */
  async showsSomething(): Promise<boolean> {
    await this.#awaitAssets();
    this.#isPainting = true;
    this.resize();
    this.#isPainting = false;
    const gl = this.#gl;
    if (!gl) return false;
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    const bytes = new Uint8Array(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    const pixels = new Uint32Array(bytes.buffer);
    return pixels.some((pixel) => pixel !== pixels[0]);
  }

  async close(): Promise<void> {
    this.element.remove();
    await nextTask();
  }

  get #gl(): WebGLRenderingContext | null | undefined {
    return this.hasFailed ? null : this.watch.excuse(() => this.#k?.canvas.getContext('webgl'));
  }

  #takeCanvas(k: Kaboom): void {
    this.#k = k;
    const gl = k.canvas.getContext('webgl') as WebGLRenderingContext;
    const [clear, drawElements] = [gl.clear.bind(gl), gl.drawElements.bind(gl)];
    gl.clear = (mask) => this.#isPainting && clear(mask);
    gl.drawElements = (...args) => this.#isPainting && drawElements(...args);
  }

  async #awaitAssets(): Promise<void> {
    const isLoading = (): boolean => this.element.isConnected && (this.#k?.loadProgress() ?? 1) < 1;
    const poll = async (): Promise<void> => {
      while (isLoading()) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    };
    if (isLoading()) await inTime('A file that a scene asked for', poll());
  }

  #reportFailure({ code, message }: { code: string; message: string }): void {
    if (code === 'webgl')
      this.watch.report('webgl', {
        cause: 'This browser has no WebGL, so the scenes could not be checked.',
        cure: 'Start Chromium with --enable-unsafe-swiftshader, or give Firefox a display.',
        when: '',
      });
    else if (!this.watch.hasSeenError)
      this.watch.report('failure', {
        cause: `The element fails with the code "${code}": ${message}`,
        cure: '',
      });
  }
}
