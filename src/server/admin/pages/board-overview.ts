import { dayOf, isoTime, localTime, timeIn } from '../../calendar.js';
import type { Board } from '../../database/tables.js';
import type { Markup } from '../../http/layout.js';
import { closeBoard, editBoard } from '../../manage/boards.js';
import { findBoard, hasClosed, isStandard } from '../../store/boards.js';
import { codesLeft } from '../../store/prizes.js';
import { readStandings } from '../../store/rows.js';
import { countPlayers, latestRuns, type ListedRun, runsByDay } from '../queries.js';
import type { Submission } from '../submission.js';
import { boardPage } from '../view/board.js';
import { type DayCount, runsChart } from '../view/chart.js';
import { actionButton, button, Form } from '../view/form.js';
import { card, columns, type Content, empty, figures, linkButton, paragraph, rows } from '../view/parts.js';
import { runRow } from '../view/runs.js';
import { number } from '../view/words.js';
import { addressOf, isOwner, type Outcome, type Topic, type Visit } from '../visit.js';

const [FEWEST_DAYS, MOST_DAYS] = [14, 28];
const SHORT_LIST_ROWS = 5;

/** From the first run to today, or to the board's last day. */
function daysToChart(counts: DayCount[], { closes_at: closesAt, zone }: Board, now: number): DayCount[] {
  const last = Math.max(dayOf(Math.min(now, closesAt ?? now), zone), counts.at(-1)?.day ?? 0);
  const first = Math.max(counts[0].day, last - MOST_DAYS + 1);
  const runsOn = new Map(counts.map(({ day, runs }) => [day, runs]));
  const end = Math.min(first + FEWEST_DAYS - 1, closesAt === null ? Infinity : dayOf(closesAt - 1, zone));
  return Array.from({ length: Math.max(end, last) - first + 1 }, (_, at) => ({
    day: first + at,
    runs: runsOn.get(first + at) ?? 0,
  }));
}

function closingCard(visit: Visit, board: Board): Markup {
  const { name, zone, closes_at: closesAt } = board;
  const form = new Form(visit, 'move-closing');
  const isOver = hasClosed(board, visit.now());
  return card(
    isOver ? 'Open it again' : 'Extend or close',
    form.around({ board: name }, [
      form.input({
        ...{ name: 'closes', label: 'Closes', type: 'datetime-local' },
        value: closesAt === null ? '' : localTime(closesAt, zone),
        hint: `In ${zone} time. Leave it empty to stay open.`,
      }),
      button({ label: 'Save the closing time' }),
    ]),
    !isOver && [
      paragraph('Runs that are under way when it closes have 10 more minutes.'),
      actionButton(visit, 'close-board', { board: name }, { label: 'Close the board now', look: 'danger' }),
    ],
  );
}

async function show(visit: Visit, board: Board): Promise<Content> {
  const [{ db }, now, { name }] = [visit, visit.now(), board];
  const counts = await runsByDay(db, name);
  const today = dayOf(now, board.zone);
  const shortList = (heading: string, runs: ListedRun[], order: string, more: string): Markup =>
    card(
      heading,
      rows(
        runs.map((run) => runRow(run, now)),
        empty('podium', 'Nobody is listed.'),
      ),
      linkButton(addressOf('runs', { board: name, order }), more),
    );
  const closing = isOwner(visit) && !isStandard(board) && closingCard(visit, board);
  if (!counts.length) return columns(card('Runs a day', empty('podium', 'Nobody has played yet.')), closing);
  return [
    figures(
      ['Players', number(await countPlayers(db, name))],
      ['Runs', number(counts.reduce((sum, { runs }) => sum + runs, 0))],
      isOwner(visit) && board.prize_score !== null
        ? ['Codes left', number(codesLeft(board))]
        : ['Runs today', number(counts.find(({ day }) => day === today)?.runs ?? 0)],
    ),
    card('Runs a day', runsChart(daysToChart(counts, board, now))),
    columns(
      shortList(
        'Leaders',
        (await readStandings(db, name, 'all', SHORT_LIST_ROWS)).rows,
        'all',
        'All standings',
      ),
      shortList('Latest runs', await latestRuns(db, { board: name }, SHORT_LIST_ROWS), 'latest', 'All runs'),
      closing,
    ),
  ];
}

const undoFor = ({ name, closes_at: closesAt }: Board): Outcome['undo'] => ({
  action: 'move-closing',
  fields: { board: name, closes: closesAt === null ? '' : isoTime(closesAt) },
});

async function moveClosing(visit: Visit, form: Submission): Promise<Outcome> {
  const { closes_at: closesAt, zone } = await editBoard(visit, form.text('board'), {
    closes: form.text('closes'),
  });
  return {
    text:
      closesAt === null ? 'The board has no closing time.' : `The closing time is ${timeIn(zone, closesAt)}.`,
  };
}

async function close(visit: Visit, form: Submission): Promise<Outcome> {
  const before = await findBoard(visit.db, form.text('board'));
  const { wasClosed } = await closeBoard(visit, before.name);
  return wasClosed
    ? { text: 'The board had closed already.' }
    : { text: 'The board is closed.', undo: undoFor(before) };
}

export const boardOverview: Topic = {
  pages: { board: boardPage('board', show) },
  actions: {
    'move-closing': { role: 'owner', run: moveClosing },
    'close-board': { role: 'owner', run: close },
  },
};
