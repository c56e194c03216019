import type { TemplateResult } from 'lit';
import type { BoardEntry, Leaders, Ranking } from '../../contract/ranking.js';
import { minutesAndSeconds } from '../../core/duration.js';
import { completeOptions } from '../../core/run.js';
import { tableNote } from '../../scores/table-note.js';
import { FULL_SPEED } from '../comforts.js';
import type { TopTen } from '../top-ten.js';
import { button } from '../view/buttons.js';
import { fitName } from '../../scores/name.js';
import { neighboursOf } from '../ending-view/neighbours.js';
import { entryForm } from '../ending-view/entry-form.js';
import type { Screen, ViewContext } from '../view/model.js';
import { page } from './page.js';
import { wordsForValue } from './settings-page.js';

const GLOBE_ICON = 'M12 4a8 8 0 1 0 .1 0c-5 4-5 12 0 16c5-4 5-12 0-16M4 12h16';
const PERSON_ICON = 'M12 4a4 4 0 1 0 .1 0M5 20c1-6 13-6 14 0';

function table(
  { html, say }: ViewContext,
  lines: NonNullable<Leaders['rows']>,
  caption = '',
): TemplateResult {
  return html`<table>
    ${
      caption
        ? html`<caption class="caption">
            ${caption}
          </caption>`
        : ''
    }
    <thead class="unseen">
      <tr>
        ${['rank', 'name', 'time', 'score'].map((word) => html`<th scope="col">${say(word)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${lines.map(
        ({ name, score, ticks, isOwn }, place) =>
          html`<tr aria-current=${isOwn}>
            <td>${place + 1}</td>
            <td><bdi translate=${name ? 'no' : 'yes'}>${name || say('anonymous')}</bdi></td>
            <td>${minutesAndSeconds(ticks)}</td>
            <td>${score}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

/** That of the run on show, or else of the run that Play would begin. */
function firstTopTen({ session, preferences, cartridge, comforts }: ViewContext, ranking?: Ranking): TopTen {
  if (session?.player.kind === 'person') return preferences.topTen(session.run.options, session.isAssisted);
  const options = completeOptions(cartridge.rules, ranking?.leaders.options ?? preferences.options());
  return preferences.topTen(options, comforts.gameSpeed < FULL_SPEED);
}

/** This browser's best runs, in a table for each choice of settings that the player has scored with. */
export function ownScoresPage(view: ViewContext, ranking?: Ranking): Screen {
  const { html, say, ending, preferences, cartridge, openPage } = view;
  const { freeOptions } = preferences;
  const first = firstTopTen(view, ranking);
  const all = [first, ...neighboursOf(first, preferences)];
  const differing = freeOptions.filter(({ name }) =>
    all.some(({ options }) => options[name] !== first.options[name]),
  );
  const captionOf = ({ options, isAssisted }: TopTen): string =>
    [
      ...differing.map(({ name }) => `${say(name)}: ${wordsForValue(say, options[name])}`),
      ...(all.some((each) => each.isAssisted) ? [say(isAssisted ? 'slowedRuns' : 'fullSpeed')] : []),
    ].join(' · ');
  const filled = all.filter(({ entries }) => entries.length);
  const tables = filled.map((topTen) => {
    const lines = topTen.entries.map((entry) => ({
      ...entry,
      isOwn: topTen === first && entry.at === ending?.entry,
    }));
    return table(view, lines, captionOf(topTen));
  });
  const isByTime =
    cartridge.rules.rankedScore && filled.some(({ entries }) => entries.some(({ won }) => won));
  const note = !filled.length ? say('noScores') : isByTime ? say('byTime') : '';
  const screen = page(
    view,
    'own-scores',
    say(ranking ? 'ownScores' : 'highScores'),
    html`${tables}
      <p class="news">${note}</p>`,
  );
  if (ranking) screen.buttons.push(button(view, 'everyone', GLOBE_ICON, () => openPage('highScores')));
  return screen;
}

function unsent(view: ViewContext, entry: BoardEntry): TemplateResult {
  const { html, say, ending } = view;
  const own = ending?.submission === entry ? ending : undefined;
  return html`<div class="unsent">
    <p class="caption">${say(own ? 'sayScore' : 'earlierRun', { score: entry.score })}</p>
    ${entryForm(view, entry, (typed) => own?.topTen.rename(own.entry, fitName(typed)))}
  </div>`;
}

/** The board's top ten, under the way to send a run that the player left unsent. */
export function boardPage(view: ViewContext, ranking: Ranking): Screen {
  const { html, say, openPage, preferences } = view;
  const { rows, hasFailed = false, claim } = ranking.leaders;
  const word = tableNote(rows, hasFailed);
  const held = ranking.runs.heldEntry(preferences.lastName);
  const screen = page(
    view,
    'scores',
    say('highScores'),
    html`${held ? unsent(view, held) : ''}${rows?.length ? table(view, rows) : ''}
      <p class="news" aria-live="polite">
        ${word && say(word)} ${claim ? html`${say('claim')} <code dir="ltr">${claim}</code>` : ''}
      </p>`,
  );
  screen.buttons.push(button(view, 'ownScores', PERSON_ICON, () => openPage('ownScores')));
  return screen;
}
