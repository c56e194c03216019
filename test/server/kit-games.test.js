import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { botRun } from 'arcade-elements/rules';
import { loadGames } from '../../src/server/games/load.js';
import { adminPages, signedIn, wordsOf } from '../support/admin.js';
import { describeOnBoth } from '../support/databases.js';
import { folderMaker, rulesIn, rulesSource } from '../support/kit-modules.js';
import { CLI, command, expectRefusal, runServer, serverFor, until } from '../support/score-server.js';

const TAG = 'hop-game';
const TITLE = '<i>Hop</i> & "$&"';
const SOURCE = rulesSource(TAG, `title: ${JSON.stringify(TITLE)}`);
const SCRIPT = `customElements.define('${TAG}', class extends HTMLElement {}); // ☃`;
const games = [await rulesIn(SOURCE)];
const folderWith = folderMaker();
const project = folderWith({ 'dist/rules.mjs': SOURCE, [`dist/${TAG}.js`]: SCRIPT });
const withSource = (source) => folderWith({ 'rules.mjs': source });
const load = (...modules) => loadGames(modules, pathToFileURL('dist/'));

/** Gives `use` a server with these games, and stops it afterwards. */
async function withServer(database, modules, use) {
  const server = await runServer(database, { games: modules });
  return use(server).finally(server.stop);
}

async function rank(server, board = TAG, known = games) {
  const run = await server.play({ board, games: known });
  const { status, text } = await server.finish(run);
  assert.equal(status, 200, text);
  return run;
}

describe('loading a kit game', { concurrency: 2 }, () => {
  const file = (name, source) => path.join(folderWith({ [name]: source }), name);
  const REFUSED = {
    'a module that loops': [withSource('for (;;);'), /never finished loading.* stuck for 10 s/],
    'a missing file': [path.join(project, 'rule.mjs'), /no file or folder .*npm run build/],
    'an empty name': ['', /name is empty/],
    'a project that isn’t built': [
      folderWith({ 'rules.ts': '' }),
      /no rules.mjs or dist\/rules.mjs.*npm run build/,
    ],
    'a page': [file('embed.html', ''), /not a JavaScript module.*npm run build/],
    TypeScript: [file('rules.ts', SOURCE), /TypeScript.*npm run build/],
    'the script for browsers': [
      path.join(project, `dist/${TAG}.js`),
      /script for browsers.*rules.mjs of the same build/,
    ],
    'a module that throws': [
      withSource('throw new Error("no lily pad")'),
      /threw an error: Error: no lily pad, at .*rules.mjs:1/,
    ],
    'a module that throws nothing': [withSource('throw null'), /threw an error: null/],
    'a module that is not JavaScript': [withSource('export rules'), /SyntaxError/],
    'a module that waits for ever': [
      withSource('await new Promise(() => {})'),
      /never finished loading.*waited for ever/,
    ],
    'a module that exits': [withSource('process.exit(0)'), /called process.exit/],
    'a module with no rules': [withSource('export const game = 1'), /no game.*"rules" or as its default/],
    'rules that defineRules didn’t make': [
      withSource('export default { tag: "a-b" }'),
      /what defineRules returns/,
    ],
    'rules of a later release': [withSource('export default { tag: "a-b", kit: 99 }'), /later release/],
    'one of our tags': [withSource(rulesSource('space-probe')), /tag "space-probe" is taken.*another tag/],
    'one of our boards': [
      withSource(rulesSource('serpent-game-eclipse')),
      /board "serpent-game-eclipse", which is taken by <serpent-game>/,
    ],
  };
  for (const [what, [module, cause]] of Object.entries(REFUSED))
    it(`refuses ${what}, by name`, () =>
      assert.rejects(load(module), ({ message }) => {
        assert.ok(message.startsWith(`Could not load the game "${module}". `), message);
        assert.match(message, cause);
        return true;
      }));

  it('names the other module that has its tag or its board', async () => {
    await assert.rejects(load(project, withSource(SOURCE)), /"hop-game" is taken by \S+dist.rules.mjs/);
    await assert.rejects(
      load(project, withSource(rulesSource('hop-game-icy'))),
      /taken by <hop-game>, \S+dist.rules.mjs/,
    );
  });

  it('takes a project, its dist, a module and a default export, and one module only once', async () => {
    const other = file('other.js', rulesSource('skip-game').replace('const rules =', 'default'));
    writeFileSync(path.join(other, '../package.json'), '{ "type": "module" }');
    const { ofKit } = await load(project, path.join(project, 'dist'), other);
    assert.deepEqual(
      ofKit.map(({ rules, title, script }) => [rules.tag, title, script?.toString()]),
      [
        [TAG, TITLE, SCRIPT],
        ['skip-game', 'Skip Game', undefined],
      ],
    );
  });

  it('ends "serve" with 1 before it makes a database', () => {
    const database = path.join(folderWith({}), 'scores.db');
    const { status, stderr } = command(database, 'serve', '--game', 'no-such-folder');
    assert.deepEqual([status, existsSync(database)], [1, false]);
    assert.match(stderr, /^error: Could not load the game "no-such-folder"/);
  });

  it('lets "verify" play its replays, and says how when it is left out', () => {
    const { replay, ...result } = botRun(TAG, { games, seed: 's', options: { gain: 3 }, maxTicks: 50 });
    const verify = (...flags) =>
      spawnSync(process.execPath, [CLI, 'verify', replay, ...flags], { encoding: 'utf8' });
    assert.deepEqual(JSON.parse(verify('--game', project).stdout), { ...result, score: 150 });
    assert.match(verify().stderr, /another game, <hop-game>.*--game/);
    const broken = verify(
      '--game',
      withSource(rulesSource(TAG, 'step() { throw new Error("no lily pad") }')),
    );
    assert.match(broken.stderr, /no lily pad[^]*error: The rules of <hop-game> threw an error/);
  });
});

describeOnBoth('a kit game', (engine) => {
  it('is ranked by "serve --game" on a board for each mode, and on one from "board add"', async (test) => {
    const database = engine.newDatabase();
    const added = command(database, 'board', 'add', 'cup', '--game', project, '--option', 'gain=2');
    assert.match(added.stdout, /cup +hop-game .*gain=2/, added.stderr);
    assert.match(
      command(database, 'board', 'edit', 'cup', '--option', 'gain=3').stderr,
      /no game "hop-game".*--game/,
    );
    assert.match(
      command(database, 'board', 'edit', 'cup', '--game', project, '--option', 'gain=3').stdout,
      /gain=3/,
    );

    const skip = rulesSource('skip-game');
    const server = await serverFor(test, database, '--game', project, '--game', withSource(skip));
    const known = [...games, await rulesIn(skip)];
    for (const [board, score] of Object.entries({
      [TAG]: 120,
      'hop-game-icy': 120,
      cup: 360,
      'skip-game': 120,
    })) {
      await rank(server, board, known);
      assert.equal((await server.scores(board))[0].score, score, board);
    }
    const ticket = await server.play({ board: TAG, games });
    const { replay } = botRun(TAG, { games, seed: ticket.seed, options: { gain: 9 }, maxTicks: 60 });
    expectRefusal(await server.finish(ticket, { replay }), 422, 'replay-mismatch', /gain/);

    await until(() => server.log.some(({ msg }) => /ranks <skip-game> but can’t show it/.test(msg)));
    expectRefusal(await server.get('/play/skip-game'), 404, 'not-found', /no script/);
    assert.doesNotMatch((await server.get('/boards/skip-game')).text, /class="play"/);
    assert.equal(await server.stop(), 0);
  });

  it('is refused where another game has its board’s name, and then adds no board', () => {
    const database = engine.newDatabase();
    command(database, 'board', 'add', 'hop-game-icy', '--game', 'space-probe');
    const { status, stderr } = command(database, 'serve', '--port', '0', '--game', project);
    assert.equal(status, 1);
    assert.match(stderr, /rules.mjs.*board "hop-game-icy", which this database has for <space-probe>/);
    assert.doesNotMatch(command(database, 'board', 'list').stdout, /^hop-game /m);
  });

  it('has its script and its title on every page, as text', () =>
    withServer(engine.newDatabase(), [project], async (server) => {
      const { id } = await rank(server);
      const owner = await signedIn(server);
      const script = await server.get(`/games/${TAG}.js`);
      assert.deepEqual(
        [script.text, script.headers.get('content-type')],
        [SCRIPT, 'text/javascript; charset=utf-8'],
      );
      const playing = [`/play/${TAG}`, `/watch/${id}`, `/boards/${TAG}?screen`].map((address) =>
        server.get(address),
      );
      playing.push(owner.get(`run?run=${id}`));
      for (const { text } of await Promise.all(playing))
        assert.match(text, /<script src="..\/games\/hop-game.js"/);
      const naming = [server.get('/'), server.get(`/boards/${TAG}`), owner.get('./'), owner.get('new-board')];
      for (const { text } of await Promise.all([...playing, ...naming])) {
        assert.ok(wordsOf(text).includes(TITLE), text);
        assert.doesNotMatch(text, /<i>Hop/);
      }
      assert.equal((await server.get(`/oembed?url=${server.url}/play/${TAG}`)).json.title, TITLE);
      assert.ok(
        (await owner.get(`share?board=${TAG}`)).words.includes(
          `<script src="${server.url}/games/hop-game.js"`,
        ),
      );

      await owner.submit(
        'add-board',
        { name: 'cup', game: 'hop-game-icy', 'hop-game-icy.gain': '4' },
        'new-board',
      );
      assert.deepEqual((await server.get('/v1/boards/cup')).json.options, { gain: 4, mode: 'icy' });
    }));

  it('leaves its boards readable when it is gone, and loses no run that was under way', async () => {
    const database = engine.newDatabase();
    command(database, 'board', 'add', 'cup', '--game', project, '--option', 'gain=2');
    const [done, underWay] = await withServer(database, [project], async (server) => [
      await rank(server),
      await server.play({ board: TAG, playerId: 'late', games }),
    ]);

    await withServer(database, [], async (server) => {
      const asking = { board: TAG, playerId: 'new' };
      expectRefusal(
        await server.call('POST', '/v1/runs', asking),
        409,
        'game-not-loaded',
        /without its game, <hop-game>/,
      );
      assert.equal(
        (await server.call('POST', `/v1/boards/${TAG}/player`, asking)).json.refusal.code,
        'game-not-loaded',
      );
      expectRefusal(await server.finish(underWay), 503, 'game-unavailable');
      assert.equal((await server.finish(done)).json.score, 120);
      assert.equal((await server.get(`/v1/runs/${done.id}`)).json.replay, done.replay);
      for (const address of [`/boards/${TAG}`, `/boards/${TAG}?screen`, `/watch/${done.id}`]) {
        const { text } = await server.get(address);
        assert.match(wordsOf(text), /Hop Game.*120/, address);
        assert.doesNotMatch(text, /<hop-game|\/play\//, address);
      }
      const owner = await signedIn(server);
      for (const address of adminPages({ board: TAG, run: done.id }))
        assert.equal((await owner.get(address)).status, 200, address);
      const { text, words } = await owner.get('settings?board=cup');
      assert.match(words, /takes no new runs.*--game/);
      // A select that is sent would move the board to the first game in its list.
      assert.match(/<select[^>]*name="game"[^>]*>/.exec(text)[0], /disabled/);
      await owner.submit('edit-board', { board: 'cup', title: 'The cup' });
      const { game, title, options } = (await server.get('/v1/boards/cup')).json;
      assert.deepEqual([game, title, options.gain], [TAG, 'The cup', 2]);
    });
    assert.match(command(database, 'scores', 'export', TAG).stdout, /Ada.*120/);

    await withServer(database, [project], async (server) => {
      assert.equal((await server.finish(underWay)).status, 200);
      assert.equal((await server.scores(TAG)).length, 2);
    });
  });

  it('holds a played board to its options when the rules change, and lets an unplayed one follow them', async () => {
    const database = engine.newDatabase();
    await withServer(database, [project], (server) => rank(server));

    const grown = SOURCE.replace('options: {', 'options: { easy: { default: false },');
    await withServer(database, [withSource(grown)], async (server) => {
      const known = [await rulesIn(grown)];
      await rank(server, TAG, known);
      const ticket = await server.play({ board: TAG, games: known });
      const { replay } = botRun(TAG, {
        games: known,
        seed: ticket.seed,
        options: { easy: true },
        maxTicks: 60,
      });
      expectRefusal(await server.finish(ticket, { replay }), 422, 'replay-mismatch', /easy/);
    });

    await withServer(database, [withSource(SOURCE.replaceAll('gain', 'pace'))], async (server) => {
      const open = (board) => server.call('POST', '/v1/runs', { board, playerId: 'new' });
      expectRefusal(await open(TAG), 409, 'rules-version', /made for other rules.*no option "gain"/);
      assert.deepEqual((await open('hop-game-icy')).json.options, { pace: 1, mode: 'icy' });
      assert.equal((await server.scores(TAG)).length, 1);
    });
  });
});
