import type { TemplateResult } from 'lit';
import { minutesAndSeconds } from '../../core/duration.js';
import { adoptStyles } from '../../dom/adopt-styles.js';
import { fitName } from '../../scores/name.js';
import { refusals } from '../../strings/en.js';
import { contest, entryForm as entryWords, goals } from '../../strings/menus/en.js';
import type { Ending } from '../ending.js';
import { prizeStyles } from '../prize.js';
import { button, ICONS } from '../view/buttons.js';
import { hasWonPrize, isTurnedAway, prizeLine, triesLine } from './contest.js';
import { contestStyles } from './contest-styles.js';
import { noteDay } from './daily.js';
import { entryForm, spellingHint } from './entry-form.js';
import { entryStyles } from './entry-styles.js';
import { LATER_ICONS } from './icons.js';
import { dailyLine, medalLine, msToNextMinute } from './goals.js';
import type { EndingView, RunContext, Screen, ViewParts } from '../view/model.js';
import { nameInput } from './name-input.js';
import { recordLine } from './record.js';
import { reward } from './reward.js';
import { endingStyles } from './styles.js';
import { headline, remark, spokenSummary } from './summary.js';

/** The entry already exists and each letter renames it, so no name is lost and none is entered twice. */
function nameField(view: RunContext, { entry, submission, topTen }: Ending): TemplateResult | '' {
  const { html, say, openPage, host, preferences } = view;
  const rename = (typed: string): void => topTen.rename(entry, fitName(typed));
  if (submission) return entryForm(view, submission, preferences.keepsNames ? rename : undefined);
  const { entries } = topTen;
  const rank = entries.findIndex(({ at }) => at === entry) + 1;
  if (!rank || !preferences.keepsNames) return '';
  // Beside a board, a number would pass for a rank on it.
  const hasBoard = host.setting('server');
  const input = nameInput(view, {
    name: entries[rank - 1].name,
    label: say('nameForRank', { rank }),
    onInput: rename,
    // The board's table would not have this run.
    onEnter: () => openPage('ownScores'),
  });
  return html`<div class="entry">
    <label class="name">${hasBoard ? '' : html`<b aria-hidden="true">#${rank}</b>`}${input}</label
    >${spellingHint(view)} ${hasBoard ? html`<p class="news">${say('ownPlace')}</p>` : ''}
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
  const news = `${remark(view, ending)} ${stakes.ranking?.runs?.notice ?? ''}`.trim();
  const outcome = run.standing.won ? 'won' : 'over';
  // A loser's face would belie the prize.
  const portrait = outcome === 'over' && hasWonPrize(ending) ? '' : ending.portrait;
  return {
    name: outcome,
    heading: headline(view, ending),
    isSheet: true,
    staleInMs: ending.daily && msToNextMinute(),
    body: html`<p class="final">
        ${portrait}
        <b><span class="unseen">${say('score')}</span>${view.letter(run.state.score)}</b>
        ${run.ranksByTime ? html`<span class="time">${minutesAndSeconds(run.state.tick)}</span>` : ''}
        ${recordLine(view, ending)} ${medalLine(view, ending)}
      </p>
      ${dailyLine(view, ending)} ${news ? html`<p class="news">${news}</p>` : ''} ${prizeLine(view, ending)}
      ${isTurnedAway(view, ending) ? '' : reward(view, outcome)} ${nameField(view, ending)}
      ${earlierRun(view, ending)} ${triesLine(view, ending)}`,
    buttons: [
      button(view, 'playAgain', ICONS.play, actions.play, 'primary'),
      button(view, 'watchReplay', LATER_ICONS.film, actions.watchReplay),
      // A slowed run would be no fair challenge.
      ...(isAssisted ? [] : [button(view, 'share', LATER_ICONS.share, () => view.openPage('share'))]),
    ],
  };
}

export function createEndingView(parts: ViewParts, announce: (text: string) => void): EndingView {
  const { host, cartridge, vocabulary, own, actions } = parts;
  vocabulary.learn({ ...entryWords, ...refusals, ...goals, ...contest });
  for (const styles of [entryStyles, prizeStyles, endingStyles, contestStyles]) adoptStyles(host, styles);
  let latest: Ending;

  /** The verdict on a long challenge comes after the rest of the ending. */
  function judgeChallenge(ending: Ending): void {
    const { rival, isAssisted } = ending.session;
    if (!rival || isAssisted) return;
    const isWanted = (): boolean => ending === latest && host.lifecycle.isIn('won', 'over', 'watching');
    const playing = rival.playOut(isWanted);
    if (rival.run.ended) return;
    void playing.then(() => {
      if (!isWanted()) return;
      actions.refresh();
      if (!host.lifecycle.isIn('watching')) announce(spokenSummary(parts, ending));
    });
  }

  return {
    receive(ending) {
      latest = ending;
      judgeChallenge(ending);
      const kit = { html: host.lit.html, say: vocabulary.say, own };
      ending.portrait = cartridge.portrait?.(ending.session.run.state, kit);
      noteDay(parts, ending);
      return spokenSummary(parts, ending);
    },
    screen: endingScreen,
  };
}
