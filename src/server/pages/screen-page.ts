// The page's script fetches it again and again, and takes over each `data-region` that has changed.
import { html, raw } from 'hono/html';
import { minutesAndSeconds } from '../../core/duration.js';
import { modeOf } from '../../core/modes.js';
import { times } from '../../core/times.js';
import { EMPTY_WORDS, PERIOD_WORDS, phaseOf } from '../../scores/board/moments.js';
import type { PublicBoard, Row } from '../../scores/protocol.js';
import { ranksByTime } from '../../scores/table-note.js';
import { directionOf } from '../../strings/direction.js';
import { headOf, type Markup } from '../http/layout.js';
import { hasPlayPage, headingOf, momentViews, playAddress, type Table } from './about-board.js';
import { qrCode } from './qr-code.js';
import { SCREEN_STYLE } from './screen-style.js';
import type { Wording } from './wording.js';

export const SCREEN_ROWS = 10;
/** A title of more characters than this is set smaller, on two lines. */
const SHORT_TITLE = 26;

function header(table: Table, wording: Wording): Markup {
  const { board, period, now } = table;
  const { say } = wording;
  const phase = phaseOf(board, now);
  const heading = headingOf(table.games, board);
  return html`<h1 class="${[...heading].length > SHORT_TITLE ? 'long' : ''}"><bdi>${heading}</bdi></h1>
    <p>
      ${phase === 'open' && table.games.find(board.game) && html`<b class="lamp live">${say('live')}</b>`}
      <b class="lamp reconnecting">${say('reconnecting')}</b>
      ${phase === 'closed' && period === 'all' && html`<b class="final">${say('finalScores')}</b>`}
      ${period !== 'all' && html`<b>${say(PERIOD_WORDS[period])}</b>`} ${momentViews(table, wording)}
    </p>`;
}

function standings(table: Table, rows: Row[], wording: Wording): Markup {
  const { say, language } = wording;
  const phase = phaseOf(table.board, table.now);
  if (!rows.length)
    return html`<div class="empty">
      <p>${say(EMPTY_WORDS[phase])}</p>
      ${phase === 'upcoming' && html`<p class="when">${momentViews(table, wording)[0]}</p>`}
    </div>`;
  const showsTime = ranksByTime(rows);
  const line = ({ rank, name, score, ticks, run, pending }: Row): Markup =>
    html`<li data-run="${run}" data-name="${name}">
      <span class="rank">${rank}</span>
      <span class="name"
        >${pending ? html`<i>${say('newPlayer')}</i>` : html`<bdi translate="no">${name}</bdi>`}</span
      >
      ${showsTime && html`<span class="time">${minutesAndSeconds(ticks)}</span>`}
      <span class="score">${figure(score, language)}</span>
    </li>`;
  const vacancy = (at: number): Markup =>
    html`<li class="vacant" aria-hidden="true">
      <span class="rank" data-rank="${rows.length + at + 1}"></span>
    </li>`;
  return html`<ol>
    ${rows.map(line)}${times(SCREEN_ROWS - rows.length, vacancy)}
  </ol>`;
}

const figure = (value: number, language: string): string =>
  value.toLocaleString(language, { numberingSystem: 'latn' });

/** The game's own poster, as a picture. A tag and a mode hold nothing that needs escaping. */
const poster = ({ game, options }: PublicBoard): Markup =>
  raw(`<${game} mode="${modeOf(options)}" storage="off" inert></${game}>`);

/** Where there is nothing to play, or nothing to play for, the code leads to the whole table. */
function invitation(table: Table, root: string, { say, language }: Wording): Markup {
  const { games, board, now } = table;
  const isClosed = phaseOf(board, now) === 'closed' || !games.find(board.game) || !hasPlayPage(table);
  const call = say(isClosed ? 'scanForResults' : 'scanToPlay');
  const ownPage = language === 'en' || board.page ? '' : `&lang=${language}`;
  const address = isClosed ? `${root}boards/${board.name}` : playAddress(board, root) + ownPage;
  const terms = Object.entries({ prizeFrom: board.prizeScore, triesADay: board.tries }).map(
    ([word, value]) =>
      !isClosed &&
      typeof value === 'number' &&
      html`<div>
        <dt>${say(word)}</dt>
        <dd>${figure(value, language)}</dd>
      </div>`,
  );
  return html`<a href="${address}">${qrCode(new URL(address).href, call)}</a>
    <h2>${call}</h2>
    ${terms.some(Boolean) && html`<dl>${terms}</dl>`}`;
}

/** A board for a shop's screen. `root` is the server's absolute address, which the QR code needs. */
export function screenPage(table: Table, rows: Row[], root: string, wording: Wording): Markup {
  const { games, board } = table;
  const script = games.scriptOf(board.game);
  return html`<!doctype html>
    <html lang="${wording.language}" dir="${directionOf(wording.language)}">
      <head>
        ${headOf(headingOf(games, board), SCREEN_STYLE)}
        <noscript><meta http-equiv="refresh" content="30" /></noscript>
        <script src="../pages/screen.js" defer></script>
        ${script && html`<script src="../${script}" defer></script>`}
      </head>
      <body>
        <header data-region="header">${header(table, wording)}</header>
        <main data-region="standings">${standings(table, rows, wording)}</main>
        <aside>
          <div class="poster" data-region="poster">${script && poster(board)}</div>
          <div class="invitation" data-region="invitation">${invitation(table, root, wording)}</div>
        </aside>
      </body>
    </html>`;
}
