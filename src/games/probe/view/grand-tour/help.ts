import type { TemplateResult } from 'lit';
import type { Kit } from '../../../../contract/cartridge.js';
import type { OwnArt } from '../../../../contract/own-art.js';
import type { Sprite } from '../../../../contract/sprite.js';
import { around, canvasOf, fill, linear, oval, square, stroke } from '../../../../kit/paint.js';
import { BADGES, findOf, HOOP, HULL, PANELS, STAR } from './art.js';
import { css, DANGER, FUEL, GOLD } from './colours.js';
import { hazardOf, ROCKS } from './hazards.js';

const PICTURE_PX = 120;
/** By the key of the words that go with each. */
const picturesOf = (own: OwnArt): Record<string, Sprite> => ({
  closeness: { ...STAR, width: 30 },
  find: { ...findOf(own), width: 50 },
  danger: hazardOf(own) ?? ROCKS[0],
  hoop: HOOP,
  gap: square(40, (context) => {
    stroke(context, 'M-70 10Q0-30 70 10', css(GOLD), 14);
    for (const x of [-70, 70]) fill(context, oval(x, 10, 24), css(DANGER));
  }),
  comet: square(40, (context) => {
    fill(context, 'M90 0-100-55V55z', linear(context, 90, 0, -100, 0, css(FUEL), '#0000'));
    fill(context, oval(70, 0, 20), css(DANGER));
  }),
  dwarf: { ...BADGES.lens, width: 50 },
  metals: square(40, (context) => {
    context.scale(4.6, 4.6);
    around(context, 3, (at) => PANELS[at + 1].paint(context));
    (own.hero?.sprite(20) ?? HULL).paint(context);
  }),
});

export const moreHelp = (_: unknown, { html, say, own }: Kit): TemplateResult =>
  html`<dl class="legend">
    ${Object.entries(picturesOf(own)).map(
      ([word, picture]) =>
        html`<dt aria-hidden="true">${canvasOf(picture, PICTURE_PX)}</dt>
          <dd>${say(word)}</dd>`,
    )}
  </dl>`;
