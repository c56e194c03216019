import type { TemplateResult } from 'lit';
import type { Kit } from '../../../../contract/cartridge.js';
import { TOOTH_PAINTERS } from './art.js';
import { fetchSpectacle, spectacle } from './spectacle-loader.js';

const ROWS = ['plaqueHelp', 'streakHelp', 'rushHelp', 'brushHelp', 'cakeHelp', 'specialsHelp'];

/** The rules, each beside a picture that may come a moment later. */
export function moreHelp(_: unknown, { html, say }: Kit): TemplateResult {
  const frames = ROWS.map(() => document.createElement('dt'));
  void fetchSpectacle().then(() => spectacle?.fillHelp(frames, TOOTH_PAINTERS));
  return html`<dl>
    ${ROWS.map(
      (word, at) =>
        html`${frames[at]}
          <dd>${word === 'rushHelp' ? say('rush') : ''} ${say(word)}</dd>`,
    )}
  </dl>`;
}
