import { createRoute, OpenAPIHono, type RouteConfig, z } from '@hono/zod-openapi';
import { finishRun } from '../finish-run.js';
import { openRun } from '../open-run.js';
import { playerStatus } from '../player-status.js';
import { readRun, readScores } from '../read-scores.js';
import { REFUSALS, type RefusalCode } from '../refusal.js';
import type { Services } from '../services.js';
import { findBoard, publicBoard } from '../store/boards.js';
import { badRequest } from './errors.js';
import * as schemas from './schemas.js';

interface Json<Schema> {
  description: string;
  content: { 'application/json': { schema: Schema } };
}

const json = <Schema>(schema: Schema, description: string): Json<Schema> => ({
  description,
  content: { 'application/json': { schema } },
});

/** One response for each status, which lists its codes. */
function refusals(own: RegExp): RouteConfig['responses'] {
  const codes = (Object.keys(REFUSALS) as RefusalCode[]).filter(
    (code) => own.test(code) || /^(rate-limited|database)/.test(code),
  );
  const withStatus = (status: number): string => codes.filter((code) => REFUSALS[code] === status).join(', ');
  return Object.fromEntries(
    codes.map((code) => [REFUSALS[code], json(schemas.failure, withStatus(REFUSALS[code]))]),
  );
}

const byId = z.object({ id: z.string() });
const byBoard = z.object({ board: z.string() });

const routes = {
  open: createRoute({
    method: 'post',
    path: '/v1/runs',
    summary: 'Open a run. The server picks its seed.',
    request: { body: { ...json(schemas.runRequest, 'Who plays, and where.'), required: true } },
    responses: {
      ...refusals(/^(bad|body|sign-in|banned|no-tries|unknown-board|board|rules-version|game-not|busy)/),
      201: json(schemas.ticket, 'What to play.'),
    },
  }),
  finish: createRoute({
    method: 'put',
    path: '/v1/runs/{id}',
    summary: 'Verify a run and store it. The same request again gives the same score and no second row.',
    request: { params: byId, body: { ...json(schemas.submission, 'The run.'), required: true } },
    responses: {
      ...refusals(
        /^(bad|body|wrong|banned|unknown-run|board-closed|seed|rules|already|replay|too|name|busy|verify|game-unavailable)/,
      ),
      200: json(schemas.receipt, 'It is stored.'),
    },
  }),
  run: createRoute({
    method: 'get',
    path: '/v1/runs/{id}',
    summary: 'A finished run, to watch or challenge.',
    request: { params: byId },
    responses: { ...refusals(/^unknown-run/), 200: json(schemas.run, 'The run.') },
  }),
  board: createRoute({
    method: 'get',
    path: '/v1/boards/{board}',
    summary: 'A board’s game, options and times.',
    request: { params: byBoard },
    responses: { ...refusals(/^unknown-board/), 200: json(schemas.board, 'The board.') },
  }),
  player: createRoute({
    method: 'post',
    path: '/v1/boards/{board}/player',
    summary: 'Whether a player could open a run now, and what they hold. It changes nothing.',
    request: { params: byBoard, body: { ...json(schemas.identity, 'Who is asking.'), required: true } },
    responses: {
      ...refusals(/^(bad|body|unknown-board|busy)/),
      200: json(schemas.playerStatus, 'Their standing, also where a run would be refused.'),
    },
  }),
  scores: createRoute({
    method: 'get',
    path: '/v1/boards/{board}/scores',
    summary:
      'Each player’s best run, in order. Days and weeks lie in the board’s zone, and weeks begin on Monday.',
    request: { params: byBoard, query: schemas.pageQuery },
    responses: {
      ...refusals(/^(bad|unknown-board)/),
      200: json(schemas.scorePage, 'One page, with an ETag.'),
      304: { description: 'The page matches If-None-Match.' },
    },
  }),
  health: createRoute({
    method: 'get',
    path: '/healthz',
    summary: 'Whether the server can store a run.',
    responses: {
      200: json(z.object({ ok: z.boolean() }), 'It can.'),
      503: json(schemas.failure, 'database-unavailable'),
    },
  }),
};

const OPENAPI_HEAD = {
  openapi: '3.1.0',
  info: { title: 'arcade-elements score server', version: '1', license: { name: 'MIT', identifier: 'MIT' } },
};

export function apiRoutes(services: Services, publicUrl?: string): OpenAPIHono {
  const servers = publicUrl ? [{ url: publicUrl.slice(0, -1) }] : undefined;
  const { db, health, now } = services;
  return new OpenAPIHono({
    defaultHook(result) {
      if (!result.success) throw badRequest(result.error);
    },
  })
    .openapi(routes.open, async (c) => c.json(await openRun(services, c.req.valid('json')), 201))
    .openapi(routes.finish, async (c) => {
      const caller = { address: c.get('address'), signal: c.req.raw.signal };
      return c.json(await finishRun(services, c.req.param('id'), c.req.valid('json'), caller), 200);
    })
    .openapi(routes.run, async (c) => c.json(await readRun(services, c.req.param('id')), 200))
    .openapi(routes.board, async (c) =>
      c.json(publicBoard(await findBoard(db, c.req.param('board')), now()), 200),
    )
    .openapi(routes.player, async (c) => {
      const board = await findBoard(db, c.req.param('board'));
      return c.json(await playerStatus(services, board, c.req.valid('json')), 200);
    })
    .openapi(routes.scores, async (c) => {
      const board = await findBoard(db, c.req.param('board'));
      return c.json(await readScores(services, board, c.req.valid('query')), 200);
    })
    .openapi(routes.health, async (c) => {
      await health.check();
      return c.json({ ok: true }, 200);
    })
    .doc31('/openapi.json', { ...OPENAPI_HEAD, servers }) as OpenAPIHono;
}
