import type { TemplateResult } from 'lit';
import type { Kit } from '../../../../contract/cartridge.js';
import { canvasOf, square } from '../../../../kit/paint.js';
import { TOOTH_PAINTERS } from './art.js';

const PICTURE_PX = 120;
/** By the key of the words that go with each. */
const PICTURES = {
  plaqueHelp: TOOTH_PAINTERS.plaque,
  brushHelp: TOOTH_PAINTERS.toothbrush,
  cakeHelp: TOOTH_PAINTERS['birthday-cake'],
  specialsHelp: TOOTH_PAINTERS['sugar-star'],
};

/** The scoring, and a picture of each thing on the board. */
export function moreHelp(_: unknown, { html, say }: Kit): TemplateResult {
  const rows = Object.entries(PICTURES).map(
    ([word, paint]) =>
      html`<dt aria-hidden="true">${canvasOf(square(1, paint), PICTURE_PX)}</dt>
        <dd>${say(word)}</dd>`,
  );
  return html`<dl>${rows}</dl>
    <p>${say('scoring')}</p>`;
}
