import { type Board, isFinished } from '../database/tables.js';
import { namingOf } from '../store/names.js';
import { findRun } from '../store/runs.js';
import { leaderOf } from '../store/standings.js';
import { Announcer } from '../webhooks/announcer.js';
import type { Desk } from './desk.js';

/** Does `change` to boards that are locked, and tells the webhooks wherever it puts another player first. */
export async function announcingLeaders<Result>(
  { db, now }: Desk,
  boards: Board[],
  change: () => Promise<Result>,
): Promise<Result> {
  const earlier = new Map<Board, string | undefined>();
  for (const board of boards) earlier.set(board, (await leaderOf(db, board.name))?.player);
  const result = await change();
  for (const [board, player] of earlier) {
    const leader = await leaderOf(db, board.name);
    const run = leader && leader.player !== player && (await findRun(db, leader.run));
    if (!run || !isFinished(run)) continue;
    const announcer = await Announcer.of(db, board);
    announcer.leads({ ...run, ...(await namingOf(db, run)) });
    await announcer.store(now());
  }
  return result;
}
