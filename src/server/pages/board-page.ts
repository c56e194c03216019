import { html } from 'hono/html';
import { minutesAndSeconds } from '../../core/duration.js';
import { modeOf } from '../../core/modes.js';
import { dayFormat, EMPTY_WORDS, PERIOD_WORDS, phaseOf } from '../../scores/board/moments.js';
import { rowsBelow } from '../../scores/board/neighbours.js';
import { type Period, PERIODS, type Row, type ScorePage } from '../../scores/protocol.js';
import { ranksByTime } from '../../scores/table-note.js';
import { layout, type Markup } from '../http/layout.js';
import { hasPlayPage, headingOf, momentViews, playAddress, type Table, timeView } from './about-board.js';
import { wordingIn } from './wording.js';

const ENGLISH = wordingIn();

function scoreRow(row: Row, isMarked: boolean, days: Intl.DateTimeFormat): Markup {
  const { rank, name, score, ticks, at, run, pending } = row;
  return html`<tr ${isMarked && html`id="marked" aria-current="true"`}>
    <td class="rank">${rank}</td>
    <td class="name">${pending ? html`<i>${name}</i>` : html`<bdi translate="no">${name}</bdi>`}</td>
    <td class="score">${score.toLocaleString('en')}</td>
    <td>${minutesAndSeconds(ticks)}</td>
    <td class="date"><time datetime="${at}">${days.format(new Date(at))}</time></td>
    <td><a href="../watch/${run}" aria-label="Watch ${name}">Watch</a></td>
  </tr>`;
}

function scoreTable({ board }: Table, page: ScorePage): Markup {
  const days = dayFormat('en', board.zone);
  const line = (row: Row): Markup => scoreRow(row, row.run === page.around?.run, days);
  const below = rowsBelow(page);
  const marked = [...page.scores, ...below.rows].find(({ run }) => run === page.around?.run);
  return html`${marked && html`<p class="standing"><a href="#marked">Go to rank ${marked.rank}</a></p>`}
    <table>
      <thead>
        <tr>
          <th scope="col">#</th>
          <th scope="col" class="name">Name</th>
          <th scope="col">Score</th>
          <th scope="col">Time</th>
          <th scope="col" class="date">Date</th>
          <th scope="col">Replay</th>
        </tr>
      </thead>
      <tbody>
        ${page.scores.map(line)}
        ${
          below.hasGap &&
          html`<tr class="gap" aria-hidden="true">
            <td colspan="6">···</td>
          </tr>`
        }
        ${below.rows.map(line)}
      </tbody>
    </table>`;
}

/** `around` is the run that the address asks to have marked. */
export function boardPage(table: Table, page: ScorePage, around?: string): Markup {
  const { games, board, period, now } = table;
  const phase = phaseOf(board, now);
  const heading = headingOf(games, board);
  // Only the host's own page can sign a player in.
  const isPlayedElsewhere = board.signedIn && !board.page;
  const isLoaded = !!games.find(board.game);
  const isPlayable = phase === 'open' && isLoaded && hasPlayPage(table) && !isPlayedElsewhere;
  const queryFor = (each: Period): string =>
    `?period=${each}${around ? `&around=${encodeURIComponent(around)}` : ''}`;
  const tab = (each: Period): Markup =>
    html`<a href="${queryFor(each)}" aria-current="${each === period ? 'page' : 'false'}"
      >${ENGLISH.say(PERIOD_WORDS[each])}</a
    >`;
  const moments = momentViews(table, ENGLISH);
  return layout(
    `${heading}, high scores`,
    html`<h1 dir="auto">${heading}</h1>
      <p>
        Each player’s best run${board.title && ` of ${games.titleOf(board.game, modeOf(board.options))}`},
        checked by playing it again. ${period !== 'all' && html`As of ${timeView(table, now, 'en')}.`}
        ${phase !== 'closed' && isLoaded && isPlayedElsewhere && 'To play, sign in on the site that runs this board.'}
        ${phase !== 'closed' && !isLoaded && 'This server doesn’t have the game now, so the board takes no new runs.'}
      </p>
      ${moments.length > 0 && html`<p class="moments">${moments}</p>`}
      <nav>
        ${PERIODS.map(tab)}
        ${isPlayable && html`<a class="play" href="${playAddress(board, '../')}">Play</a>`}
      </nav>
      <div id="scores" data-board="${board.name}">
        ${page.scores.length ? scoreTable(table, page) : html`<p>${ENGLISH.say(EMPTY_WORDS[phase])}</p>`}
      </div>
      ${ranksByTime(page.scores) && html`<p>Wins rank by time.</p>`}
      ${page.next && html`<nav aria-label="Pages"><a rel="next" href="${queryFor(period)}&amp;cursor=${page.next}">Next page</a></nav>`}
      <script src="../pages/board.js"></script>`,
  );
}
