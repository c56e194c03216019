import type { TemplateResult } from 'lit';
import type { Say } from '../../contract/words.js';
import type { OptionValue } from '../../core/options.js';
import { linkedReplay } from '../challenge-link.js';
import { COMFORT_CHOICES, type Comforts, FULL_SPEED } from '../comforts.js';
import type { Screen, ViewContext } from '../view/model.js';
import type { KeyChooser } from './key-chooser.js';
import { page } from './page.js';

export function wordsForValue(say: Say, value: OptionValue): string {
  if (typeof value === 'boolean') return say(value ? 'on' : 'off');
  return say(String(value));
}

/** One button that steps through its choices, which every device can work. */
function row(
  { html, say }: ViewContext,
  name: string,
  choices: readonly OptionValue[],
  value: OptionValue,
  choose: (next: OptionValue) => void,
  shown = wordsForValue(say, value),
): TemplateResult {
  const next = choices[(choices.indexOf(value) + 1) % choices.length];
  return html`<button type="button" class="setting" part="button setting" @click=${() => choose(next)}>
    ${say(name)} <b>${shown}</b>
  </button>`;
}

/** Only those that do something in this game, on this page. */
function comfortRows(view: ViewContext): TemplateResult[] {
  const { say, comforts, preferences, cartridge, host, session } = view;
  const { held, buttons } = cartridge.controls;
  const isOffered: Record<keyof Comforts, unknown> = {
    // Slowing a run under way would leave it unranked.
    gameSpeed:
      preferences.maySlow && !(host.setting('rankedOnly') && session?.stakes.pass && !session.finished),
    calm: true,
    music: cartridge.soundtrack,
    effects: cartridge.soundtrack,
    switches: held,
    leftHanded: buttons.length,
    vibration: cartridge.vibration && 'vibrate' in navigator,
  };
  const names = (Object.keys(isOffered) as (keyof Comforts)[]).filter((name) => isOffered[name]);
  return names.map((name) => {
    const value = comforts[name];
    const shown = typeof value === 'number' && value > 0 ? `${value}%` : wordsForValue(say, !!value);
    return row(
      view,
      name,
      COMFORT_CHOICES[name],
      value,
      (next) => preferences.chooseComfort(name, next),
      shown,
    );
  });
}

/** A rule option can't change during a run, nor where a board or a challenge decides it. */
function gameRows(view: ViewContext): TemplateResult[] {
  const { session, host, preferences, comforts } = view;
  const isPlaying = session?.player.kind === 'person' && !session.finished;
  const isBoards = !!host.setting('server') && (!session?.stakes.refusal || session.stakes.isBarred);
  const values = preferences.values(comforts.calm);
  return preferences
    .offered(!isPlaying && !isBoards && !host.isSet('challenge') && !linkedReplay(host))
    .map(({ name, choices }) =>
      row(view, name, choices, values[name], (next) => preferences.choose(name, next)),
    );
}

export function settingsPage(view: ViewContext, keys: KeyChooser): Screen {
  const { html, say, comforts, device } = view;
  const own = gameRows(view);
  const section = (word: string, content: unknown): TemplateResult =>
    html`<div role="group" aria-label=${say(word)}>
      <p class="caption" aria-hidden="true">${say(word)}</p>
      ${content}
    </div>`;
  const grid = (rows: TemplateResult[]): TemplateResult => html`<div class="setting-rows">${rows}</div>`;
  const screen = page(
    view,
    'settings',
    say('settings'),
    html`${grid(comfortRows(view))} ${own.length ? section('title', grid(own)) : ''}
    ${device === 'touch' ? '' : section('keys', keys.render(view))}`,
  );
  // Outside what scrolls, so that it is seen.
  const warning = html`<p class="news" aria-live="polite">
    ${comforts.gameSpeed < FULL_SPEED ? say('slowedNote') : ''}
  </p>`;
  return { ...screen, body: [screen.body, warning] };
}
