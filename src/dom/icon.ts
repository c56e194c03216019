import type { TemplateResult } from 'lit';
import type { Lit } from '../contract/lit.js';

export const PLAY_ICON = 'M8 5.5v13l10.5-6.5z';

/** `path` is stroked, on a field of 24 by 24. */
export function icon({ html }: Pick<Lit, 'html'>, path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;
}
