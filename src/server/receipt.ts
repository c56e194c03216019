import type { Receipt } from '../scores/protocol.js';
import type { Database, FinishedRun } from './database/tables.js';
import { shownName } from './shown-name.js';
import { verdictOn } from './store/names.js';
import { recordOf } from './store/players.js';
import { bestRunOf, standingOf } from './store/standings.js';

/** Made from what is stored, so that a run that is handed in again gets the same code. */
export async function receiptFor(db: Database, run: FinishedRun): Promise<Receipt> {
  const { id, board, player, score, claim } = run;
  const standing = await standingOf(db, board, player);
  const best = standing && standing.run !== id ? await bestRunOf(db, board, player) : undefined;
  const { prize, prize_run: prizeRun, given_name } = await recordOf(db, board, player);
  const verdict = run.needs_approval ? await verdictOn(db, run.name) : null;
  return {
    score,
    rank: standing?.rank ?? null,
    bestScore: best?.score,
    claim,
    prize: prizeRun === id ? prize : null,
    earlierPrize: prizeRun === id ? undefined : (prize ?? undefined),
    prizesGone: run.missed_prize && prize === null ? true : undefined,
    pending: shownName({ ...run, given_name, verdict }).pending,
  };
}
