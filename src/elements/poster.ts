import { html, type SVGTemplateResult, type TemplateResult } from 'lit';
import { releaseGamepad, watchGamepad } from './poster-gamepad.js';

export interface Poster {
  title: string;
  tagline: string;
  failure: string;
  button: string;
  art?: SVGTemplateResult;
  /** `watching` is a demo, which shows through the poster, and `wordless` waits for its language. */
  state: string;
  onPlay(): void;
}

/** Enter and Space press the button, so the page's shortcuts mustn't hear them too. */
function keepKey(event: KeyboardEvent): void {
  if (['Enter', ' '].includes(event.key) && !(event.ctrlKey || event.metaKey || event.altKey))
    event.stopPropagation();
}

export function posterView({ title, tagline, failure, button, art, state, onPlay }: Poster): TemplateResult {
  return html`<div class="poster ${state}" part="poster">
    <slot name="poster">
      <svg viewBox="170 0 560 500" aria-hidden="true" @click=${onPlay}>${art}</svg>
      <div class="title" part="title">${title}</div>
      <p part="tagline">${failure ? '' : tagline}</p>
    </slot>
    <p part="error" role="alert">${failure}</p>
    <button
      type="button"
      class="primary"
      part="play"
      aria-label="${button}: ${title}"
      @click=${onPlay}
      @focus=${watchGamepad}
      @blur=${releaseGamepad}
      @keydown=${keepKey}
      @keyup=${keepKey}
    >
      ${button}
    </button>
  </div>`;
}
