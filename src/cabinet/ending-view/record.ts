import type { TemplateResult } from 'lit';
import { minutesAndSeconds } from '../../core/duration.js';
import { beats } from '../../core/standing.js';
import type { Ending } from '../ending.js';
import type { SavedScore } from '../top-ten.js';
import type { RunContext } from '../view/model.js';
import { neighboursOf } from './neighbours.js';

/** How the run compares with the player's earlier ones. Where players come and go, this browser's may be another's. */
export function recordLine(view: RunContext, { former, topTen }: Ending): TemplateResult | '' {
  const { html, say, cartridge, preferences, session } = view;
  if (!preferences.keepsNames) return '';
  const { standing, state } = session.run;
  const leads = (first?: SavedScore): boolean => !first || beats(standing, first);
  if (state.score > 0 && leads(former)) {
    const others = neighboursOf(topTen, preferences).filter((other) => !other.isAssisted);
    const leadsAll = !topTen.isAssisted && others.every(({ entries }) => leads(entries[0]));
    return html`<span class="record">${say(leadsAll ? 'newBest' : 'bestHere')}</span>`;
  }
  const isByTime = former?.won && cartridge.rules.rankedScore;
  const score = isByTime ? minutesAndSeconds(former.ticks) : topTen.best;
  return html`<span>${former ? say('best', { score }) : ''}</span>`;
}
