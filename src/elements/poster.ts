import { html, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { PosterNotes } from '../contract/host.js';
import type { PosterPage } from '../contract/runner.js';
import { icon, PAGE_ICONS } from '../dom/icon.js';
import { attributeName } from '../dom/attribute-name.js';

export interface Poster {
  word(key: string): string | undefined;
  notes: PosterNotes;
  failure: string;
  buttonWord: string;
  art?: SVGTemplateResult | '';
  /** The reader's choice of mode. */
  chooser?: TemplateResult;
  /** `watching` is a demo, which shows through the poster, and `wordless` waits for its language. */
  state: string;
  onPlay(): void;
  onOpen(page: PosterPage): void;
}

/** The tagline comes with the picture, and nothing may move when it does. */
export const KEEPS_ITS_LINE = '\u00a0';

/** Enter and Space press a button, so the page's shortcuts mustn't hear them too. Out of sight, they are the page's. */
function keepKey(event: KeyboardEvent): void {
  const button = event.currentTarget as HTMLElement;
  const { top, bottom } = button.getBoundingClientRect();
  if (!['Enter', ' '].includes(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
  if (bottom < 0 || top > (event.view ?? window).innerHeight) button.blur();
  else event.stopPropagation();
}

/** Words are set as `textContent`, which also replaces whatever a page translator has made of the last ones. */
export function posterView({
  word,
  notes: { refusal, rival, board, prize },
  failure,
  buttonWord,
  art,
  chooser,
  state,
  onPlay,
  onOpen,
}: Poster): TemplateResult {
  const note = [refusal || rival, board].join(' ').trim();
  // The second click of a double click was meant for the screen before.
  const onClick = ({ detail }: MouseEvent): unknown => detail < 2 && onPlay();
  const pageButtons = Object.entries(PAGE_ICONS).map(
    ([page, path]) =>
      html`<button
        type="button"
        part="button ${attributeName(page)}"
        title=${word(page)}
        aria-label="${word(page)}: ${word('title')}"
        @click=${() => onOpen(page as PosterPage)}
        @keydown=${keepKey}
        @keyup=${keepKey}
      >
        ${icon({ html }, path)}
      </button>`,
  );
  return html`<div class="poster ${state}" part="poster">
    <slot name="poster">
      <svg viewBox="170 0 560 500" aria-hidden="true" @click=${onClick}>${art}</svg>
      <div class="title" part="title" .textContent=${word('title')}></div>
      <p part="tagline" .textContent=${failure || note ? '' : (word('tagline') ?? KEEPS_ITS_LINE)}></p>
    </slot>
    <p part="note" aria-live="polite" .textContent=${note}></p>
    <p part="error" role="alert" .textContent=${failure}></p>
    ${prize}${chooser}
    <button
      type="button"
      class="primary"
      part="play"
      aria-label="${word(buttonWord)}: ${word('title')}"
      @click=${onClick}
      @keydown=${keepKey}
      @keyup=${keepKey}
      .textContent=${word(buttonWord)}
    ></button>
    <div class="pages">${pageButtons}</div>
  </div>`;
}
