// What a contest adds to the ending: the prize, and the tries that are left.
import type { TemplateResult } from 'lit';
import type { Refusal } from '../../contract/ranking.js';
import { BARS } from '../../scores/obstacles.js';
import type { Ending } from '../ending.js';
import { prizeView } from '../prize.js';
import type { RunContext } from '../view/model.js';

export const hasWonPrize = ({ submission }: Ending): boolean =>
  submission?.progress.step === 'accepted' && !!submission.progress.prize;

/** This run's, or else one that the player won before. A screen reader hears of it when it comes. */
export function prizeLine(view: RunContext, { submission }: Ending): TemplateResult | '' {
  const { html, session, host } = view;
  if (!host.setting('playerToken')) return '';
  const progress = submission?.progress;
  const { prize, earlierPrize } = progress?.step === 'accepted' ? progress : {};
  const code = prize ?? earlierPrize ?? session.stakes.ranking?.watcher?.holdings.prize;
  return html`<div class="winnings" aria-live="polite">${code ? prizeView(view, code) : ''}</div>`;
}

/** Why the board would turn the next run away, as far as is known. */
function nextRefusal({ session }: RunContext): Pick<Refusal, 'code' | 'at'> | undefined {
  const { pass, ranking } = session.stakes;
  const told = ranking?.watcher?.refusal;
  if (told && BARS.includes(told.code)) return told;
  return pass?.triesLeft === 0 ? { code: 'no-tries-left', at: pass.moreTriesAt } : undefined;
}

/** How many more runs there can be. A run that the board refused has been told why already. */
export function triesLine(view: RunContext, { submission }: Ending): TemplateResult | '' {
  const { html, say, session, host } = view;
  const { pass, ranking } = session.stakes;
  if (!pass || submission?.progress.step === 'refused') return '';
  const refusal = nextRefusal(view);
  const count = pass.triesLeft;
  const text = refusal ? ranking?.explain(refusal) : count && say('triesLeft', { count });
  const kind = refusal && host.setting('rankedOnly') ? 'news last' : 'news';
  return text ? html`<p class=${kind} part="tries">${text}</p>` : '';
}

/** The host's reward is for its contest, so it mustn't be promised for a run that the board it names has turned away. */
export function isTurnedAway({ host, session }: RunContext, { submission }: Ending): boolean {
  return host.isSet('board') && (!!session.stakes.isBarred || submission?.progress.step === 'refused');
}
