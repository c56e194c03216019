import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import fc from 'fast-check';
import { Kysely, Migrator, sql } from 'kysely';
import { acceptRun } from '../../src/server/accept-run.js';
import { spanOf } from '../../src/server/calendar.js';
import { randomHex } from '../../src/server/codes.js';
import { dialectFor } from '../../src/server/database/dialects.js';
import { MIGRATIONS } from '../../src/server/database/migrations/index.js';
import { openDatabase } from '../../src/server/database/open.js';
import { banPlayer, erasePlayer } from '../../src/server/manage/players.js';
import { hideRun } from '../../src/server/manage/runs.js';
import { readNeighbours, readStandings } from '../../src/server/store/rows.js';
import { addRun } from '../../src/server/store/runs.js';
import { bestsOf, standingOf } from '../../src/server/store/standings.js';
import { placeOf } from '../../src/server/store/tallies.js';
import { describeOnBoth } from '../support/databases.js';
import { command, GAME, runServer } from '../support/score-server.js';

const PLAYERS = [...'abcdefgh'];
// Values on both sides of each size of bucket, and few enough to tie often.
const anyStep = fc.record({
  kind: fc.constantFrom(
    'run',
    'run',
    'run',
    'run',
    'run',
    'run',
    'run',
    'hide',
    'restore',
    'erase',
    'ban',
    'unban',
    'unban',
  ),
  player: fc.constantFrom(...PLAYERS),
  score: fc.constantFrom(0, 1, 1023, 1024, 1025, 5_000_000),
  ticks: fc.constantFrom(0, 511, 512, 513, 432_000),
  day: fc.constantFrom(20_820, 20_821, 20_828),
});

function expectedStandings(runs, { firstDay, lastDay }) {
  return runs
    .filter(({ hidden, day }) => !hidden && day >= firstDay && day <= lastDay)
    .sort((a, b) => b.score - a.score || a.ticks - b.ticks)
    .filter(({ player }, at, sorted) => sorted.findIndex((other) => other.player === player) === at);
}

describeOnBoth('the store', (engine) => {
  it('keeps the standings and ranks that sorting every run would give', async (test) => {
    const db = await openDatabase(engine.newDatabase());
    test.after(() => db.destroy());
    const desk = { db, actor: 'a test', now: Date.now };
    let runs = [];
    const banned = new Set();
    for (const { kind, player, score, ticks, day } of fc.sample(anyStep, { seed: 7, numRuns: 150 })) {
      const own = runs.find((run) => run.player === player && !run.hidden === (kind === 'hide'));
      if (kind === 'run') {
        const run = { id: randomHex(10), board: GAME, player, token_digest: '', seed: '', opened_at: 0 };
        await addRun(db, run);
        const accepting = acceptRun({ db, now: Date.now }, run, {
          player,
          needs_approval: 0,
          name: player,
          score,
          ticks,
          day,
          place: placeOf(score, ticks),
          replay: '',
          replay_digest: '',
          finished_at: 0,
        });
        if (banned.has(player)) await assert.rejects(accepting, { code: 'banned' });
        else await accepting.then(() => runs.push({ ...run, score, ticks, day }));
      } else if (!runs.some((run) => run.player === player)) continue;
      else if (kind === 'erase') {
        await erasePlayer(desk, player);
        runs = runs.filter((run) => run.player !== player);
        banned.delete(player);
      } else if (kind === 'ban' || kind === 'unban') {
        await banPlayer(desk, player, { undo: kind === 'unban' });
        banned[kind === 'ban' ? 'add' : 'delete'](player);
      } else if (own) await hideRun(desk, own.id, { undo: !(own.hidden = kind === 'hide') });

      for (const span of ['all', 'day', 'week'].map((period) => spanOf(period, day))) {
        const expected = expectedStandings(
          runs.filter((run) => !banned.has(run.player)),
          span,
        ).map((run, at) => ({
          rank: at + 1,
          run: run.id,
          player: run.player,
        }));
        const listed = (rows) => rows.map(({ rank, id, name }) => ({ rank, run: id, player: name }));
        assert.deepEqual(listed((await readStandings(db, GAME, span.key, 100)).rows), expected);
        const [best] = await bestsOf(db, GAME, player, [span.key]);
        const at = expected.findIndex((row) => row.player === player);
        if (best)
          assert.deepEqual(
            listed(await readNeighbours(db, best)),
            expected.slice(Math.max(0, at - 1), at + 2),
          );
        for (const { player: each, ...standing } of expected)
          assert.deepEqual(await standingOf(db, GAME, each, span.key), standing);
      }
    }
  });

  it('opens what the first schema stored', async (test) => {
    const { tables, expected } = JSON.parse(readFileSync('test/golden/scores-001.json', 'utf8'));
    const database = engine.newDatabase();
    const old = new Kysely({ dialect: await dialectFor(database) });
    await new Migrator({ db: old, provider: { getMigrations: () => MIGRATIONS } }).migrateTo(
      '001-create-tables',
    );
    for (const [table, rows] of Object.entries(tables)) await old.insertInto(table).values(rows).execute();
    await old.destroy();
    const server = await runServer(database);
    test.after(server.stop);
    assert.deepEqual(await server.scores('kept'), expected.scores);
    assert.deepEqual((await server.finish(expected.run)).json, { ...expected.receipt, prize: null });
    assert.equal((await server.play({ board: 'kept' })).seed, expected.run.seed);
  });

  it('leaves alone what a later release stored', async () => {
    const database = engine.newDatabase();
    const db = await openDatabase(database);
    await sql`insert into kysely_migration values ('999-later', '2099-01-01')`.execute(db);
    await db.destroy();
    assert.match(command(database, 'board', 'list').stderr, /later release/);
  });
});
