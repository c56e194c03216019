import type { TemplateResult } from 'lit';
import type { Kit } from '../../contract/cartridge.js';
import { icon, PLAY_ICON } from '../../dom/icon.js';

const SPEAKER = 'M4 9.5v5h3.5l4.5 4v-13l-4.5 4z';

/** Stroked paths on a field of 24 by 24. */
export const ICONS = {
  play: PLAY_ICON,
  pause: 'M8.5 5.5v13m7-13v13',
  sound: `${SPEAKER}M15.5 9.5a4 4 0 0 1 0 5M18.5 6.5a8 8 0 0 1 0 11`,
  silent: `${SPEAKER}M16 9.5l5 5m0-5l-5 5`,
  expand: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  shrink: 'M9 4v5H4m16 0h-5V4m0 16v-5h5M4 15h5v5',
  restart: 'M4.5 4.5v5h5M5 9.5a7.5 7.5 0 1 1-.3 4.5',
  stop: 'M6.5 6.5h11v11h-11z',
  home: 'M4 11.5l8-7 8 7M6.5 10v9.5h11V10',
  back: 'M14.5 5.5L8 12l6.5 6.5',
};

/** For `mousedown` on a tool, which mustn't take the focus off the playfield, where the keys are heard. */
export const keepFocus = (event: Event): void => event.preventDefault();

/** A button's part is its word's key in kebab case: `playAgain` is `play-again`. */
export const partFor = (word: string): string => word.replace(/[A-Z]/g, '-$&').toLowerCase();

export function button(
  kit: Kit,
  word: string,
  path: string,
  onClick: () => void,
  kind: 'primary' | 'secondary' | 'tool' = 'secondary',
): TemplateResult {
  const label = kit.say(word);
  const { html } = kit;
  return html`<button
    type="button"
    class=${kind}
    part="button ${partFor(word)}"
    title=${label}
    @click=${onClick}
  >
    ${icon(kit, path)}<span>${label}</span>
  </button>`;
}
