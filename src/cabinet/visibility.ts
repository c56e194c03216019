import { times } from '../core/times.js';
import { type OwnWindow, windowOf } from '../dom/window-of.js';
import { hiddenEdges, scrollIntoFullView } from './framing.js';

/** A run plays on with this much more of it hidden than when it was brought into view. */
const SLACK_PX = 12;
/** A game takes keys while half of it shows, or this much of a large one. */
const ENOUGH_PX = 200;
const EVERY_PER_CENT = times(101, (share) => share / 100);

/** Knows how much of a game its reader can see, and can bring all of it into view. */
export class Visibility {
  readonly #element: Element;
  readonly #stage: HTMLElement;
  #observer?: IntersectionObserver;
  /** Null until the browser first says. Only it knows what the page around a frame hides. */
  #reading: IntersectionObserverEntry | null = null;
  /** What stayed hidden although the game was brought into view, by each of the two measures. */
  #unavoidable = { covered: 0, clipped: Infinity };

  constructor(element: Element, stage: HTMLElement) {
    this.#element = element;
    this.#stage = stage;
  }

  /** Until `signal` aborts, `onMove` hears of every movement, and `onChange` only of the game's coming and going. */
  watch(ownWindow: OwnWindow, onChange: () => void, onMove: () => void, signal: AbortSignal): void {
    const { document, IntersectionObserver } = ownWindow;
    const observer = new IntersectionObserver(
      (entries) => {
        const wasInView = this.#reading?.isIntersecting;
        this.#reading = entries[entries.length - 1];
        this.#unavoidable.clipped = Math.min(this.#unavoidable.clipped, this.#clipped);
        if (this.#reading.isIntersecting !== wasInView) onChange();
        onMove();
      },
      { threshold: EVERY_PER_CENT },
    );
    this.#observer = observer;
    observer.observe(this.#stage);
    signal.addEventListener('abort', () => observer.disconnect());
    document.addEventListener('visibilitychange', onChange, { signal });
    const onFullScreen = (): unknown => this.#element.matches(':fullscreen') && this.release();
    document.addEventListener('fullscreenchange', onFullScreen, { signal });
    for (const type of ['scroll', 'resize'])
      ownWindow.addEventListener(type, onMove, { signal, capture: true, passive: true });
  }

  get seen(): boolean {
    return !!this.#reading?.isIntersecting && !this.#element.ownerDocument.hidden;
  }

  get unseen(): boolean {
    return this.#reading?.isIntersecting === false || this.#element.ownerDocument.hidden;
  }

  /** Some of it has gone out of sight since it was brought into view. */
  get isCutOff(): boolean {
    const { covered, clipped } = this.#unavoidable;
    return this.#covered > covered + SLACK_PX || this.#clipped > clipped + SLACK_PX;
  }

  /** Whether a reader who presses a key can have meant it for `target`, and not for the page. */
  shows(target: Element): boolean {
    const { innerHeight } = windowOf(target);
    const own = target.getBoundingClientRect();
    if (own.bottom < 0 || own.top > innerHeight || this.unseen) return false;
    // A phone's keyboard leaves little else in sight.
    if (target.matches('[part=name]')) return true;
    const { top, bottom, height } = this.#stage.getBoundingClientRect();
    const inWindow = Math.min(bottom, innerHeight) - Math.max(top, 0);
    return (
      Math.min(inWindow, this.#reading?.intersectionRect.height ?? height) >= Math.min(height / 2, ENOUGH_PX)
    );
  }

  bringIntoView(): void {
    if (!this.#element.isConnected) return;
    // The sticky header of a page around a frame can't be found, and the middle is the likeliest to be clear.
    const ownWindow = windowOf(this.#element);
    const isCutByOuterPage = ownWindow.parent !== ownWindow && this.#clipped > this.#covered + SLACK_PX;
    scrollIntoFullView(this.#element, this.#stage, isCutByOuterPage ? 'center' : 'nearest');
    this.#unavoidable = { covered: this.#covered, clipped: Infinity };
    this.#observer?.disconnect();
    this.#observer?.observe(this.#stage);
  }

  /** Gives the game all of its element again. */
  release(): void {
    this.#stage.style.inset = '';
  }

  get #covered(): number {
    const { top, bottom } = hiddenEdges(this.#element, this.#stage);
    return top + bottom;
  }

  get #clipped(): number {
    if (!this.#reading) return 0;
    const { boundingClientRect: whole, intersectionRect: shown } = this.#reading;
    return whole.height - shown.height + whole.width - shown.width;
  }
}
