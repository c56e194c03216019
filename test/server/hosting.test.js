import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { after, describe, it } from 'node:test';
import { describeOnBoth, startSqlite } from '../support/databases.js';
import { CLI, command, expectRefusal, GAME, serverFor, until } from '../support/score-server.js';

describeOnBoth('a new database', (engine) => {
  it('is announced by the command that creates it, and by no other', async (test) => {
    const database = engine.newDatabase();
    const add = (board) => command(database, 'board', 'add', board, '--game', GAME).stderr;
    const where = database.startsWith('postgres') ? 'the PostgreSQL database' : database;
    assert.ok(add('first').startsWith(`Created a new, empty score database in ${where}. `));
    assert.equal(add('second'), '');
    const [old, fresh] = [await serverFor(test, database), await serverFor(test, engine.newDatabase())];
    await Promise.all([old.stop(), fresh.stop()]);
    const isAnnounced = ({ log }) => log.some(({ msg }) => msg.startsWith('Created'));
    assert.deepEqual([old.log[0].database, isAnnounced(old), isAnnounced(fresh)], [where, false, true]);
  });
});

describe('a server where it is hosted', () => {
  const { newDatabase, remove } = startSqlite();
  after(remove);

  const skip = process.platform !== 'linux' && 'Only Linux has prlimit.';
  it('is unhealthy while its disk is full, and well again when there is room', { skip }, async (test) => {
    const server = await serverFor(test, newDatabase());
    const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
    const run = await server.play();
    limitFiles(1);
    expectRefusal(await server.get('/healthz'), 503, 'database-unavailable');
    expectRefusal(await server.finish(run), 503, 'database-unavailable');
    assert.deepEqual(await server.scores(), []);
    limitFiles('unlimited');
    await until(async () => (await server.get('/healthz')).status === 200);
    assert.equal((await server.finish(run)).json.rank, 1);
  });

  for (const typed of ['https://example.com/scores/', 'https://example.com/scores']) {
    it(`keeps the path of --public-url ${typed} in every link`, async (test) => {
      const root = 'https://example.com/scores/';
      const server = await serverFor(test, newDatabase(), '--public-url', typed);
      const run = await server.play();
      await server.finish(run);
      const pages = ['', `boards/${GAME}`, `watch/${run.id}`, `play/${GAME}`].map((page) => [
        page,
        root + page,
      ]);
      for (const [page, address] of [...pages, ['', root.slice(0, -1)]]) {
        const { text } = await server.get(`/${page}`);
        const links = [...text.matchAll(/ (?:href|src)="(?!data:)(.*?)"/g)].map(
          ([, link]) => new URL(link, address),
        );
        assert.ok(links.length, address);
        assert.deepEqual(links.filter(({ href }) => !href.startsWith(root)).map(String), [], address);
      }
      assert.deepEqual((await server.get('/openapi.json')).json.servers, [{ url: root.slice(0, -1) }]);
    });
  }

  it('keeps an idle connection for as long as --keep-alive says', async (test) => {
    const promised = async (...flags) =>
      (await (await serverFor(test, newDatabase(), ...flags)).get('/healthz')).headers.get('keep-alive');
    assert.deepEqual(
      [await promised(), await promised('--keep-alive', '620')],
      ['timeout=75', 'timeout=620'],
    );
  });

  it('points to PostgreSQL on a platform that the SQLite driver is not built for', () => {
    const elsewhere = 'data:text/javascript,Object.defineProperty(process, "arch", { value: "riscv64" })';
    const { status, stderr } = spawnSync(
      process.execPath,
      ['--import', elsewhere, CLI, 'serve', '--db', newDatabase()],
      { encoding: 'utf8' },
    );
    assert.equal(status, 1);
    assert.match(stderr, /no build for \w+-riscv64\. Use PostgreSQL/);
    assert.doesNotMatch(stderr, /npm install/);
  });
});
