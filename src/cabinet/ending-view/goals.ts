// What brings a player back, on the ending: the next medal, and the next daily game.
import type { TemplateResult } from 'lit';
import { medalsEarned } from '../../core/medals.js';
import type { Ending } from '../ending.js';
import { METALS } from './metals.js';
import { medalNews } from './summary.js';
import type { ViewContext } from '../view/model.js';

const MINUTE_MS = 60_000;

export function medalLine(view: ViewContext, ending: Ending): TemplateResult | '' {
  const { html } = view;
  const news = medalNews(view, ending);
  if (!news) return '';
  const medals = medalsEarned(ending.session.run);
  return html`<span class="medals" part="medals">
    ${METALS.map((metal, at) => html`<i class=${at < medals ? 'earned' : ''} .style=${`color:${metal}`}></i>`)}
    <span>${news}</span>
  </span>`;
}

export function dailyLine({ html, say }: ViewContext, { daily }: Ending): TemplateResult | '' {
  if (!daily) return '';
  const minutes = Math.ceil((daily.endsAt - Date.now()) / MINUTE_MS);
  const next = say(minutes > 0 ? 'nextGame' : 'newGame', {
    hours: Math.floor(minutes / 60),
    minutes: minutes % 60,
  });
  return html`<p class="news" part="daily">${say('dailyStreak', { count: daily.streak })} · ${next}</p>`;
}

/** Until the daily line next changes. */
export const msToNextMinute = (): number => MINUTE_MS - (Date.now() % MINUTE_MS);
