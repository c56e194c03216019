// What brings a player back, on the ending: the next medal, and the next daily game.
import type { TemplateResult } from 'lit';
import { DAY_MS } from '../../core/dates.js';
import type { Ending } from '../ending.js';
import { METALS } from './metals.js';
import type { ViewContext } from '../view/model.js';

const MINUTE_MS = 60_000;

export function medalLine({ html }: ViewContext, { medals, medalNews }: Ending): TemplateResult | '' {
  if (!medalNews) return '';
  return html`<span class="medals" part="medals">
    ${METALS.map((metal, at) => html`<i class=${at < medals ? 'earned' : ''} .style=${`color:${metal}`}></i>`)}
    <span>${medalNews}</span>
  </span>`;
}

export function dailyLine({ html, say }: ViewContext, { daily }: Ending): TemplateResult | '' {
  if (!daily) return '';
  const minutes = Math.ceil((Date.parse(daily.day) + DAY_MS - Date.now()) / MINUTE_MS);
  const next = say(minutes > 0 ? 'nextGame' : 'newGame', {
    hours: Math.floor(minutes / 60),
    minutes: minutes % 60,
  });
  return html`<p class="news" part="daily">${say('dailyStreak', { count: daily.streak })} · ${next}</p>`;
}

/** Until the daily line next changes. */
export const msToNextMinute = (): number => MINUTE_MS - (Date.now() % MINUTE_MS);
