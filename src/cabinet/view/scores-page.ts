import type { TemplateResult } from 'lit';
import { minutesAndSeconds } from '../../core/duration.js';
import type { Leaders } from '../../contract/ranking.js';
import { button, ICONS } from './buttons.js';
import type { Screen, ViewContext } from './model.js';
import { page } from './page.js';

function table({ html, say }: ViewContext, lines: Leaders['rows'], note: string): TemplateResult {
  const rows = html`<table>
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
            <td><bdi>${name || say('anonymous')}</bdi></td>
            <td>${minutesAndSeconds(ticks)}</td>
            <td>${score}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;
  return html`${lines.length ? rows : ''}
    <p class="news" aria-live="polite">${note}</p>`;
}

/** This browser's top ten. */
export function ownScoresPage(view: ViewContext): Screen {
  const { say, topTen, ending, session, openPage } = view;
  const lines = topTen.entries.map((entry) => ({ ...entry, isOwn: entry.at === ending?.entry }));
  const screen = page(
    view,
    'scores',
    say('highScores'),
    table(view, lines, lines.length ? '' : say('noScores')),
  );
  if (session.stakes.ranking)
    screen.buttons.push(button(view, 'everyone', ICONS.globe, () => openPage('scores')));
  return screen;
}

/** The board's, with a server. */
export function scoresPage(view: ViewContext): Screen {
  const { say, session, openPage } = view;
  const leaders = session.stakes.ranking?.leaders;
  if (!leaders) return ownScoresPage(view);
  const screen = page(view, 'scores', say('highScores'), table(view, leaders.rows, leaders.note));
  screen.buttons.push(button(view, 'ownScores', ICONS.person, () => openPage('ownScores')));
  return screen;
}
