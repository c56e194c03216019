// Links are relative, so that the server works under any path of a proxy. Hono escapes a value but doesn't quote it.
import { Hono } from 'hono';
import { boardPage } from '../pages/board-page.js';
import { indexPage } from '../pages/index-page.js';
import { SCREEN_ROWS, screenPage } from '../pages/screen-page.js';
import { watchPage } from '../pages/watch-page.js';
import { wordingIn } from '../pages/wording.js';
import { readRun, readScores } from '../read-scores.js';
import type { Services } from '../services.js';
import { findBoard, isStandard, listBoards, publicBoard } from '../store/boards.js';
import { badRequest } from './errors.js';
import { rootOf } from './play.js';
import { pageQuery } from './schemas.js';
import type { AppSettings } from './settings.js';

const PAGE_ROWS = 50;

/** Pages for people, readable without script. */
export function pageRoutes(services: Services, settings: AppSettings): Hono {
  const { db, games, now } = services;
  return new Hono()
    .get('/', async (c) => {
      const boards = (await listBoards(db)).filter(isStandard).map((board) => publicBoard(board, now()));
      return c.html(indexPage(games, boards, settings.publicUrl));
    })
    .get('/boards/:board', async (c) => {
      const query = pageQuery.safeParse({ limit: PAGE_ROWS, ...c.req.query() });
      if (!query.success) throw badRequest(query.error);
      const { period, around } = query.data;
      const board = await findBoard(db, c.req.param('board'));
      const table = { games, board: publicBoard(board, now()), period, now: now() };
      if (!('screen' in c.req.query()))
        return c.html(boardPage(table, await readScores(services, board, query.data), around));
      const { scores } = await readScores(services, board, { period, limit: SCREEN_ROWS });
      return c.html(screenPage(table, scores, rootOf(c, settings), wordingIn(c.req.query('lang'))));
    })
    .get('/watch/:id', async (c) => {
      const run = await readRun(services, c.req.param('id'));
      const board = publicBoard(await findBoard(db, run.board), now());
      return c.html(watchPage(games, run, board, 'challenge' in c.req.query()));
    });
}
