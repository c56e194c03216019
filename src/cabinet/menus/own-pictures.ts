import type { TemplateResult } from 'lit';
import type { Kit } from '../../contract/cartridge.js';
import { canvasOf } from '../../kit/paint.js';

const PICTURE_PX = 120;

/** For the help: each of the host's pictures that has a name, over that name. */
export function ownPictures({ html, own: { hero, pieces = [], hazard } }: Kit): TemplateResult | '' {
  const named = [hero, ...pieces, hazard].flatMap((picture) => (picture?.name ? picture : []));
  if (!named.length) return '';
  return html`<ul class="cast">
    ${named.map(
      (picture) =>
        html`<li>
          <span aria-hidden="true">${canvasOf(picture.sprite(1), PICTURE_PX)}</span><bdi>${picture.name}</bdi>
        </li>`,
    )}
  </ul>`;
}
