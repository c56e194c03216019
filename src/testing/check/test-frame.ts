import { TICKS_PER_SECOND } from '../../core/rules.js';
import type { OwnWindow } from '../../dom/window-of.js';
import { override } from './traps.js';
import { inTime } from './waiting.js';

export const NARROW_PX = 320;
export const WIDE_PX = 1100;
/** A game pauses at these, and whoever runs the test may well look away. */
const DISTRACTIONS = ['focusout', 'visibilitychange', 'scroll', 'resize'];
/** Keeps rounding from ever putting a tick in the next frame. */
const HAIR_MS = 1e-6;

function focusedIn({ activeElement }: DocumentOrShadowRoot): HTMLElement | null {
  return (
    (activeElement?.shadowRoot && focusedIn(activeElement.shadowRoot)) ??
    (activeElement as HTMLElement | null)
  );
}

/**
 * An unseen frame in which a game believes that it is in view. An element takes its frames and observers from the
 * window that it is in, and here they come only when asked for. So a check counts ticks, even in a background tab.
 */
export class TestFrame {
  readonly window: OwnWindow;
  readonly #iframe: HTMLIFrameElement;
  readonly #focused = focusedIn(document);
  readonly #waiting = new Map<number, FrameRequestCallback>();
  readonly #resizeListeners = new Set<() => void>();
  #lastId = 0;
  #nowMs = 0;

  static async open(): Promise<TestFrame> {
    const iframe = document.createElement('iframe');
    iframe.style.cssText = `all: initial; position: fixed; top: 0; left: 0; width: ${NARROW_PX}px; height: 900px; opacity: 0; pointer-events: none`;
    iframe.srcdoc = '<!doctype html><html lang="en"><body style="margin: 0">';
    const loaded = new Promise((resolve) => iframe.addEventListener('load', resolve));
    document.documentElement.append(iframe);
    try {
      await inTime('A frame for checkGame', loaded);
      return new TestFrame(iframe);
    } catch (error) {
      iframe.remove();
      throw error;
    }
  }

  private constructor(iframe: HTMLIFrameElement) {
    const own = iframe.contentWindow as OwnWindow;
    const listeners = this.#resizeListeners;
    const nothing = (): void => {};
    this.#iframe = iframe;
    this.window = own;
    for (const type of DISTRACTIONS)
      own.addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    override(own.document, 'hidden', { get: () => false });
    Object.assign(own, {
      requestAnimationFrame: (callback: FrameRequestCallback) => {
        this.#waiting.set(++this.#lastId, callback);
        return this.#lastId;
      },
      cancelAnimationFrame: (id: number) => this.#waiting.delete(id),
      ResizeObserver: function (listener: () => void) {
        return { observe: () => listeners.add(listener), disconnect: () => listeners.delete(listener) };
      },
      IntersectionObserver: function () {
        return { observe: nothing, unobserve: nothing, disconnect: nothing };
      },
    });
  }

  get isAwaited(): boolean {
    return this.#waiting.size > 0;
  }

  /** Gives one frame, after the time of this many ticks. */
  next(ticks: number): void {
    this.#nowMs += (ticks * 1000) / TICKS_PER_SECOND + HAIR_MS;
    for (const [id, callback] of [...this.#waiting]) if (this.#waiting.delete(id)) callback(this.#nowMs);
  }

  /** Without a width it keeps its own, and a game only draws again. */
  resize(widthPx = this.window.innerWidth): void {
    this.#iframe.style.width = `${widthPx}px`;
    // Reading it lays out the page, and so gives the frame its new size.
    void this.#iframe.offsetWidth;
    for (const listener of [...this.#resizeListeners]) listener();
  }

  close(): void {
    const hasFocus = document.activeElement === this.#iframe;
    if (hasFocus) window.focus();
    this.#iframe.remove();
    if (hasFocus) this.#focused?.focus({ preventScroll: true });
  }
}
