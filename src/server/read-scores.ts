import type { Period, PublicRun, ScorePage } from '../scores/protocol.js';
import { dayOf, isoTime, spanOf } from './calendar.js';
import { type Board, type Database, isFinished } from './database/tables.js';
import { Refusal } from './refusal.js';
import { isSeedInUse } from './seeds.js';
import type { Services } from './services.js';
import { findBoard } from './store/boards.js';
import { shownNameOf } from './store/names.js';
import { moderationOf } from './store/players.js';
import { publicRow, readNeighbours, readStandings } from './store/rows.js';
import { findRun } from './store/runs.js';
import { bestsOf } from './store/standings.js';

/** It names its span, so that paging goes on in the same table past midnight. */
export const CURSOR = /^(?:all|(?:day|week)\d{1,6})-\d{1,16}-\d{1,15}$/;

interface PageQuery {
  period: Period;
  limit: number;
  cursor?: string;
  /** The id of any run by the player whose row is wanted. */
  around?: string;
}

async function rowsAround(
  db: Database,
  board: string,
  span: string,
  id: string,
): Promise<ScorePage['around']> {
  const run = await findRun(db, id);
  const best = run?.board === board && (await bestsOf(db, board, run.player, [span])).at(0);
  return best ? { run: best.run, scores: (await readNeighbours(db, best)).map(publicRow) } : null;
}

export async function readScores(
  { db, now }: Services,
  board: Board,
  { period, limit, cursor, around }: PageQuery,
): Promise<ScorePage> {
  const [span, place, arrival] = cursor ? cursor.split('-') : [spanOf(period, dayOf(now(), board.zone)).key];
  const after = cursor ? { place: Number(place), arrival: Number(arrival) } : undefined;
  const { rows, next } = await readStandings(db, board.name, span, limit, after);
  return {
    scores: rows.map(publicRow),
    next: next && `${span}-${next.place}-${next.arrival}`,
    around: around === undefined ? undefined : await rowsAround(db, board.name, span, around),
  };
}

export async function readRun({ db, now }: Services, id: string): Promise<PublicRun> {
  const run = await findRun(db, id);
  if (
    run?.status !== 'accepted' ||
    !isFinished(run) ||
    (await moderationOf(db, run.player)).banned_at !== null
  )
    throw new Refusal('unknown-run', 'There is no such finished run.');
  const board = await findBoard(db, run.board);
  const { score, ticks } = run;
  const { name } = await shownNameOf(db, run);
  const replay = (await isSeedInUse(db, board, run, now())) ? null : run.replay;
  return {
    id,
    board: board.name,
    game: board.game,
    name,
    score,
    ticks,
    at: isoTime(run.finished_at),
    replay,
  };
}
