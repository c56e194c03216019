import type { TemplateResult } from 'lit';
import type { Lit } from '../contract/lit.js';

export const PLAY_ICON = 'M8 5.5v13l10.5-6.5z';

export const PAGE_ICONS = {
  highScores:
    'M7.5 4.5h9V10a4.5 4.5 0 0 1-9 0zm0 2H4c0 3 1 4.5 3.5 4.5m9-4.5H20c0 3-1 4.5-3.5 4.5M12 15v4.5m-3.5 0h7',
  settings: 'M4 7h16M4 17h16M9 4v6m6 4v6',
  help: 'M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.8-1.8 1.3-1.8 3m0 4v.1',
};

/** `path` is stroked, on a field of 24 by 24. */
export function icon({ html }: Pick<Lit, 'html'>, path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
