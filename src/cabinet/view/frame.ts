import type { TemplateResult } from 'lit';
import type { Overlay } from '../../contract/cartridge.js';
import { FULL_SPEED } from '../comforts.js';
import { hud, touchButtons } from './hud.js';
import type { ReplayViews, RunContext, Screen, ViewContext } from './model.js';
import type { Readings } from './readings.js';

interface Contents {
  screen: Screen | null;
  overlay?: Overlay;
  readings: Readings | null;
  replayViews?: ReplayViews;
}

/** What kind of run this is, if it needs saying. */
function labelOf({ session, say, comforts }: RunContext): string | undefined {
  const { player, showsMissedBoard, isAssisted } = session;
  if (player.kind !== 'person')
    return say(player.kind === 'replay' && player.isForeign ? 'watchOnly' : player.kind);
  if (comforts.gameSpeed < FULL_SPEED) return say('slowed', { speed: comforts.gameSpeed });
  return isAssisted || showsMissedBoard ? say('unranked') : undefined;
}

/** A game's own hint names its own keys, so a player who has chosen others gets a list of theirs. */
function hintOf({ say, device, preferences, vocabulary, cartridge }: ViewContext): string {
  if (device !== 'keyboard' || !preferences.keys.isChanged) return say(`${device}Hint`);
  const keysOf = (codes: readonly string[]): string =>
    codes.map((code) => vocabulary.keyName(code)).join(' ');
  return cartridge.controls.keyHelp.map(([codes, word]) => `${say(word)}: ${keysOf(codes)}`).join(' · ');
}

function overPicture(
  view: RunContext,
  { banner, hint, count }: Readings,
  replayViews?: ReplayViews,
): TemplateResult {
  const { html } = view;
  const label = labelOf(view);
  const { stakes, showsMissedBoard } = view.session;
  const reason =
    showsMissedBoard && stakes.isBarred && stakes.refusal && stakes.ranking?.explain(stakes.refusal);
  return html`${banner ? html`<div class="banner">${view.letter(banner)}</div>` : ''}
  ${count ? html`<div class="count" part="count" aria-hidden="true">${view.letter(count)}</div>` : ''}
  ${hint ? html`<p class="hint" part="hint">${hintOf(view)}</p>` : ''}
  ${label ? html`<p class="hint label" part="hint">${label}</p>` : replayViews?.rivalLabel(view)}
  ${reason ? html`<p class="hint reason" part="hint">${reason}</p>` : ''}`;
}

function panel(view: ViewContext, { name, heading, body, buttons, isSheet }: Screen): TemplateResult {
  const { html, cartridge, session } = view;
  // Whatever moves behind a pause looks like the run going on.
  const hasBackdrop = !isSheet && (!session || session.finished);
  return html`<div class=${isSheet ? 'sheet' : 'veil'}>
    <div class="backdrop" aria-hidden="true">${hasBackdrop ? cartridge.backdrop?.(view) : ''}</div>
    <div class="screen ${name}" part="screen" role="group" aria-labelledby="heading">
      <div class="heading" id="heading" part="heading">${view.letter(heading)}</div>
      ${body}
      <div class="buttons">${buttons}</div>
    </div>
  </div>`;
}

/** The whole cabinet. Without a session it is an empty playfield behind the poster, and perhaps a page before it. */
export function frame(
  view: ViewContext,
  { screen, overlay, readings, replayViews }: Contents,
): TemplateResult {
  const { html, say, session, comforts, device } = view;
  const run = session && { ...view, session };
  const kind = session?.player.kind ?? 'off';
  const live = kind === 'person' && !screen;
  const hasThumbs = kind === 'person' && device === 'touch' && !session?.finished;
  const classes = { live, ended: screen?.isSheet, calm: comforts.calm, 'left-handed': comforts.leftHanded };
  const flags = Object.entries(classes).flatMap(([name, isOn]) => (isOn ? name : []));
  return html`<div class="cabinet ${kind} ${flags.join(' ')}" tabindex="-1">
    <div class="hud" part="hud">${run ? hud(run, !!screen?.isSheet) : ''}</div>
    <div
      class="field"
      part="field"
      role=${live && !overlay ? 'application' : 'group'}
      aria-label=${say('title')}
      tabindex=${live && !overlay ? 0 : -1}
    >
      <div class="picture" aria-hidden="true"></div>
      ${overlay?.element} ${run && readings && !screen ? overPicture(run, readings, replayViews) : ''}
    </div>
    ${(['left', 'right'] as const).map(
      (side) =>
        html`<div class="thumb ${side}" ?inert=${!live}>
          ${run && hasThumbs ? touchButtons(run, side) : ''}
        </div>`,
    )}
    ${screen ? panel(view, screen) : ''} ${run ? replayViews?.transport(run) : ''}
    <div class="unseen" role="status"></div>
  </div>`;
}
