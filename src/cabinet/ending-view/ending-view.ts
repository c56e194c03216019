import type { TemplateResult } from 'lit';
import { minutesAndSeconds } from '../../core/duration.js';
import { adoptStyles } from '../../dom/adopt-styles.js';
import { fitName } from '../../scores/name.js';
import { entryForm as entryWords, goals, refusals } from '../../strings/en.js';
import type { Ending } from '../ending.js';
import { button, ICONS } from '../view/buttons.js';
import { entryForm, spellingHint } from './entry-form.js';
import { entryStyles } from './entry-styles.js';
import { LATER_ICONS } from './icons.js';
import { dailyLine, medalLine, msToNextMinute } from './goals.js';
import type { EndingView, RunContext, Screen, ViewParts } from '../view/model.js';
import { nameInput } from './name-input.js';
import { recordLine } from './record.js';
import { reward } from './reward.js';
import { endingStyles } from './styles.js';

/** The entry already exists and each letter renames it, so no name is lost and none is entered twice. */
function nameField(view: RunContext, { entry, submission, topTen }: Ending): TemplateResult | '' {
  const { html, say, openPage, host } = view;
  const rename = (typed: string): void => topTen.rename(entry, fitName(typed));
  if (submission) return entryForm(view, submission, rename);
  const { entries } = topTen;
  const rank = entries.findIndex(({ at }) => at === entry) + 1;
  if (!rank) return '';
  const input = nameInput(view, {
    name: entries[rank - 1].name,
    label: say('nameForRank', { rank }),
    onInput: rename,
    // The board's table would not have this run.
    onEnter: () => openPage('ownScores'),
  });
  return html`<div class="entry">
    <label class="name"><b aria-hidden="true">#${rank}</b>${input}</label>${spellingHint(view)}
    ${host.setting('server') ? html`<p class="news">${say('ownPlace')}</p>` : ''}
  </div>`;
}

function earlierRun({ html, say, openPage }: RunContext, { earlier }: Ending): TemplateResult | '' {
  if (earlier?.progress.step !== 'asking') return '';
  return html`<button
    type="button"
    class="earlier"
    part="button send-earlier"
    @click=${() => openPage('highScores')}
  >
    ${say('sendEarlier', { score: earlier.score })}
  </button>`;
}

function endingScreen(view: RunContext, ending: Ending): Screen {
  const { html, say, actions, session } = view;
  const { run, stakes, isAssisted } = session;
  const remark = `${ending.remark} ${stakes.ranking?.runs.notice ?? ''}`.trim();
  const outcome = ending.won ? 'won' : 'over';
  return {
    name: outcome,
    heading: ending.headline,
    isSheet: true,
    staleInMs: ending.daily && msToNextMinute(),
    body: html`<p class="final">
        ${ending.portrait}
        <b><span class="unseen">${say('score')}</span>${view.letter(run.state.score)}</b>
        ${run.ranksByTime ? html`<span class="time">${minutesAndSeconds(run.state.tick)}</span>` : ''}
        ${recordLine(view, ending)} ${medalLine(view, ending)}
      </p>
      ${dailyLine(view, ending)} ${remark ? html`<p class="news">${remark}</p>` : ''} ${reward(view, outcome)}
      ${nameField(view, ending)} ${earlierRun(view, ending)}`,
    buttons: [
      button(view, 'playAgain', ICONS.play, actions.play, 'primary'),
      button(view, 'watchReplay', LATER_ICONS.film, actions.watchReplay),
      // A slowed run would be no fair challenge.
      ...(isAssisted ? [] : [button(view, 'share', LATER_ICONS.share, () => view.openPage('share'))]),
    ],
  };
}

export function createEndingView({ host, vocabulary }: ViewParts): EndingView {
  vocabulary.learn({ ...entryWords, ...refusals, ...goals });
  for (const styles of [entryStyles, endingStyles]) adoptStyles(host, styles);
  return { screen: endingScreen };
}
