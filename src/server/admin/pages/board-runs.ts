import { Readable } from 'node:stream';
import { html } from 'hono/html';
import { PERIODS } from '../../../scores/protocol.js';
import { dateOf, dayOf } from '../../calendar.js';
import type { Board, FinishedRun } from '../../database/tables.js';
import type { Markup } from '../../http/layout.js';
import { exportScores, spanFrom } from '../../manage/export.js';
import { findFinishedRun } from '../../manage/runs.js';
import { findBoard } from '../../store/boards.js';
import { readStandings } from '../../store/rows.js';
import { latestRuns, type ListedRun } from '../queries.js';
import type { Submission } from '../submission.js';
import { boardPage } from '../view/board.js';
import { beside, button, Form, pairs } from '../view/form.js';
import { paged, ROWS_TO_READ } from '../view/paging.js';
import { card, type Content, empty, paragraph, rows, tabs } from '../view/parts.js';
import { runRow } from '../view/runs.js';
import { addressOf, type Download, isOwner, type Topic, type Visit } from '../visit.js';

const PERIOD_NAMES = { all: 'All time', week: 'A week', day: 'A day' };
const ORDERS = { ...PERIOD_NAMES, latest: 'Latest' };
type Order = keyof typeof ORDERS;

async function readRuns(visit: Visit, board: Board, order: Order, after?: FinishedRun): Promise<ListedRun[]> {
  if (order === 'latest') return latestRuns(visit.db, { board: board.name }, ROWS_TO_READ, after);
  const { key } = spanFrom(board, { period: order, date: visit.query.date || undefined }, visit.now());
  return (await readStandings(visit.db, board.name, key, ROWS_TO_READ, after)).rows;
}

function datePicker(visit: Visit, { name, zone }: Board, order: Order): Markup {
  const field = new Form(visit, 'show').input({
    ...{ name: 'date', type: 'date', label: order === 'day' ? 'Day' : 'The week of' },
    value: visit.query.date || dateOf(dayOf(visit.now(), zone)),
  });
  return html`<form action="runs">
    <input type="hidden" name="board" value="${name}" /><input type="hidden" name="order" value="${order}" />
    ${beside(field, button({ label: 'Show' }))}
  </form>`;
}

function exportCard(visit: Visit, { name }: Board): Markup {
  const form = new Form(visit, 'export-scores');
  return card(
    'Export',
    paragraph('The file has each player’s name, id, claim code and prize.'),
    form.around({ board: name }, [
      pairs(
        form.select({ name: 'rows', label: 'Rows' }, [
          ['bests', 'Each player’s best run'],
          ['all', 'Every run'],
        ]),
        form.select({ name: 'format', label: 'Format' }, [
          ['csv', 'CSV, for a spreadsheet'],
          ['json', 'JSON'],
        ]),
        form.select({ name: 'period', label: 'Period' }, [
          ['all', 'All time'],
          ['week', 'One week'],
          ['day', 'One day'],
        ]),
        form.input({
          name: 'date',
          label: 'Date',
          type: 'date',
          hint: 'For one week or day. Today if empty.',
        }),
      ),
      button({ label: 'Download', look: 'main', icon: 'download' }),
    ]),
  );
}

async function show(visit: Visit, board: Board): Promise<Content> {
  const { db, query } = visit;
  const orders = Object.keys(ORDERS) as Order[];
  const order = orders.find((each) => each === query.order) ?? 'all';
  const after = query.after ? await findFinishedRun(db, query.after) : undefined;
  const [runs, next] = paged(visit, await readRuns(visit, board, order, after), ({ id }) => id);
  return [
    card(
      order === 'latest' ? 'Every run, the latest first' : 'Each player’s best run',
      tabs(
        'Which runs',
        orders.map((each) => [
          addressOf('runs', { board: board.name, order: each }),
          ORDERS[each],
          each === order,
        ]),
      ),
      (order === 'week' || order === 'day') && datePicker(visit, board, order),
      rows(
        runs.map((run) => runRow(run, visit.now())),
        empty('podium', 'There are no runs here.'),
      ),
      next,
    ),
    isOwner(visit) && exportCard(visit, board),
  ];
}

async function download(visit: Visit, form: Submission): Promise<Download> {
  const { name } = await findBoard(visit.db, form.text('board'));
  const format = form.text('format') === 'json' ? 'json' : 'csv';
  const all = form.text('rows') === 'all';
  const period = PERIODS.find((each) => each === form.text('period'));
  const file = await exportScores(visit, name, { format, all, period, date: form.text('date') || undefined });
  return {
    fileName: `${name}${all ? '-runs' : ''}.${format}`,
    type: format === 'json' ? 'application/json' : 'text/csv',
    content: Readable.toWeb(file) as ReadableStream<Uint8Array>,
  };
}

export const boardRuns: Topic = {
  pages: { runs: boardPage('runs', show) },
  actions: { 'export-scores': { role: 'owner', run: download } },
};
