import { banned } from './admission.js';
import { newClaim } from './codes.js';
import { type Board, type Database, type FinishedRun, flag, type StoredRun } from './database/tables.js';
import { isSignedIn } from './players.js';
import type { Services } from './services.js';
import { lockBoard } from './store/boards.js';
import { askForApproval, noteName } from './store/names.js';
import { recordOf } from './store/players.js';
import { codesLeft, giveCode, noteMissedPrize } from './store/prizes.js';
import { countRun, storeOutcome } from './store/runs.js';
import { enter, leaderOf } from './store/standings.js';
import { Announcer } from './webhooks/announcer.js';

export type Outcome = Pick<
  FinishedRun,
  | 'player'
  | 'replay'
  | 'replay_digest'
  | 'name'
  | 'needs_approval'
  | 'score'
  | 'ticks'
  | 'place'
  | 'day'
  | 'finished_at'
>;

/** A run may have been opened before its board was for signed-in players. */
const deservesPrize = ({ prize_score: least }: Board, { player, score }: Outcome): boolean =>
  least !== null && score >= least && isSignedIn(player);

async function takesTheLead(transaction: Database, board: string, run: Outcome): Promise<boolean> {
  const leader = await leaderOf(transaction, board);
  return !leader || (leader.player !== run.player && run.place < leader.place);
}

/**
 * Stores a run with all that follows from it, or none of it: its place in the standings, its prize and its webhooks.
 * The board's lock makes servers take turns. Does nothing if the run already has a verdict.
 * Returns whether the run took the last code, or found none.
 */
export function acceptRun(
  { db, now }: Pick<Services, 'db' | 'now'>,
  opened: StoredRun,
  outcome: Outcome,
): Promise<boolean> {
  return db.transaction().execute(async (transaction) => {
    const board = await lockBoard(transaction, opened.board);
    const record = await recordOf(transaction, board.name, outcome.player);
    const hasMoved = opened.player !== outcome.player;
    const opener = hasMoved ? await recordOf(transaction, board.name, opened.player) : record;
    if (record.banned_at !== null || opener.banned_at !== null) throw banned();

    const wins = record.prize === null && deservesPrize(board, outcome);
    const isMissed = wins && !codesLeft(board);
    const result = { ...outcome, arrival: board.revision, claim: newClaim(), missed_prize: flag(isMissed) };
    if (!(await storeOutcome(transaction, opened.id, result))) return false;
    const run = { ...opened, ...result };

    const announcer = await Announcer.of(transaction, board);
    const leads = announcer.wants('leader.changed') && (await takesTheLead(transaction, board.name, outcome));
    await enter(transaction, run);
    await countRun(transaction, run);
    const verdict = run.needs_approval ? await askForApproval(transaction, run) : null;
    await noteName(transaction, run);
    if (isMissed) await noteMissedPrize(transaction, board.name);
    const prize = wins && !isMissed ? await giveCode(transaction, board, run) : null;

    const subject = { ...run, given_name: record.given_name, verdict };
    announcer.accepted(subject, isMissed);
    if (leads) announcer.leads(subject);
    if (prize !== null) announcer.won(subject, prize, codesLeft(board) - 1);
    // Not the time at which the run came, since a long run may be stored after a later one.
    await announcer.store(now());
    return wins && codesLeft(board) <= 1;
  });
}
