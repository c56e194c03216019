// What several pages say of a board.
import { html } from 'hono/html';
import { standardBoard } from '../../core/boards.js';
import { CLASSIC, modeOf } from '../../core/modes.js';
import { formatMoment, momentsOf } from '../../scores/board/moments.js';
import type { Period, PublicBoard } from '../../scores/protocol.js';
import { isoTime } from '../calendar.js';
import type { Games } from '../games/games.js';
import type { Markup } from '../http/layout.js';
import type { Wording } from './wording.js';

/** One table of a board, as it stands at one time. */
export interface Table {
  games: Games;
  board: PublicBoard;
  period: Period;
  now: number;
}

export function headingOf(games: Games, { title, name, game, options }: PublicBoard): string {
  if (title) return title;
  const mode = modeOf(options);
  return name === standardBoard(game, mode) ? games.titleOf(game, mode) : `${games.titleOf(game)}: ${name}`;
}

/** Whether the host's page or the server's has the game. */
export const hasPlayPage = ({ games, board }: Table): boolean => !!(board.page ?? games.scriptOf(board.game));

export const NO_SCRIPT = 'This server doesn’t have the game, so it can’t show the replay.';

/** The host's own page, or else the server's. There the board decides what is played, and the mode is for the poster. */
export function playAddress(
  { page, name, game, options }: Pick<PublicBoard, 'page' | 'name' | 'game' | 'options'>,
  root: string,
): string {
  const mode = modeOf(options);
  return page ?? `${root}play/${game}?board=${name}${mode === CLASSIC ? '' : `&mode=${mode}`}`;
}

/** In the board's zone. The page's script puts it in the reader's. */
export const timeView = ({ board, now }: Table, at: number, language: string): Markup =>
  html`<time class="moment" datetime="${isoTime(at)}">${formatMoment(at, language, now, board.zone)}</time>`;

/** When it opens, closes or begins a new day. */
export function momentViews(table: Table, { say, language }: Wording): Markup[] {
  return momentsOf(table.board, table.period, table.now).map(({ word, at }) => {
    const [before, after] = say(word).split('{time}');
    return html`<span class="${word}">${before}${timeView(table, at, language)}${after}</span> `;
  });
}
