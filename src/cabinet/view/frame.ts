import type { TemplateResult } from 'lit';
import type { Kit, Overlay } from '../../contract/cartridge.js';
import { hud, touchButtons } from './hud.js';
import type { Screen, ViewContext } from './model.js';
import { transport } from './transport.js';

interface Contents {
  screen: Screen | null;
  overlay?: Overlay;
  banner: string;
  hint: boolean;
  showsReadouts: boolean;
}

/** The key of the word that says what kind of run this is, if it needs saying. */
function labelOf({ session }: ViewContext): string | undefined {
  const { player, showsMissedBoard } = session;
  if (player.kind === 'person') return showsMissedBoard ? 'unranked' : undefined;
  return player.kind === 'replay' && player.isForeign ? 'watchOnly' : player.kind;
}

/** The whole cabinet. Without a `view` it is an empty playfield behind the poster. */
export function frame(
  { html, say }: Kit,
  view: ViewContext | null,
  { screen, overlay, banner, hint, showsReadouts }: Contents,
): TemplateResult {
  const kind = view?.session.player.kind;
  const live = kind === 'person' && !screen;
  const thumbs = view && kind === 'person' && view.device === 'touch';
  const label = view && !screen && labelOf(view);
  const rival = live && showsReadouts && view?.session.rival?.run.state;
  return html`<div class="cabinet ${view ? kind : 'off'} ${live ? 'live' : ''}" tabindex="-1">
    <div class="hud" part="hud">${view ? hud(view, showsReadouts) : ''}</div>
    <div
      class="field"
      part="field"
      role=${live && !overlay ? 'application' : 'group'}
      aria-label=${say('title')}
      tabindex=${live && !overlay ? 0 : -1}
    >
      <div class="picture" aria-hidden="true"></div>
      ${overlay?.element} ${banner ? html`<div class="banner">${view?.letter(banner)}</div>` : ''}
      ${hint ? html`<p class="hint" part="hint">${say(`${view?.device}Hint`)}</p>` : ''}
      ${label ? html`<p class="hint label" part="hint">${say(label)}</p>` : ''}
      ${rival ? html`<p class="hint label" part="rival">${say('rival')} <b>${rival.score}</b></p>` : ''}
    </div>
    ${(['left', 'right'] as const).map(
      (side) =>
        html`<div class="thumb ${side}" ?inert=${!live}>${thumbs ? touchButtons(view, side) : ''}</div>`,
    )}
    ${
      screen
        ? html`<div class="veil">
            <div class="backdrop" aria-hidden="true">${view?.cartridge.backdrop?.({ html, say })}</div>
            <div
              class="screen ${screen.name} ${screen.isCrowded ? 'crowded' : ''}"
              part="screen"
              role="group"
              aria-labelledby="heading"
            >
              <div class="heading" id="heading" part="heading">${view?.letter(screen.heading)}</div>
              ${screen.body}
              <div class="buttons">
                ${screen.buttons[0]}
                <div class="row">${screen.buttons.slice(1)}</div>
              </div>
            </div>
          </div>`
        : ''
    }
    ${view ? transport(view) : ''}
    <div class="unseen" role="status"></div>
  </div>`;
}
