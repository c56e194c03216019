import type { TemplateResult } from 'lit';
import type { Page, Screen, ViewContext } from './model.js';
import { page } from './page.js';
import { ownScoresPage, scoresPage } from './scores-page.js';
import { sharePage } from './share.js';

const ARROWS: Record<string, string | undefined> = {
  ArrowUp: '↑',
  ArrowLeft: '←',
  ArrowDown: '↓',
  ArrowRight: '→',
};
const CABINET_KEYS = [
  [['KeyP', 'Escape'], 'pause'],
  [['KeyM'], 'mute'],
] as const;

function keyTable({ html, say, cartridge }: ViewContext): TemplateResult {
  const cap = (code: string): string =>
    ARROWS[code] ?? say(code.startsWith('Key') ? `{${code}}` : `key${code}`);
  return html`<dl>
    ${[...cartridge.controls.keyHelp, ...CABINET_KEYS].map(
      ([codes, word]) =>
        html`<dt dir="ltr">${codes.map((code) => html`<kbd>${cap(code)}</kbd>`)}</dt>
          <dd>${say(word)}</dd>`,
    )}
  </dl>`;
}

function helpPage(view: ViewContext): Screen {
  const { html, say, device, cartridge, session } = view;
  const more = cartridge.moreHelp?.(session.run.state, view);
  const sentences = device === 'gamepad' ? `${say('gamepadHelp')} ${say('gamepadMenus')}` : say('touchHelp');
  return page(
    view,
    'help',
    say('title'),
    html`<p>${say('story')}</p>
      ${more ? html`<p><b>${more}</b></p>` : ''}
      ${device === 'keyboard' ? keyTable(view) : html`<p><b>${sentences}</b></p>`}
      <p class="credits">${say('credits')}</p>`,
  );
}

/** Each row is one button that steps through its choices, which every device can work. */
function settingsPage(view: ViewContext): Screen {
  const { html, say, actions, settings } = view;
  const rows = settings.rows.map(({ name, choices }) => {
    const value = settings.values[name];
    const next = choices[(choices.indexOf(value) + 1) % choices.length];
    return html`<button
      type="button"
      class="setting"
      part="button setting"
      @click=${() => actions.choose(name, next)}
    >
      ${say(name)} <b>${say(value === true ? 'on' : value === false ? 'off' : String(value))}</b>
    </button>`;
  });
  return page(view, 'settings', say('settings'), html`<div class="setting-rows">${rows}</div>`);
}

export const PAGES: Record<Page, (view: ViewContext) => Screen> = {
  help: helpPage,
  scores: scoresPage,
  ownScores: ownScoresPage,
  settings: settingsPage,
  share: sharePage,
};
