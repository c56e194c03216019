import type { TemplateResult } from 'lit';
import type { BoardEntry, Ranking } from '../../contract/ranking.js';
import { minutesAndSeconds } from '../../core/duration.js';
import { completeOptions } from '../../core/run.js';
import type { Top } from '../../scores/leaders.js';
import { tableNote } from '../../scores/table-note.js';
import { FULL_SPEED } from '../comforts.js';
import { prizeView } from '../prize.js';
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

type Line = Pick<NonNullable<Top['rows']>[number], 'name' | 'score' | 'ticks' | 'isOwn' | 'pending'>;

function table({ html, say }: ViewContext, lines: Line[], caption = ''): TemplateResult {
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
        ({ name, score, ticks, isOwn, pending }, place) =>
          html`<tr aria-current=${isOwn}>
            <td>${place + 1}</td>
            <td>
              ${pending ? html`<i>${say('newPlayer')}</i>` : html`<bdi translate=${name ? 'no' : 'yes'}>${name || say('anonymous')}</bdi>`}
            </td>
            <td>${minutesAndSeconds(ticks)}</td>
            <td>${score}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

/** That of the run on show, or else of the run that Play would begin. */
function firstTopTen({ session, preferences, cartridge, comforts }: ViewContext, top?: Top): TopTen {
  if (session?.player.kind === 'person') return preferences.topTen(session.run.options, session.isAssisted);
  const options = completeOptions(cartridge.rules, top?.board?.options ?? preferences.options());
  return preferences.topTen(options, comforts.gameSpeed < FULL_SPEED);
}

/** This browser's best runs, in a table for each choice of settings that the player has scored with. */
export function ownScoresPage(view: ViewContext, top?: Top): Screen {
  const { html, say, ending, preferences, cartridge, openPage } = view;
  const { freeOptions } = preferences;
  const first = firstTopTen(view, top);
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
      name: preferences.keepsNames ? entry.name : '',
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
    say(top ? 'ownScores' : 'highScores'),
    html`${tables}
      <p class="news">${note}</p>`,
  );
  if (top) screen.buttons.push(button(view, 'everyone', GLOBE_ICON, () => openPage('highScores')));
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
export function boardPage(
  view: ViewContext,
  ranking: Ranking,
  { rows, hasFailed, claim, board }: Top,
): Screen {
  const { html, say, openPage, preferences } = view;
  const title = board?.title;
  const word = tableNote(rows, hasFailed);
  const held = ranking.runs?.heldEntry(preferences.lastName);
  const { prize } = ranking.watcher?.holdings ?? {};
  const screen = page(
    view,
    'scores',
    say('highScores'),
    html`${title ? html`<p class="board-title" part="board-title" dir="auto">${title}</p>` : ''}
      ${prize ? prizeView(view, prize) : ''}${held ? unsent(view, held) : ''}${rows?.length ? table(view, rows) : ''}
      <p class="news" aria-live="polite">
        ${word && say(word)} ${claim ? html`${say('claim')} <code dir="ltr">${claim}</code>` : ''}
      </p>`,
  );
  screen.buttons.push(button(view, 'ownScores', PERSON_ICON, () => openPage('ownScores')));
  return screen;
}
