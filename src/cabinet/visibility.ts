/** Knows whether the reader can see an element, and how they like it to move. */
export class Visibility {
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion)');
  /** Null until the browser first says. */
  #inViewport: boolean | null = null;

  constructor(element: Element, onChange: () => void, signal: AbortSignal) {
    const observer = new IntersectionObserver((entries) => {
      this.#inViewport = !!entries.at(-1)?.isIntersecting;
      onChange();
    });
    observer.observe(element);
    signal.addEventListener('abort', () => observer.disconnect());
    document.addEventListener('visibilitychange', onChange, { signal });
    this.#reducedMotion.addEventListener('change', onChange, { signal });
  }

  get seen(): boolean {
    return this.#inViewport === true && !document.hidden;
  }

  get unseen(): boolean {
    return this.#inViewport === false || document.hidden;
  }

  get calm(): boolean {
    return this.#reducedMotion.matches;
  }
}

/** Scrolls only if much of the element is out of sight, where a run would be played blind. */
export function bringIntoView(element: Element): void {
  if (!element.isConnected) return;
  const { top, height, left, right } = element.getBoundingClientRect();
  const x = (Math.max(left, 0) + Math.min(right, innerWidth)) / 2;
  const root = element.getRootNode() as Document | ShadowRoot;
  const showsAt = (share: number): boolean =>
    root.elementsFromPoint(x, top + height * share).includes(element);
  if (!showsAt(0.1) || !showsAt(0.9))
    element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
}
