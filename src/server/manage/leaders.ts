import { type Board, type Database, type FinishedRun, isFinished } from '../database/tables.js';
import { type Naming, shownName } from '../shown-name.js';
import { listBoards, lockBoard } from '../store/boards.js';
import { namingOf } from '../store/names.js';
import { findRun } from '../store/runs.js';
import { leaderOf } from '../store/standings.js';
import { Announcer } from '../webhooks/announcer.js';
import { atomically, type Desk } from './desk.js';

type Leader = FinishedRun & Naming;

async function namedLeaderOf(db: Database, board: Board): Promise<Leader | undefined> {
  const best = await leaderOf(db, board.name);
  const run = best && (await findRun(db, best.run));
  return run && isFinished(run) ? { ...run, ...(await namingOf(db, run)) } : undefined;
}

/** A leader whose name was waiting has been announced only as a placeholder. */
function isNews(earlier: Leader | undefined, leader: Leader): boolean {
  if (earlier?.player !== leader.player) return true;
  return !!shownName(earlier).pending && (leader.verdict === 'approved' || leader.given_name !== null);
}

/** Does `change` to boards that are locked, and tells the webhooks wherever it puts another player first, or names them. */
export async function announcingLeaders<Result>(
  { db, now }: Desk,
  boards: Board[],
  change: () => Promise<Result>,
): Promise<Result> {
  const earlier = new Map<Board, Leader | undefined>();
  for (const board of boards) earlier.set(board, await namedLeaderOf(db, board));
  const result = await change();
  for (const board of boards) {
    const leader = await namedLeaderOf(db, board);
    if (!leader || !isNews(earlier.get(board), leader)) continue;
    const announcer = await Announcer.of(db, board);
    announcer.leads(leader);
    await announcer.store(now());
  }
  return result;
}

/** For a change to a player or a name, whose run may be arriving on any board. They are locked in order, as every lock is. */
export function onEveryBoard<Result>(desk: Desk, change: (desk: Desk) => Promise<Result>): Promise<Result> {
  return atomically(desk, async (desk) => {
    const boards = await listBoards(desk.db);
    for (const { name } of boards) await lockBoard(desk.db, name);
    return announcingLeaders(desk, boards, () => change(desk));
  });
}
