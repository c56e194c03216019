// Links are relative, so that the server works under any path of a proxy. Hono escapes a value but doesn't quote it.
import { Hono } from 'hono';
import { html, raw } from 'hono/html';
import { minutesAndSeconds } from '../../core/duration.js';
import { CLASSIC, modeOf } from '../../core/modes.js';
import { type Period, PERIODS, type PublicRun, type Row, type ScorePage } from '../../scores/protocol.js';
import { ranksByTime } from '../../scores/table-note.js';
import { isoTime } from '../calendar.js';
import type { Board } from '../database/tables.js';
import { readRun, readScores } from '../read-scores.js';
import type { Services } from '../services.js';
import { findBoard, isStandard, listBoards, optionsOf } from '../store/boards.js';
import { titleOf } from '../titles.js';
import { badRequest } from './errors.js';
import { layout, type Markup } from './layout.js';
import { pageQuery } from './schemas.js';

const PAGE_ROWS = 50;
const PERIOD_NAMES: Record<Period, string> = { all: 'All time', day: 'Today', week: 'This week' };

const utc = (ms: number): string => `${isoTime(ms).slice(0, 16).replace('T', ' ')} UTC`;
const modeOn = (board: Board): string => modeOf(optionsOf(board));
const headingOf = (board: Board): string =>
  isStandard(board) ? titleOf(board.game, modeOn(board)) : `${titleOf(board.game)}: ${board.name}`;

/** The board decides what is played. The mode is there for the poster. */
function playAddress(board: Board): string {
  const mode = modeOn(board);
  return `../play/${board.game}?board=${board.name}${mode === CLASSIC ? '' : `&mode=${mode}`}`;
}

function timesOf({ opens_at: opensAt, closes_at: closesAt }: Board, now: number): string {
  if (opensAt !== null && now < opensAt) return `Opens ${utc(opensAt)}.`;
  return closesAt === null ? '' : `${now < closesAt ? 'Closes' : 'Closed'} ${utc(closesAt)}.`;
}

function scoreRow({ rank, name, score, ticks, at, run }: Row): Markup {
  return html`<tr>
    <td>${rank}</td>
    <td class="name"><bdi translate="no">${name}</bdi></td>
    <td class="score">${score.toLocaleString('en')}</td>
    <td>${minutesAndSeconds(ticks)}</td>
    <td class="date"><time datetime="${at}">${at.slice(0, 10)}</time></td>
    <td><a href="../watch/${run}" aria-label="Watch ${name}">Watch</a></td>
  </tr>`;
}

function boardPage(board: Board, period: Period, { scores, next }: ScorePage, now: number): Markup {
  const table = html`<table>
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
      ${scores.map(scoreRow)}
    </tbody>
  </table>`;
  const tab = (each: Period): Markup =>
    html`<a href="?period=${each}" aria-current="${each === period ? 'page' : 'false'}"
      >${PERIOD_NAMES[each]}</a
    >`;
  return layout(
    `${headingOf(board)}, high scores`,
    html`<h1>${headingOf(board)}</h1>
      <p>
        Each player’s best run, checked by playing it again. ${timesOf(board, now)}
        ${period !== 'all' && `As of ${utc(now)}.`}
      </p>
      <nav>${PERIODS.map(tab)} <a class="play" href="${playAddress(board)}">Play</a></nav>
      ${scores.length ? table : html`<p>No scores yet. Yours could be the first.</p>`}
      ${ranksByTime(scores) && html`<p>Wins rank by time.</p>`}
      ${next && html`<nav aria-label="Pages"><a rel="next" href="?period=${period}&amp;cursor=${next}">Next page</a></nav>`}`,
  );
}

function watchPage(run: PublicRun, mode: string, challenges: boolean): Markup {
  const { board, game, name, score, ticks, replay } = run;
  const title = titleOf(game, mode);
  const [use, other] = challenges
    ? ['challenge', html`<a href="?">Watch this run</a>`]
    : ['replay', html`<a href="?challenge">Challenge this run</a>`];
  // The tag and the mode are ours, and a verified replay holds nothing that needs escaping.
  const player = raw(
    `<script src="../arcade.js"></script><${game} ${use}="${replay}" mode="${mode}"></${game}>`,
  );
  return layout(
    `${name} in ${title}`,
    html`<h1><bdi translate="no">${name}</bdi></h1>
      <p>${score.toLocaleString('en')} in ${minutesAndSeconds(ticks)}, playing ${title}.</p>
      ${replay ? player : html`<p>The replay stays hidden while others can still play its seed.</p>`}
      <nav><a href="../boards/${board}">High scores</a>${replay && other}</nav>`,
  );
}

/** Its own address may lack the closing slash, as `/scores` does, and a relative link would then leave that path. */
function indexPage(boards: Board[], root = ''): Markup {
  return layout(
    'High scores',
    html`<h1>High scores</h1>
      <nav>
        ${boards.map((board) => html`<a href="${root}boards/${board.name}">${headingOf(board)}</a>`)}
      </nav>`,
  );
}

/** Pages for people, readable without script. */
export function pageRoutes(services: Services, publicUrl?: string): Hono {
  const { db, now } = services;
  return new Hono()
    .get('/', async (c) => c.html(indexPage((await listBoards(db)).filter(isStandard), publicUrl)))
    .get('/boards/:board', async (c) => {
      const query = pageQuery.safeParse({ limit: PAGE_ROWS, ...c.req.query() });
      if (!query.success) throw badRequest(query.error);
      const board = await findBoard(db, c.req.param('board'));
      return c.html(
        boardPage(board, query.data.period, await readScores(services, board, query.data), now()),
      );
    })
    .get('/watch/:id', async (c) => {
      const run = await readRun(services, c.req.param('id'));
      return c.html(watchPage(run, modeOn(await findBoard(db, run.board)), 'challenge' in c.req.query()));
    });
}
