import { type Database, type FinishedRun, isFinished } from '../database/tables.js';
import { mistake } from '../refusal.js';
import { setHidden } from '../store/moderation.js';
import { findRun } from '../store/runs.js';
import { bestRunOf, standingOf } from '../store/standings.js';
import { counted, quoted } from '../wording.js';
import { withBoard } from './boards.js';
import { type Desk, record } from './desk.js';
import { announcingLeaders } from './leaders.js';

export async function findFinishedRun(db: Database, typedId: string): Promise<FinishedRun> {
  const run = await findRun(db, typedId.trim().toLowerCase());
  if (run && isFinished(run)) return run;
  throw mistake(`There is no finished run ${quoted(typedId)}.`);
}

export interface Hiding {
  run: FinishedRun;
  /** How many runs were hidden or restored. */
  changed: number;
  /** The run by which its player now stands on the board, if any. */
  standing?: { id: string; score: number; rank: number };
}

/** Takes a run off its board, or with `wholePlayer` all of its player's runs there. It is no ban. */
export async function hideRun(
  desk: Desk,
  typedId: string,
  { undo = false, wholePlayer = false } = {},
): Promise<Hiding> {
  const run = await findFinishedRun(desk.db, typedId);
  return withBoard(desk, run.board, async (desk, board) => {
    const { db } = desk;
    const changed = await announcingLeaders(desk, [board], () => setHidden(db, run, !undo, wholePlayer));
    const what = wholePlayer ? counted(changed, 'run') : `the run ${run.id}`;
    if (changed)
      await record(
        desk,
        `${undo ? 'restored' : 'hid'} ${what} by ${quoted(run.name)} on ${board.name}`,
        run.player,
      );
    const [best, place] = [
      await bestRunOf(db, run.board, run.player),
      await standingOf(db, run.board, run.player),
    ];
    return {
      run,
      changed,
      standing: best && place ? { id: best.id, score: best.score, rank: place.rank } : undefined,
    };
  });
}
