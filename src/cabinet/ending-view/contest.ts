// What a contest adds to the ending: the prize, and the tries that are left.
import type { TemplateResult } from 'lit';
import type { Ending } from '../ending.js';
import { prizeView } from '../prize.js';
import type { RunContext } from '../view/model.js';

/** This run's, or else one that the player won before. A screen reader hears of it when it comes. */
export function prizeLine(view: RunContext, { submission }: Ending): TemplateResult | '' {
  const { html, session, host } = view;
  if (!host.setting('playerToken')) return '';
  const progress = submission?.progress;
  const { prize, earlierPrize } = progress?.step === 'accepted' ? progress : {};
  const code = prize ?? earlierPrize ?? session.stakes.ranking?.watcher?.holdings.prize;
  return html`<div class="winnings" aria-live="polite">
    ${code ? prizeView(view, code, prize ? 'prizeWon' : 'yourPrize') : ''}
  </div>`;
}

export function triesLine({ html, say, session }: RunContext): TemplateResult | '' {
  const { pass, ranking } = session.stakes;
  if (pass?.triesLeft === undefined) return '';
  const text = pass.triesLeft
    ? say('triesLeft', { count: pass.triesLeft })
    : ranking?.explain({ code: 'no-tries-left', at: pass.moreTriesAt });
  return html`<p class="news" part="tries">${text}</p>`;
}

/** The host's reward is for its contest, so it mustn't be promised for a run that the board it names has turned away. */
export function isTurnedAway({ host, session }: RunContext, { submission }: Ending): boolean {
  return host.isSet('board') && (!!session.stakes.isBarred || submission?.progress.step === 'refused');
}
