import { openDatabase } from '../src/server/database/open.js';
import { openOldRuns } from '../test/support/long-runs.js';
import { spawnServer } from '../test/support/score-server.js';
import { addMinuteBoards, expectOk, onEachDatabase, sendAll, timeCalls } from './load.js';
import { BOARD, REPLAY, settle, someRun, storeRuns, TOKEN } from './stored-runs.js';

const RUNS_A_GAME = 150;

const openRuns = (db, boards, count) =>
  openOldRuns(
    db,
    Array.from({ length: count }, (_, at) => boards[at % boards.length]),
  );

/** Hands in runs until none is left in `runs`. Returns how many a second. */
async function handIn(server, runs) {
  const [count, began] = [runs.length, performance.now()];
  await sendAll(runs, (run) => expectOk(server.finish(run)));
  return Math.round((count * 1000) / (performance.now() - began));
}

/** A run that is handed in again is answered with its player's present rank. */
const timeReads = (server, stored) =>
  timeCalls({
    top: () => server.get(`/v1/boards/${BOARD}/scores`),
    rank: (turn) => server.finish({ id: someRun(turn, stored), token: TOKEN, replay: REPLAY }),
  });

async function measure(kind, database, rows) {
  const db = await openDatabase(database);
  const boards = await addMinuteBoards(db, 'minute');
  for (let [stored, last] = [100_000, 0]; stored <= 1_000_000; [stored, last] = [stored * 10, stored]) {
    await storeRuns(db, last + 1, stored);
    await settle(db, kind);
    const server = await spawnServer(database, '--rate-limit', '0');
    try {
      await handIn(server, await openRuns(db, boards, 50));
      const perSecond = await handIn(server, await openRuns(db, boards, RUNS_A_GAME * boards.length));
      const quiet = await timeReads(server, stored);
      const load = await openRuns(db, boards, 3000);
      const loading = handIn(server, load);
      const busy = await timeReads(server, stored);
      if (!load.splice(0).length) throw new Error('The load ran out before the reads were timed.');
      await loading;
      rows[`${kind}, ${stored.toLocaleString('en')} runs`] = {
        'verified a second': perSecond,
        'top ten': quiet.top,
        rank: quiet.rank,
        'top ten, busy': busy.top,
        'rank, busy': busy.rank,
      };
    } finally {
      await server.stop();
    }
  }
  await db.destroy();
}

export async function server() {
  const rows = {};
  await onEachDatabase((kind, database) => measure(kind, database, rows));
  return {
    title: 'The score server: one-minute runs of all five games, and ms at the 95th percentile',
    rows,
  };
}
