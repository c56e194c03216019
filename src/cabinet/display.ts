import { Stage } from '../stage/stage.js';
import type { Session } from './session.js';

/** Browsers drop the oldest WebGL context past 16, and the page may need some of its own. */
const MAX_STAGES = 4;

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

/** Puts a session's picture in a box. When other games need its context, it leaves a still picture there. */
export class Display {
  /** While true, it keeps its stage whoever else needs one. */
  animating = false;
  readonly #box: HTMLElement;
  readonly #onLost: () => void;
  readonly #resizes = new ResizeObserver(() => this.redraw());
  #stage: Stage | null = null;
  #session: Session | null = null;
  #width = 0;
  #height = 0;
  /** The enlargement by a CSS transform or zoom. */
  #scale = 1;
  #accent = 0;
  /** The stage has this session's scenes, in this accent. */
  #isDeclared = false;

  constructor(box: HTMLElement, onLost: () => void) {
    this.#box = box;
    this.#onLost = onLost;
    this.#resizes.observe(box);
    // The box's colour is the accent, with a transition just so that a change of theme is heard.
    box.addEventListener('transitionend', () => this.redraw());
  }

  /** Gets ready to draw a session. Returns false where the browser has no WebGL. */
  show(session: Session): boolean {
    const stage = this.#stage ?? this.#open();
    if (!stage) return false;
    live.delete(this);
    live.add(this);
    if (this.#session !== session) this.#isDeclared = false;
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
    director.concealed =
      (session.paused || session.count > 0) && !session.finished && session.player.kind === 'person';
    const isResized = stage.resize(this.#width, this.#height, devicePixelRatio * this.#scale);
    if (isResized || !this.#isDeclared) director.declareScenes(stage);
    this.#isDeclared = true;
    director.draw(stage);
  }

  /** For a box that may have changed. */
  redraw(): void {
    this.#measure();
    this.draw();
  }

  clear(): void {
    this.#stage?.quit();
    this.#stage = this.#session = null;
    this.#box.replaceChildren();
    live.delete(this);
  }

  dispose(): void {
    this.clear();
    this.#resizes.disconnect();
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
    this.draw();
    const still = this.#stage?.still();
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
    // The sizes above are rounded, so a hair's difference is no transform.
    this.#scale = Math.round((box.getBoundingClientRect().width / this.#width) * 20) / 20 || 1;
  }
}
