import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import path from 'node:path';
import { before, it } from 'node:test';
import { findPgBouncer, SKIPPED_PGBOUNCER, startPgBouncer } from '../../scripts/pgbouncer.js';
import { findPostgres } from '../../scripts/postgres.js';
import { openDatabase } from '../../src/server/database/open.js';
import { findBoard } from '../../src/server/store/boards.js';
import { describeOnPostgres } from '../support/databases.js';
import { command, expectRefusal, GAME, serverFor, until } from '../support/score-server.js';

const client = (program, ...args) =>
  execFileSync(path.join(findPostgres(), program), args, { encoding: 'utf8' }).trim();
const query = (database, text) => client('psql', '--no-psqlrc', '-At', '-c', text, database);

/** Stands between a server and its database. After `failOver`, the connections made so far lead nowhere. */
async function startRelay(test, database) {
  const url = new URL(database);
  const target = { host: url.hostname, port: url.port };
  const sockets = [];
  const relay = createServer((near) => {
    const far = connect(target);
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) sockets.push(socket.on('error', () => {}));
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  test.after(() => [relay.close(), sockets.map((socket) => socket.destroy())]);
  url.port = relay.address().port;
  return { url: url.href, failOver: () => sockets.forEach((socket) => socket.unpipe().pause()) };
}

describeOnPostgres('a server', (engine) => {
  it('drops connections that have gone silent, and recovers', async (test) => {
    const relay = await startRelay(test, engine.newDatabase());
    const server = await serverFor(test, `${relay.url}?query_timeout=5000`);
    const readAtOnce = () =>
      Promise.all(Array.from({ length: 30 }, () => server.get(`/v1/boards/${GAME}/scores`)));
    await readAtOnce();
    const run = await server.play();
    relay.failOver();
    expectRefusal(
      (await readAtOnce()).find(({ status }) => status !== 200),
      503,
      'database-unavailable',
    );
    assert.deepEqual([...new Set((await readAtOnce()).map(({ status }) => status))], [200]);
    assert.equal((await server.finish(run)).json.rank, 1);
    assert.equal((await server.get('/healthz')).status, 200);
  });

  it('gives the very next query a new connection after a timeout', async (test) => {
    const relay = await startRelay(test, engine.newDatabase());
    const db = await openDatabase(`${relay.url}?query_timeout=5000`);
    test.after(() => db.destroy());
    relay.failOver();
    await assert.rejects(findBoard(db, GAME), /timeout/);
    assert.equal((await findBoard(db, GAME)).name, GAME);
  });

  it('is unhealthy while its database can be read but not written', async (test) => {
    const database = engine.newDatabase();
    const server = await serverFor(test, database);
    const setReadOnly = (value) => {
      query(database, `alter system set default_transaction_read_only = ${value}`);
      query(database, 'select pg_reload_conf()');
    };
    setReadOnly('on');
    try {
      await until(async () => (await server.get('/healthz')).status === 503);
      assert.deepEqual(await server.scores(), []);
    } finally {
      setReadOnly('off');
    }
    await until(async () => (await server.get('/healthz')).status === 200);
    assert.equal(query(database, 'select count(*) from runs'), '0');
  });

  for (const poolMode of ['session', 'transaction']) {
    const skip = !findPgBouncer() && SKIPPED_PGBOUNCER;
    it(`works behind PgBouncer in ${poolMode} mode, and leaves no lock`, { skip }, async (test) => {
      const database = engine.newDatabase();
      const bouncer = await startPgBouncer(database, poolMode);
      test.after(bouncer.remove);
      const servers = await Promise.all([1, 2].map(() => serverFor(test, bouncer.url)));
      assert.equal(query(database, `select count(*) from pg_locks where locktype = 'advisory'`), '0');
      const enter = async (_, at) =>
        (await servers[at % 2].finish(await servers[0].play({ playerId: `p${at}` }))).status;
      assert.deepEqual(await Promise.all(Array.from({ length: 8 }, enter)), Array(8).fill(200));
      assert.equal(command(bouncer.url, 'board', 'add', 'cup', '--game', GAME).status, 0);
      assert.match(command(bouncer.url, 'board', 'list').stdout, /^cup /m);
      assert.equal((await servers[1].scores()).length, 8);
    });
  }
});

describeOnPostgres('a self-signed certificate', (engine) => {
  let database, certificate;
  before(() => {
    database = engine.newDatabase().replace('127.0.0.1', 'localhost');
    certificate = engine.encrypt();
  });
  const add = (url, board) => command(url, 'board', 'add', board, '--game', GAME);

  it('is still refused under sslmode=require, with the URL that works', () => {
    const { status, stderr } = add(`${database}?sslmode=require`, 'refused');
    assert.equal(status, 1);
    assert.match(
      stderr,
      /self.signed certificate.*\?sslmode=verify-full&sslrootcert=.*An encrypted connection/,
    );
  });

  it('serves the server and pg_dump under the documented URL', () => {
    const url = `${database}?sslmode=verify-full&sslrootcert=${certificate}`;
    assert.equal(add(url, 'checked-cup').status, 0);
    assert.match(client('pg_dump', url), /checked-cup/);
  });

  it('is taken unchecked, but over TLS, only if PGSSLMODE says so', async (test) => {
    process.env.PGSSLMODE = 'no-verify';
    test.after(() => delete process.env.PGSSLMODE);
    const server = await serverFor(test, `${database}?application_name=unchecked`);
    assert.equal((await server.get('/healthz')).status, 200);
    const encrypted = `select distinct ssl from pg_stat_ssl join pg_stat_activity using (pid) where application_name = 'unchecked'`;
    assert.equal(query(`${database}?sslmode=require`, encrypted), 't');
  });

  it('is refused under another host’s name', () => {
    const url = `${database.replace('localhost', '127.0.0.1')}?sslmode=verify-full&sslrootcert=${certificate}`;
    const { status, stderr } = add(url, 'elsewhere');
    assert.equal(status, 1);
    assert.match(stderr, /Use the host name that is on the certificate/);
  });
});
