import type { TemplateResult } from 'lit';
import type { Kit } from '../../../../contract/cartridge.js';
import type { Sprite } from '../../../../contract/sprite.js';
import { canvasOf } from '../../../../kit/paint.js';
import { SAUCER } from '../art.js';
import { CARRIERS, HEAT, hotStone, IRON, MINE, mineOf, WELL } from './art.js';

const PICTURE_PX = 120;

/** Our own rocks have a margin for their glow, which a host's picture needs too, to stay within its row. */
const withRoom = (rock: Sprite): Sprite => ({ ...rock, width: MINE.width });

/** The scoring, and a picture of each thing on the table. */
export function moreHelp(_: unknown, { html, say, own: { hazard } }: Kit): TemplateResult {
  /** By the key of the words that go with each. */
  const pictures = {
    carrier: CARRIERS[0],
    burning: withRoom(hotStone(0, HEAT[1], hazard)),
    iron: IRON,
    volatile: withRoom(mineOf(hazard)),
    pockets: WELL,
    saucers: SAUCER,
  };
  const rows = Object.entries(pictures).map(
    ([word, picture]) =>
      html`<dt aria-hidden="true">${canvasOf(picture, PICTURE_PX)}</dt>
        <dd>${say(word, { count: `1–${CARRIERS.length}` })}</dd>`,
  );
  return html`<p>${say('scoring')}</p>
    <dl>${rows}</dl>`;
}
