import { html } from 'hono/html';
import type { PublicBoard } from '../../scores/protocol.js';
import type { Games } from '../games/games.js';
import { layout, type Markup } from '../http/layout.js';
import { headingOf } from './about-board.js';

/** Its own address may lack the closing slash, as `/scores` does, and a relative link would then leave that path. */
export function indexPage(games: Games, boards: PublicBoard[], root = ''): Markup {
  return layout(
    'High scores',
    html`<h1>High scores</h1>
      <nav>
        ${boards.map((board) => html`<a href="${root}boards/${board.name}">${headingOf(games, board)}</a>`)}
      </nav>`,
  );
}
