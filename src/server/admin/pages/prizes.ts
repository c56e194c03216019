import { html } from 'hono/html';
import type { Board } from '../../database/tables.js';
import type { Markup } from '../../http/layout.js';
import { MAX_FILE_BYTES, type Skipped } from '../../manage/codes-file.js';
import {
  addPrize,
  editPrize,
  listMisses,
  listWins,
  type Miss,
  removePrize,
  type Win,
} from '../../manage/prizes.js';
import { idOf } from '../../players.js';
import { mistake } from '../../refusal.js';
import { codesLeft } from '../../store/prizes.js';
import { counted, quoted } from '../../wording.js';
import type { Submission } from '../submission.js';
import { boardAddress, boardPage } from '../view/board.js';
import { actionButton, beside, button, Form } from '../view/form.js';
import { numberAfter, paged, ROWS_TO_READ } from '../view/paging.js';
import {
  card,
  code,
  columns,
  type Content,
  empty,
  figures,
  folded,
  link,
  note,
  paragraph,
  type Row,
  rows,
  stack,
  together,
  typed,
} from '../view/parts.js';
import { markedName, marksOf, scoreView } from '../view/runs.js';
import { number, when } from '../view/words.js';
import { addressOf, type Outcome, type Topic, type Visit } from '../visit.js';

const MOST_SKIPPED_SHOWN = 100;
/** Room for the form's other fields. */
const MAX_BYTES = MAX_FILE_BYTES + 64 * 1024;

function loadingCard(visit: Visit, board: Board): Markup {
  const form = new Form(visit, 'load-codes');
  const isFirst = board.prize_score === null;
  const again = form.wasRefused ? 'Choose it again: a browser forgets a file once it is sent. ' : '';
  return card(
    isFirst ? 'Add a prize' : 'Load more codes',
    isFirst &&
      paragraph('A player’s first run with this score or more wins the next code. No code is given twice.'),
    form.around(
      { board: board.name },
      [
        isFirst && form.input({ name: 'score', label: 'Score that wins', isNumber: true, isRequired: true }),
        form.input({
          name: 'file',
          label: 'File of codes',
          type: 'file',
          maxBytes: MAX_FILE_BYTES,
          hint: `${again}A spreadsheet saved as CSV, or a code on each line.`,
        }),
        form.lines({ name: 'pasted', label: 'Or paste the codes' }),
        form.input({
          name: 'column',
          label: 'Column',
          hint: 'Its heading or number, if the file has several. It is usually found without.',
        }),
        button({ label: 'Load the codes', look: 'main' }),
      ],
      html`enctype="multipart/form-data"`,
    ),
  );
}

function prizeCard(visit: Visit, board: Board): Markup {
  const form = new Form(visit, 'edit-prize');
  const fields = { board: board.name };
  return card(
    'The prize',
    html`<progress
      max="${board.codes_loaded}"
      value="${codesLeft(board)}"
      aria-label="Codes left"
    ></progress>`,
    paragraph(`${number(codesLeft(board))} of ${counted(board.codes_loaded, 'code')} left.`),
    form.around(fields, [
      beside(
        form.input({ name: 'score', label: 'Score that wins', value: board.prize_score, isNumber: true }),
        button({ label: 'Save', of: 'the score' }),
      ),
    ]),
    folded(
      'Remove the prize',
      stack(
        paragraph('This deletes the codes that nobody has won. Winners keep theirs.'),
        actionButton(visit, 'remove-prize', fields, { label: 'Delete the unused codes', look: 'danger' }),
      ),
    ),
  );
}

const idView = (player: string): Markup => together('id ', typed(idOf(player)));

function winRow(win: Win, now: number): Row {
  const { code: won, player, run, name, score, finished_at: at } = win;
  if (player === null || run === null) return { title: 'A player who was erased', details: [code(won)] };
  return {
    title: markedName(name ?? '', marksOf({ banned_at: win.banned_at })),
    to: addressOf('player', { who: run }),
    details: [code(won), idView(player), at !== null && when(at, now)],
    after: scoreView(score ?? 0),
  };
}

function missesCard(misses: Miss[], now: number): Content {
  const missRow = ({ id, player, name, score, finished_at: at }: Miss): Row => ({
    title: typed(name),
    to: addressOf('player', { who: id }),
    details: [idView(player), when(at, now)],
    after: scoreView(score),
  });
  return (
    misses.length > 0 &&
    card(
      'Missed out',
      paragraph(
        'They reached the score when no code was left. Once there are more, they win by reaching it again.',
      ),
      rows(misses.map(missRow), ''),
    )
  );
}

async function show(visit: Visit, board: Board): Promise<Content> {
  const found = await listWins(visit.db, board, ROWS_TO_READ, numberAfter(visit));
  const [wins, next] = paged(visit, found, ({ position }) => position);
  const hasPrize = board.prize_score !== null;
  return [
    hasPrize &&
      figures(
        ['Codes left', number(codesLeft(board))],
        ['Won', number(board.codes_given)],
        ['Missed', number(board.prizes_missed)],
      ),
    board.signed_in
      ? columns(hasPrize && prizeCard(visit, board), loadingCard(visit, board))
      : note(
          'plain',
          'Prizes need a board for signed-in players, since otherwise one person or a program could win every code.',
          link(boardAddress('settings', board.name), 'Change it in Settings'),
        ),
    missesCard(await listMisses(visit.db, board), visit.now()),
    (hasPrize || board.codes_given > 0) &&
      card(
        'Winners',
        rows(
          wins.map((win) => winRow(win, visit.now())),
          empty('gift', 'Nobody has won yet.'),
        ),
        next,
      ),
  ];
}

function linesFor(skipped: Skipped[]): string[] {
  const shown = skipped
    .slice(0, MOST_SKIPPED_SHOWN)
    .map(({ line, text, reason }) => `Line ${line}, ${quoted(text)}: ${reason}.`);
  const others = skipped.length - shown.length;
  return others ? [...shown, `And ${number(others)} more.`] : shown;
}

async function load(visit: Visit, form: Submission): Promise<Outcome> {
  const [file, pasted] = [await form.file('file'), form.text('pasted')];
  if (file && pasted.trim()) throw mistake('There is both a file and pasted text. Load one at a time.');
  if (!file && !pasted.trim()) throw mistake('Choose a file of codes, or paste them.');
  const fields = {
    score: form.text('score'),
    column: form.text('column'),
    codes: file ?? Buffer.from(pasted),
  };
  const { taken, skipped } = await addPrize(visit, form.text('board'), fields);
  const loaded = `Loaded ${counted(taken, 'code')}`;
  if (!skipped.length) return { text: `${loaded}.` };
  return {
    text: `${loaded}, and skipped ${counted(skipped.length, 'line')}.`,
    lines: linesFor(skipped),
    isWarning: !taken,
  };
}

async function edit(visit: Visit, form: Submission): Promise<Outcome> {
  const { prize_score: score } = await editPrize(visit, form.text('board'), form.text('score'));
  return { text: `From now on, a score of ${number(score ?? 0)} or more wins a code.` };
}

async function remove(visit: Visit, form: Submission): Promise<Outcome> {
  return {
    text: `Removed the prize, and ${counted(await removePrize(visit, form.text('board')), 'unused code')}.`,
  };
}

export const prizes: Topic = {
  pages: { prizes: boardPage('prizes', show) },
  actions: {
    'load-codes': { role: 'owner', run: load, maxBytes: MAX_BYTES },
    'edit-prize': { role: 'owner', run: edit },
    'remove-prize': { role: 'owner', run: remove },
  },
};
