import type { OwnArt } from '../contract/own-art.js';
import { type OwnWindow, windowOf } from '../dom/window-of.js';
import { Stage } from '../stage/stage.js';
import type { Session } from './session.js';

/** Browsers drop the oldest WebGL context past 16, and the page may need some of its own. */
const MAX_STAGES = 4;
const DRAWS_A_LOOK = 10;

/** The displays that have a stage, the least recently used first. */
const live = new Set<Display>();

/** As 0xRRGGBB. A canvas reads every way that CSS has of writing a colour. */
function colourOf(element: Element): number {
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!context) return 0xffffff;
  context.fillStyle = getComputedStyle(element).color;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
  return (red << 16) | (green << 8) | blue;
}

/** Never under 1, since a game that is shrunk is most often about to grow. A hair's difference is only rounding. */
function scaleOf(box: Element): number {
  return Math.max(1, Math.round((box.getBoundingClientRect().width / box.clientWidth) * 20) / 20 || 1);
}

/** Puts a session's picture in a box. When other games need its context, it leaves a still picture there. */
export class Display {
  /** While true, it keeps its stage whoever else needs one. */
  animating = false;
  readonly #box: HTMLElement;
  readonly #own: OwnArt;
  readonly #onLost: () => void;
  #stage: Stage | null = null;
  #session: Session | null = null;
  #width = 0;
  #height = 0;
  /** The enlargement by a CSS transform or zoom. */
  #scale = 1;
  #lastSeenScale = 1;
  #draws = 0;
  #accent = 0;
  /** The stage has this session's scenes, in this accent. */
  #isDeclared = false;

  constructor(box: HTMLElement, own: OwnArt, onLost: () => void) {
    this.#box = box;
    this.#own = own;
    this.#onLost = onLost;
    // The box's colour is the accent, with a transition just so that a change of theme is heard.
    box.addEventListener('transitionend', () => this.redraw());
  }

  /** Follows the box's size until `signal` aborts. */
  watch({ ResizeObserver }: OwnWindow, signal: AbortSignal): void {
    const resizes = new ResizeObserver(() => this.redraw());
    resizes.observe(this.#box);
    signal.addEventListener('abort', () => resizes.disconnect());
  }

  /** Gets a stage. Returns false where the browser has no WebGL. */
  reserve(): boolean {
    if (!this.#stage && !this.#open()) return false;
    live.delete(this);
    live.add(this);
    return true;
  }

  /** Gets ready to draw a session. Returns false if there can be no stage. */
  show(session: Session): boolean {
    if (!this.reserve()) return false;
    if (this.#session?.director !== session.director) this.#isDeclared = false;
    this.#session = session;
    this.#measure();
    return true;
  }

  isShowing(session: Session): boolean {
    return this.#session === session;
  }

  draw(): void {
    const stage = this.#stage;
    const session = this.#session;
    if (!stage || !session) return;
    const { director } = session;
    if (!this.#width || !this.#height) return director.forgetScene();
    director.accent = this.#accent;
    director.own = this.#own;
    director.concealed =
      (session.paused || session.count > 0) && !session.finished && session.player.kind === 'person';
    if (++this.#draws % DRAWS_A_LOOK === 0) this.#followScale();
    const isResized = stage.resize(
      director.fit(this.#width, this.#height),
      windowOf(this.#box).devicePixelRatio * this.#scale,
    );
    if (isResized || !this.#isDeclared) director.declareScenes(stage);
    this.#isDeclared = true;
    director.draw(stage);
  }

  /** For a box that may have changed. */
  redraw(): void {
    this.#measure();
    this.draw();
  }

  /** For art that has changed. */
  repaint(): void {
    this.#isDeclared = false;
    this.draw();
  }

  /** A copy of the present picture. */
  still(): HTMLCanvasElement | undefined {
    this.draw();
    return this.#stage?.still();
  }

  clear(): void {
    this.#stage?.quit();
    this.#stage = this.#session = null;
    this.#box.replaceChildren();
    live.delete(this);
  }

  #open(): Stage | null {
    for (const other of live) if (live.size >= MAX_STAGES && !other.animating) other.#freeze();
    this.#stage = Stage.open(() => {
      this.clear();
      this.#onLost();
    });
    if (this.#stage) this.#box.replaceChildren(this.#stage.canvas);
    return this.#stage;
  }

  #freeze(): void {
    const still = this.still();
    this.clear();
    if (still) this.#box.append(still);
  }

  #measure(): void {
    const box = this.#box;
    const accent = colourOf(box);
    if (accent !== this.#accent) this.#isDeclared = false;
    this.#accent = accent;
    this.#width = box.clientWidth;
    this.#height = box.clientHeight;
    this.#scale = scaleOf(box);
  }

  /** Nothing reports an ancestor's transform. A new size paints every sprite again, so it waits for one that holds. */
  #followScale(): void {
    const scale = scaleOf(this.#box);
    if (scale === this.#lastSeenScale) this.#scale = scale;
    this.#lastSeenScale = scale;
  }
}
