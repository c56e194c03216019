import { html } from 'hono/html';
import type { Phase } from '../../../scores/protocol.js';
import type { Board } from '../../database/tables.js';
import type { Markup } from '../../http/layout.js';
import { hasClosed, isStandard, listBoards, phaseAt } from '../../store/boards.js';
import { codesLeft, hasRunOut } from '../../store/prizes.js';
import { counted } from '../../wording.js';
import { runsByBoard } from '../queries.js';
import { boardAddress, gameOn, headingOf, NO_SECRET, statusOf } from '../view/board.js';
import {
  badge,
  card,
  dotted,
  empty,
  line,
  linkButton,
  note,
  paragraph,
  rows,
  together,
  typed,
} from '../view/parts.js';
import { isOwner, type Topic, type View, type Visit } from '../visit.js';

const PHASES_IN_ORDER: Phase[] = ['open', 'upcoming', 'closed'];

function tile(visit: Visit, board: Board, runs: number): Markup {
  const showsPrize = isOwner(visit) && board.prize_score !== null;
  const stock = showsPrize && !hasRunOut(board) && `${counted(codesLeft(board), 'code')} left`;
  return html`<li>
    <a class="card tile" href="${boardAddress('board', board.name)}">
      <strong>${typed(headingOf(visit, board))}</strong>
      <small>${dotted([gameOn(visit, board), counted(runs, 'run'), stock])}</small>
      ${statusOf(visit, board)}
      ${showsPrize && hasRunOut(board) && line(badge('warn', 'The codes have run out'))}
    </a>
  </li>`;
}

async function show(visit: Visit): Promise<View> {
  const [boards, runs] = [await listBoards(visit.db), await runsByBoard(visit.db)];
  const runsOn = ({ name }: Board): number => runs.get(name) ?? 0;
  const contests = boards.filter((board) => !isStandard(board));
  const placeOf = (board: Board): number => PHASES_IN_ORDER.indexOf(phaseAt(board, visit.now()));
  contests.sort((a, b) => placeOf(a) - placeOf(b));
  const lacksSecret =
    !visit.hasPlayerSecret && boards.some((board) => board.signed_in && !hasClosed(board, visit.now()));
  const advice = isOwner(visit) ? ' Make a board with its own times, rules and prizes.' : '';
  return {
    section: 'boards',
    title: 'Boards',
    button: isOwner(visit) && linkButton('new-board', 'New board', 'main', 'plus'),
    body: together(
      isOwner(visit) && lacksSecret && note('bad', NO_SECRET),
      contests.length
        ? html`<ul class="tiles">
            ${contests.map((board) => tile(visit, board, runsOn(board)))}
          </ul>`
        : html`<div class="card">${empty('trophy', `There is no contest yet.${advice}`)}</div>`,
      card(
        'The games’ own boards',
        paragraph('These are always open. A game uses its own when its page names no other.'),
        rows(
          boards.filter(isStandard).map((board) => ({
            title: typed(headingOf(visit, board)),
            to: boardAddress('board', board.name),
            after: html`<small
              >${dotted([counted(runsOn(board), 'run'), !visit.games.find(board.game) && 'game not loaded'])}</small
            >`,
          })),
          null,
        ),
      ),
    ),
  };
}

export const boardList: Topic = { pages: { '': { role: 'moderator', show } } };
