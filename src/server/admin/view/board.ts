// What a board's pages have in common.
import { html } from 'hono/html';
import { modeOf } from '../../../core/modes.js';
import { timeIn } from '../../calendar.js';
import type { Board } from '../../database/tables.js';
import { whyUnplayable } from '../../games/boards.js';
import type { Markup } from '../../http/layout.js';
import { findBoard, hasClosed, isStandard, optionsOf } from '../../store/boards.js';
import { hasRunOut } from '../../store/prizes.js';
import { counted } from '../../wording.js';
import { addressOf, isOwner, type Page, type View, type Visit } from '../visit.js';
import { badge, type Content, line, link, note, tabs, together } from './parts.js';

const TABS = { board: 'Overview', runs: 'Runs', prizes: 'Prizes', share: 'Share', settings: 'Settings' };
type Tab = keyof typeof TABS;
const MODERATORS_TABS: Tab[] = ['board', 'runs'];

export const gameOn = ({ games }: Visit, board: Board): string =>
  games.titleOf(board.game, modeOf(optionsOf(board)));

export const headingOf = (visit: Visit, board: Board): string =>
  board.title ?? (isStandard(board) ? gameOn(visit, board) : board.name);

export const boardAddress = (tab: Tab, board: string): string => addressOf(tab, { board });

export function statusOf(visit: Visit, board: Board): Markup {
  const now = visit.now();
  const { opens_at: opensAt, closes_at: closesAt, zone } = board;
  const status = (mark: Markup, text: string): Markup => line(mark, html`<small>${text}</small>`);
  if (closesAt !== null && now >= closesAt)
    return status(badge('plain', 'Closed'), `since ${timeIn(zone, closesAt)}`);
  if (whyUnplayable(visit.games, board))
    return status(
      badge('warn', 'Takes no runs'),
      visit.games.find(board.game) ? 'its game has changed' : 'its game is not loaded',
    );
  if (opensAt !== null && now < opensAt)
    return status(badge('warn', 'Not open yet'), `opens ${timeIn(zone, opensAt)}`);
  return status(
    badge('good', 'Open'),
    closesAt === null ? 'with no closing time' : `until ${timeIn(zone, closesAt)}`,
  );
}

export const NO_SECRET =
  'Nobody can play a board for signed-in players, because the server was started without ARCADE_PLAYER_SECRET. Set it to the secret with which your site signs its tokens, and start the server again.';

function warningsOf(visit: Visit, board: Board, tab: Tab): Content {
  const missed = board.prizes_missed ? `${counted(board.prizes_missed, 'run')} would have won one.` : '';
  const unplayable = !hasClosed(board, visit.now()) && whyUnplayable(visit.games, board);
  return [
    unplayable && note('warn', unplayable),
    !!board.signed_in && !visit.hasPlayerSecret && note('bad', NO_SECRET),
    hasRunOut(board) &&
      note(
        'warn',
        `The prize codes have run out. ${missed}`,
        tab !== 'prizes' && link(boardAddress('prizes', board.name), 'Load more codes'),
      ),
  ];
}

/** One tab of the board that the address names. */
export function boardPage(tab: Tab, show: (visit: Visit, board: Board) => Promise<Content> | Content): Page {
  async function framed(visit: Visit): Promise<View> {
    const board = await findBoard(visit.db, visit.query.board ?? '');
    const shown = isOwner(visit) ? (Object.keys(TABS) as Tab[]) : MODERATORS_TABS;
    return {
      section: 'boards',
      title: headingOf(visit, board),
      tab: TABS[tab],
      subtitle: statusOf(visit, board),
      body: together(
        tabs(
          'This board',
          shown.map((each) => [boardAddress(each, board.name), TABS[each], each === tab]),
        ),
        isOwner(visit) && warningsOf(visit, board, tab),
        await show(visit, board),
      ),
    };
  }
  return { role: MODERATORS_TABS.includes(tab) ? 'moderator' : 'owner', show: framed };
}
