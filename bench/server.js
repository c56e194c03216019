import { botRun } from 'arcade-elements/rules';
import { sql } from 'kysely';
import { findPostgres, SKIPPED_POSTGRES, startPostgres } from '../scripts/postgres.js';
import { GAMES } from '../src/catalogue.js';
import { digest } from '../src/server/codes.js';
import { openDatabase } from '../src/server/database/open.js';
import { addBoard } from '../src/server/store/boards.js';
import { BUCKET_BITS, placeOf } from '../src/server/store/tallies.js';
import { startSqlite } from '../test/support/databases.js';
import { openOldRuns } from '../test/support/long-runs.js';
import { spawnServer } from '../test/support/score-server.js';
import { percentile, rounded } from './figures.js';
import { runOfLength } from './scenarios.js';

const BOARD = 'vector-rocks';
const [TOKEN, REPLAY] = ['token', 'stored'];
const READS = 300;
const SENDERS = 8;
const RUNS_A_GAME = 150;

/** Runs `first` to `last`, each of another player, so that the board is as long as it can be. */
async function storeRuns(db, first, last) {
  const { replay } = botRun(BOARD, { seed: 'bench', maxTicks: 3600 });
  const number = (value) => sql.raw(`cast(${value} as bigint)`);
  const text = sql.lit;
  await sql`insert into runs (id, board, player, token_digest, seed, opened_at, status, leased_until, replay_digest,
      name, score, ticks, place, arrival, day, finished_at, claim, replay)
    with recursive counted(n) as (select ${number(first)} union all select n + 1 from counted where n < ${number(last)}),
      made as (select n, (n * 7919) % 5003 * 10 as score, 600 + (n * 104729) % 17389 as ticks from counted)
    select 'aaaaaaaaaaaa' || (10000000 + n), ${text(BOARD)}, 'player' || n, ${text(digest(TOKEN))}, 'seed', 0, 'accepted', 0,
      ${text(digest(REPLAY))}, 'Name ' || n, score, ticks, ${number(placeOf(0, 0))} - score * ${number(placeOf(0, 0) - placeOf(1, 0))} + ticks,
      n, 0, 0, 'claim' || n, ${text(replay)} from made`.execute(db);
  await sql`insert into bests (board, span, player, place, arrival, run) select board, 'all', player, place, arrival, id
    from runs where board = ${BOARD} and arrival >= ${first}`.execute(db);
  await sql`delete from tallies where board = ${BOARD}`.execute(db);
  for (const bits of BUCKET_BITS) {
    await sql`insert into tallies (board, span, bits, bucket, players) select ${text(BOARD)}, 'all', ${number(bits)},
      place / ${number(2 ** bits)}, count(*) from bests where board = ${text(BOARD)} group by 4`.execute(db);
  }
}

/** A board for each game with one seed, so that one replay of a minute serves any number of runs. */
async function addMinuteBoards(db) {
  const boards = [];
  for (const { rules } of GAMES) {
    const { seed, options, replay } = runOfLength(rules.tag, 3600);
    boards.push({ board: `minute-${rules.tag}`, seed, replay });
    await addBoard(db, { name: boards.at(-1).board, rules, seed, options });
  }
  return boards;
}

const openRuns = (db, boards, count) =>
  openOldRuns(
    db,
    Array.from({ length: count }, (_, at) => boards[at % boards.length]),
  );

async function expectOk(answering) {
  const { status, text } = await answering;
  if (status !== 200) throw new Error(`The server answered ${status} ${text}`);
}

/** Hands in runs until none is left in `runs`. Returns how many a second. */
async function handIn(server, runs) {
  const [count, began] = [runs.length, performance.now()];
  const send = async () => {
    while (runs.length) await expectOk(server.finish(runs.pop()));
  };
  await Promise.all(Array.from({ length: SENDERS }, send));
  return Math.round((count * 1000) / (performance.now() - began));
}

/** A run that is handed in again is answered with its player's present rank. */
async function timeReads(server, stored) {
  const times = { top: [], rank: [] };
  for (let read = 0; read < READS; read++) {
    const id = `aaaaaaaaaaaa${10_000_001 + ((read * 104_729) % stored)}`;
    const calls = {
      top: () => server.get(`/v1/boards/${BOARD}/scores`),
      rank: () => server.finish({ id, token: TOKEN, replay: REPLAY }),
    };
    for (const [name, call] of Object.entries(calls)) {
      const began = performance.now();
      await expectOk(call());
      times[name].push(performance.now() - began);
    }
  }
  return [times.top, times.rank].map((each) => rounded(percentile(each, 0.95)));
}

async function measure(kind, database, rows) {
  const db = await openDatabase(database);
  const boards = await addMinuteBoards(db);
  for (let [stored, last] = [100_000, 0]; stored <= 1_000_000; [stored, last] = [stored * 10, stored]) {
    for (let first = last + 1; first <= stored; first += 50_000) await storeRuns(db, first, first + 49_999);
    await sql.raw(kind === 'SQLite' ? 'pragma wal_checkpoint(truncate)' : 'vacuum analyze').execute(db);
    if (kind !== 'SQLite') await sql`checkpoint`.execute(db);
    const server = await spawnServer(database, '--rate-limit', '0');
    try {
      await handIn(server, await openRuns(db, boards, 50));
      const perSecond = await handIn(server, await openRuns(db, boards, RUNS_A_GAME * boards.length));
      const [top, rank] = await timeReads(server, stored);
      const load = await openRuns(db, boards, 3000);
      const loading = handIn(server, load);
      const [busyTop, busyRank] = await timeReads(server, stored);
      if (!load.splice(0).length) throw new Error('The load ran out before the reads were timed.');
      await loading;
      rows[`${kind}, ${stored.toLocaleString('en')} runs`] = {
        'verified a second': perSecond,
        'top ten': top,
        rank,
        'top ten, busy': busyTop,
        'rank, busy': busyRank,
      };
    } finally {
      await server.stop();
    }
  }
  await db.destroy();
}

export async function server() {
  const rows = {};
  if (!findPostgres()) console.log(SKIPPED_POSTGRES);
  for (const [kind, start] of [
    ['SQLite', startSqlite],
    ...(findPostgres() ? [['PostgreSQL', startPostgres]] : []),
  ]) {
    const engine = await start();
    await measure(kind, engine.newDatabase(), rows).finally(engine.remove);
  }
  return {
    title: 'The score server: one-minute runs of all five games, and ms at the 95th percentile',
    rows,
  };
}
