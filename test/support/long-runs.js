import { findGame } from '../../src/catalogue.js';
import { Run } from '../../src/core/run.js';
import { digest, randomHex } from '../../src/server/codes.js';

const THREE_HOURS_MS = 3 * 60 * 60 * 1000;

/** A valid run of two hours, in which the serpent is never woken. */
export function twoHourRun(seed) {
  const run = new Run(findGame('serpent-game').rules, seed, {});
  while (!run.ended) run.step(0);
  return run.result();
}

/** Stores open runs that began long enough ago for any replay. Each plan has a `board`, a `seed` and may have a `player`. */
export async function openOldRuns(db, plans) {
  const runs = plans.map((plan) => ({ ...plan, id: randomHex(10), token: 'token' }));
  const row = ({ id, board, seed, player = id, token }) => ({
    ...{ id, board, seed, player },
    token_digest: digest(token),
    opened_at: Date.now() - THREE_HOURS_MS,
    status: 'open',
    leased_until: 0,
  });
  await db.insertInto('runs').values(runs.map(row)).execute();
  return runs;
}
