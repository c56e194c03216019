/**
 * Replaces a window's frame callbacks with `manualFrames`, which a test advances by hand. So a test counts ticks,
 * and is the same on a slow machine. It refers to nothing outside itself, so that it can be sent to a page as text.
 */
export function installManualFrames() {
  const waiting = new Map();
  const requestRealFrame = window.requestAnimationFrame.bind(window);
  let lastId = 0;
  let nowMs = 0;
  window.requestAnimationFrame = (callback) => {
    waiting.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);

  /** The frame's script runs in full. Software WebGL would take far longer to paint it, for the next to cover at once. */
  function nextUnpainted(ms) {
    const { prototype } = WebGLRenderingContext;
    const { clear, drawElements } = prototype;
    Object.assign(prototype, { clear() {}, drawElements() {} });
    try {
      window.manualFrames.next(ms);
    } finally {
      Object.assign(prototype, { clear, drawElements });
    }
  }

  window.manualFrames = {
    realFrame: () => new Promise(requestRealFrame),
    get waiting() {
      return waiting.size;
    },
    /** From now on, time passes for the page only as its frames do. */
    takeClock() {
      performance.now = () => nowMs;
      Object.defineProperty(Event.prototype, 'timeStamp', { get: () => nowMs });
    },
    /** The extra hair keeps rounding from ever putting a tick in the next frame. */
    next(ms = 1000 / 60) {
      nowMs += ms + 1e-7;
      for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(nowMs);
    },
    /** Plays up to `count` ticks of an element's run, and fewer if it stops. It sits out the count after a pause. */
    ticks(element, count) {
      while (waiting.size && element.shadowRoot.querySelector('[part=count]')) nextUnpainted(50);
      const target = element.snapshot().tick + count;
      for (let stuck = 0; waiting.size && stuck < 8 && element.snapshot().tick < target;) {
        const { tick } = element.snapshot();
        // The last frame is painted, and so are those of a finale, in which no tick passes.
        if (target - tick > 6 && !stuck) nextUnpainted(100);
        else this.next((Math.min(6, target - tick) * 1000) / 60);
        stuck = element.snapshot().tick === tick ? stuck + 1 : 0;
      }
    },
    until(done, maxFrames = 5000) {
      for (let frame = 0; !done(); frame++) {
        if (frame >= maxFrames || !waiting.size) throw new Error(`Frames ran out before ${done}`);
        nextUnpainted(100);
      }
    },
  };
}
