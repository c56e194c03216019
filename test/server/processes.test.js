import assert from 'node:assert/strict';
import { once } from 'node:events';
import { request } from 'node:http';
import { it } from 'node:test';
import { botRun } from 'arcade-elements/rules';
import Sqlite from 'libsql';
import { openDatabase } from '../../src/server/database/open.js';
import { describeOnBoth, describeOnPostgres, startSqlite } from '../support/databases.js';
import { command, expectRefusal, GAME, serverFor, until } from '../support/score-server.js';

const playMany = (server, count, settings) =>
  Promise.all(Array.from({ length: count }, (_, at) => server.play({ playerId: `p${at}`, ...settings })));

async function inDatabase(database, use) {
  const db = await openDatabase(database);
  return use(db).finally(() => db.destroy());
}

/** Runs that take the worker a while, opened long enough ago. */
async function slowRuns(server, database, count) {
  command(database, 'board', 'add', 'slow', '--game', 'bomb-descent', '--seed', 's3');
  const runs = await playMany(server, count, { board: 'slow', ticks: 3600 });
  await inDatabase(database, (db) =>
    db
      .updateTable('runs')
      .set({ opened_at: Date.now() - 120_000 })
      .execute(),
  );
  return runs;
}

describeOnBoth('a server process', (engine) => {
  it('loses no accepted score to kill -9 in the middle of writes', async (test) => {
    const database = engine.newDatabase();
    let server = await serverFor(test, database);
    const runs = await playMany(server, 90);
    const claims = new Map();
    for (const killAfter of [15, 50]) {
      const dying = server;
      const send = async (run) => {
        const { status, json } = await dying.finish(run);
        if (status === 200) claims.set(run.id, json.claim);
        if (claims.size >= killAfter) await dying.stop('SIGKILL');
      };
      await Promise.allSettled(runs.filter(({ id }) => !claims.has(id)).map(send));
      await dying.stop('SIGKILL');
      server = await serverFor(test, database);
      const listed = (await server.scores(GAME, 'limit=100')).map(({ run }) => run);
      assert.deepEqual(
        [...claims.keys()].filter((id) => !listed.includes(id)),
        [],
      );
    }
    const answers = await Promise.all(runs.map((run) => server.finish(run)));
    assert.deepEqual(
      answers.map(({ json }) => json.claim),
      runs.map(({ id }, at) => claims.get(id) ?? answers[at].json.claim),
    );
    const rows = await server.scores(GAME, 'limit=100');
    const ranks = await Promise.all(
      rows.map(async (row) => (await server.finish(runs.find(({ id }) => id === row.run))).json.rank),
    );
    assert.deepEqual(
      ranks,
      runs.map((_, at) => at + 1),
    );
  });

  it('stores one row when two servers start together and race on each run', async (test) => {
    const database = engine.newDatabase();
    const servers = await Promise.all([1, 2].map(() => serverFor(test, database)));
    const runs = await playMany(servers[0], 30);
    await Promise.all(
      runs.map(async (run, at) => {
        const rival = at % 2 ? botRun(GAME, { ...run, maxTicks: 70 }).replay : run.replay;
        const answers = await Promise.all([
          servers[0].finish(run),
          servers[1].finish(run, { replay: rival }),
        ]);
        if (at % 2) assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 409]);
        else
          assert.deepEqual(
            answers.map(({ status, json }) => [status, json.claim]),
            Array(2).fill([200, answers[0].json.claim]),
          );
      }),
    );
    const rows = await servers[1].scores(GAME, 'limit=100');
    assert.deepEqual(rows.map(({ run }) => run).sort(), runs.map(({ id }) => id).sort());
    const { revision } = await inDatabase(database, (db) =>
      db.selectFrom('boards').selectAll().where('name', '=', GAME).executeTakeFirst(),
    );
    assert.equal(revision, 30, 'A run was verified twice.');
  });

  it('finishes a request that is under way on SIGTERM, and exits with 0', async (test) => {
    const server = await serverFor(test, engine.newDatabase());
    const { id, token, replay } = await server.play();
    const headers = { 'content-type': 'application/json', expect: '100-continue' };
    const put = request(`${server.url}/v1/runs/${id}`, { method: 'PUT', headers });
    await once(put, 'continue');
    const stopped = server.stop();
    await until(() => server.log.some(({ msg }) => msg === 'stopping'));
    const [response] = await once(put.end(JSON.stringify({ token, replay, name: 'Last' })), 'response');
    assert.deepEqual([response.resume().statusCode, await stopped], [200, 0]);
  });

  it('answers 503 when a worker times out, and keeps no verdict', async (test) => {
    const database = engine.newDatabase();
    const [hasty, patient] = [
      await serverFor(test, database, '--verify-timeout', '1'),
      await serverFor(test, database),
    ];
    const [run] = await slowRuns(hasty, database, 1);
    for (const attempt of [1, 2]) {
      const answer = await hasty.finish(run);
      expectRefusal(answer, 503, 'verify-timeout');
      assert.ok(answer.headers.get('retry-after') >= 1, `attempt ${attempt}`);
    }
    assert.equal((await patient.finish(run)).json.score, run.score);
  });

  it('answers 503 when its queue is full, and takes the run later', async (test) => {
    const database = engine.newDatabase();
    const server = await serverFor(test, database, '--workers', '1', '--queue', '0');
    const runs = await slowRuns(server, database, 4);
    const turnedAway = (await Promise.all(runs.map((run) => server.finish(run)))).find(
      ({ status }) => status !== 200,
    );
    expectRefusal(turnedAway, 503, 'busy');
    assert.ok(turnedAway.headers.get('retry-after') >= 1);
    for (const run of runs) assert.equal((await server.finish(run)).json.score, run.score);
  });

  it('limits by its flag', async (test) => {
    const server = await serverFor(test, engine.newDatabase(), '--rate-limit', '1', '--trust-proxy');
    const from = async (address) =>
      (await server.get(`/boards/${GAME}`, { 'x-forwarded-for': address })).status;
    assert.deepEqual(
      [await from('192.0.2.1'), await from('192.0.2.2'), await from('192.0.2.1')],
      [200, 200, 429],
    );
  });
});

describeOnPostgres('a server process', (engine) => {
  it('answers 503 while its database is away, and goes on when it is back', async (test) => {
    const server = await serverFor(test, engine.newDatabase());
    const runs = await playMany(server, 40);
    const sending = runs.map((run) => server.finish(run));
    await Promise.race(sending);
    engine.crash();
    const answers = await Promise.all(sending);
    assert.deepEqual(
      answers.filter(({ status }) => status !== 200 && status !== 503),
      [],
    );
    for (const answer of [
      await server.get('/healthz'),
      await server.finish(runs[0]),
      await server.get(`/v1/boards/${GAME}/scores`),
    ]) {
      expectRefusal(answer, 503, 'database-unavailable');
      assert.ok(answer.headers.get('retry-after') >= 1);
    }
    engine.start();
    await until(async () => (await server.get('/healthz')).status === 200);
    const listed = (await server.scores(GAME, 'limit=100')).map(({ run }) => run);
    assert.deepEqual(
      runs.filter(({ id }, at) => answers[at].status === 200 && !listed.includes(id)),
      [],
    );
    await Promise.all(runs.map((run) => server.finish(run)));
    assert.equal((await server.scores(GAME, 'limit=100')).length, 40);
  });
});

it('a server on SQLite answers 503 while another program holds the file, and then commits again', async (test) => {
  const { newDatabase, remove } = startSqlite();
  const database = newDatabase();
  const server = await serverFor(test, database);
  test.after(remove);
  const other = new Sqlite(database);
  other.exec('begin immediate');
  expectRefusal(
    await server.call('POST', '/v1/runs', { board: GAME, playerId: 'p' }),
    503,
    'database-unavailable',
  );
  other.exec('rollback');
  const run = await server.play();
  assert.deepEqual(other.prepare('select id from runs').all(), [{ id: run.id }]);
  assert.equal((await server.finish(run)).status, 200);
  other.close();
});
