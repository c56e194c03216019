import type { TemplateResult } from 'lit';
import type { Screen, ViewContext } from '../view/model.js';
import { ownPictures } from './own-pictures.js';
import { page } from './page.js';

function keyTable({ html, say, preferences, vocabulary }: ViewContext): TemplateResult {
  const withEscape = (codes: readonly string[]): string[] => [
    ...codes,
    ...(codes.includes('KeyP') ? ['Escape'] : []),
  ];
  return html`<dl>
    ${preferences.keys.rows.map(
      ([codes, word]) =>
        html`<dt dir="ltr">
            ${withEscape(codes).map((code) => html`<kbd>${vocabulary.keyName(code)}</kbd>`)}
          </dt>
          <dd>${say(word)}</dd>`,
    )}
  </dl>`;
}

export function helpPage(view: ViewContext): Screen {
  const { html, say, device, cartridge, session, preferences } = view;
  const more = cartridge.moreHelp?.(session?.run.options ?? preferences.options(), view);
  const sentences = device === 'gamepad' ? `${say('gamepadHelp')} ${say('gamepadMenus')}` : say('touchHelp');
  return page(
    view,
    'help',
    say('title'),
    html`<p>${say('story')}</p>
      ${ownPictures(view)} ${device === 'keyboard' ? keyTable(view) : html`<p><b>${sentences}</b></p>`}
      ${typeof more === 'string' ? html`<p><b>${more}</b></p>` : more}
      <p class="credits">${say('credits')}</p>`,
  );
}
