import { html, raw } from 'hono/html';
import { minutesAndSeconds } from '../../../core/duration.js';
import { modeOf } from '../../../core/modes.js';
import type { Board, FinishedRun, Verdict } from '../../database/tables.js';
import type { Markup } from '../../http/layout.js';
import { findFinishedRun, hideRun } from '../../manage/runs.js';
import { NO_SCRIPT } from '../../pages/about-board.js';
import { findBoard, optionsOf } from '../../store/boards.js';
import { verdictOn } from '../../store/names.js';
import { recordOf } from '../../store/players.js';
import { standingOf } from '../../store/standings.js';
import { counted } from '../../wording.js';
import type { Submission } from '../submission.js';
import { boardAddress, headingOf } from '../view/board.js';
import { actionButton } from '../view/form.js';
import {
  card,
  code,
  columns,
  facts,
  figures,
  line,
  link,
  linkButton,
  note,
  paragraph,
  together,
  typed,
} from '../view/parts.js';
import { marksOf } from '../view/runs.js';
import { number, when } from '../view/words.js';
import { addressOf, isOwner, type Outcome, type Topic, type View, type Visit } from '../visit.js';
import { takeBackButton, verdictButtons } from './names.js';
import { banButton } from './player.js';

/** A game that has a script has a tag that needs no escaping. */
function replayOf({ games }: Visit, { replay }: FinishedRun, board: Board): Markup {
  const script = games.scriptOf(board.game);
  if (!script) return note('plain', NO_SCRIPT);
  const attributes = html`replay="${replay}" mode="${modeOf(optionsOf(board))}" storage="off"`;
  return together(
    raw(`<script src="../${script}"></script><${board.game} `),
    attributes,
    raw(`></${board.game}>`),
  );
}

function hidingButtons(visit: Visit, { id, status }: FinishedRun): Markup[] {
  const undo = status === 'hidden' ? 1 : undefined;
  const verb = undo ? 'Show' : 'Hide';
  return [
    actionButton(visit, 'hide-run', { run: id, undo }, { label: `${verb} this run` }),
    actionButton(visit, 'hide-run', { run: id, undo, all: 1 }, { label: `${verb} all their runs here` }),
  ];
}

function nameCard(visit: Visit, { id, name }: FinishedRun, verdict: Verdict): Markup {
  const isWaiting = verdict === 'waiting';
  return card(
    'The name',
    paragraph(isWaiting ? 'It is waiting for approval.' : `It was ${verdict}.`),
    line((isWaiting ? verdictButtons : takeBackButton)(visit, { name, run: id })),
  );
}

async function show(visit: Visit): Promise<View> {
  const { db } = visit;
  const run = await findFinishedRun(db, visit.query.run ?? '');
  const { id, name, status } = run;
  const board = await findBoard(db, run.board);
  const [record, verdict] = [await recordOf(db, run.board, run.player), await verdictOn(db, name)];
  const standing = await standingOf(db, run.board, run.player);
  return {
    section: 'boards',
    title: record.given_name ?? name,
    tab: 'Run',
    subtitle: line(
      link(boardAddress('board', board.name), typed(headingOf(visit, board))),
      marksOf({ ...record, status, verdict }),
    ),
    plays: true,
    body: together(
      figures(
        ['Score', number(run.score)],
        ['Time', minutesAndSeconds(run.ticks)],
        [
          standing && standing.run !== id ? 'Their best rank' : 'Rank',
          standing ? number(standing.rank) : 'None',
        ],
      ),
      replayOf(visit, run, board),
      columns(
        card(
          'This run',
          facts(
            ['Sent as', typed(name)],
            ['Finished', when(run.finished_at, visit.now())],
            isOwner(visit) && ['Claim code', code(run.claim)],
            isOwner(visit) && ['Prize', record.prize_run === id && code(record.prize ?? '')],
            isOwner(visit) && ['Prize', !!run.missed_prize && 'Missed: no code was left'],
          ),
          linkButton(addressOf('player', { who: id }), 'Go to the player'),
        ),
        verdict && nameCard(visit, run, verdict),
        card(
          'Hide or ban',
          paragraph(
            'A hidden run leaves the board, and the player’s next best takes its place. A ban takes them off every board, and refuses their later runs.',
          ),
          line(hidingButtons(visit, run), banButton(visit, id, record.banned_at !== null)),
        ),
      ),
    ),
  };
}

async function hide(visit: Visit, form: Submission): Promise<Outcome> {
  const [undo, wholePlayer] = [form.has('undo'), form.has('all')];
  const { run, changed, standing } = await hideRun(visit, form.text('run'), { undo, wholePlayer });
  const place = standing
    ? `The player ${undo ? 'stands' : 'still stands'} at rank ${number(standing.rank)}, with ${number(standing.score)}.`
    : 'The player is not on the board now.';
  return {
    text: `${undo ? 'Restored' : 'Hid'} ${counted(changed, 'run')}. ${place}`,
    undo: {
      action: 'hide-run',
      fields: { run: run.id, undo: undo ? undefined : 1, all: wholePlayer ? 1 : undefined },
    },
  };
}

export const run: Topic = {
  pages: { run: { role: 'moderator', show } },
  actions: { 'hide-run': { role: 'moderator', run: hide } },
};
