import assert from 'node:assert/strict';
import { afterEach, beforeEach, it } from 'node:test';
import { botRun, verify } from 'arcade-elements/rules';
import { ALL_MODES } from '../../src/catalogue.js';
import { decodeReplay, encodeReplay } from '../../src/core/replay.js';
import { ALL_RULES } from '../../src/catalogue.js';
import { describeOnBoth } from '../support/databases.js';
import { expectRefusal, GAME, runServer, STEADY_SEED } from '../support/score-server.js';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const forged = (replay, changes) => encodeReplay({ ...decodeReplay(replay, ALL_RULES), ...changes });

describeOnBoth('the routes', (engine) => {
  let server, database;
  beforeEach(async () => (server = await runServer((database = engine.newDatabase()))));
  afterEach(() => server.stop());

  async function restart(settings) {
    const { now } = server.clock;
    await server.stop();
    server = await runServer(database, settings);
    server.clock.now = now;
  }

  async function enter(name, seconds, board = GAME) {
    const run = await server.play({ board, playerId: `id of ${name}`, ticks: seconds * 60 });
    server.clock.now += seconds * 1000;
    return { ...run, ...(await server.finish(run, { name })).json };
  }
  const names = async (...query) => (await server.scores(...query)).map(({ name }) => name).join('');
  const replayOf = async ({ id }) => (await server.get(`/v1/runs/${id}`)).json.replay;

  it('takes a run of each mode on its standard board, scored by the server, and shows it without the player’s id', async () => {
    for (const { tag, mode, name: board } of ALL_MODES) {
      const run = await server.play({ board, playerId: 'secret-id', ticks: 900 });
      assert.equal(run.options.mode ?? 'classic', mode);
      server.clock.now += 15_000;
      const { status, json } = await server.finish(run, { score: 999_999 });
      assert.deepEqual([status, json], [200, { score: run.score, rank: 1, claim: json.claim, prize: null }]);
      assert.match(json.claim, /^\w{4}-\w{4}-\w{4}$/);
      const { id, score, ticks, replay } = run;
      const at = new Date(server.clock.now).toISOString();
      assert.deepEqual(await server.scores(board), [{ rank: 1, name: 'Ada', score, ticks, at, run: id }]);
      assert.deepEqual((await server.get(`/v1/runs/${id}`)).json, {
        id,
        board,
        game: tag,
        name: 'Ada',
        score,
        ticks,
        at,
        replay,
      });
    }
  });

  it('says when the rank is another run’s, and which day a daily run counts for', async () => {
    await server.addBoard('same', { seed: STEADY_SEED });
    await server.addBoard('day', { seed: 'daily' });
    const [best, worse] = [await enter('A', 5, 'same'), await enter('A', 2, 'same')];
    assert.deepEqual([best.bestScore, worse.bestScore, worse.rank], [undefined, 23, 1]);
    assert.deepEqual([best.day, (await server.play({ board: 'day' })).day], [undefined, '2027-01-06']);
  });

  it('answers a repeat alike, and refuses another replay', async () => {
    const run = await server.play();
    const answers = await Promise.all([1, 2, 3].map(() => server.finish(run)));
    server.clock.now += 30 * DAY;
    answers.push(await server.finish(run, { name: 'Other' }));
    assert.deepEqual(
      answers.map(({ json }) => json),
      Array(4).fill(answers[0].json),
    );
    assert.equal(await names(), 'Ada');
    expectRefusal(
      await server.finish(run, { replay: botRun(GAME, { ...run, maxTicks: 5 }).replay }),
      409,
      'already-finished',
    );
  });

  it('lists each player’s best, by score, then length, then arrival', async () => {
    await server.addBoard('same', { seed: STEADY_SEED });
    const ranks = [];
    for (const [name, seconds] of [
      ['A', 1.1],
      ['B', 3],
      ['C', 1],
      ['D', 1],
      ['A', 1.05],
      ['C', 5],
    ])
      ranks.push((await enter(name, seconds, 'same')).rank);
    assert.deepEqual([ranks, await names('same')], [[1, 1, 2, 3, 4, 1], 'CBDA']);
  });

  it('ranks serpent wins by speed, whatever the last offering was worth', async () => {
    await server.addBoard('race', { game: 'serpent-game', options: { goal: 5 } });
    const runs = [];
    for (const name of 'ABCDEF') runs.push(await enter(name, 60, 'race'));
    const ticks = (await server.scores('race')).map((row) => row.ticks);
    assert.deepEqual(
      ticks,
      runs.map((run) => run.ticks).sort((a, b) => a - b),
    );
  });

  it('keeps UTC days, and weeks from Monday', async () => {
    await server.addBoard('same', { seed: STEADY_SEED });
    const tables = () =>
      Promise.all(['day', 'week', 'all'].map((period) => names('same', `period=${period}`)));
    await enter('A', 5, 'same');
    server.clock.now = Date.parse('2027-01-10T23:59:50Z');
    await enter('B', 3, 'same');
    await enter('A', 1, 'same');
    assert.deepEqual(await tables(), ['BA', 'AB', 'AB']);
    server.clock.now = Date.parse('2027-01-11T00:00Z');
    assert.deepEqual(await tables(), ['', '', 'AB']);
  });

  it('pages by cursor, and answers 304 until the board changes', async () => {
    await server.addBoard('same', { seed: 'x' });
    for (const name of 'ABCDE') await enter(name, 1, 'same');
    const seen = [];
    for (let cursor = ''; cursor !== null;) {
      const { json } = await server.get(`/v1/boards/same/scores?period=day&limit=2&cursor=${cursor}`);
      seen.push(json.scores.map(({ rank, name }) => rank + name).join());
      cursor = json.next;
      server.clock.now += DAY;
    }
    assert.deepEqual(seen, ['1A,2B', '3C,4D', '5E']);
    const route = '/v1/boards/same/scores';
    const known = { 'if-none-match': (await server.get(route)).headers.get('etag') };
    const unchanged = await server.get(route, known);
    assert.deepEqual([unchanged.status, unchanged.headers.get('access-control-allow-origin')], [304, '*']);
    await enter('F', 1, 'same');
    assert.equal((await server.get(route, known)).status, 200);
  });

  it('refuses a replay that is corrupt or of another game, seed or options, and keeps the run open', async () => {
    const run = await server.play();
    const other = (tag, settings) => ({
      replay: botRun(tag, { seed: run.seed, maxTicks: 60, ...settings }).replay,
    });
    expectRefusal(
      await server.finish(run, { replay: run.replay.slice(0, -1) }),
      422,
      'replay-corrupt',
      /checksum/,
    );
    expectRefusal(await server.finish(run, other('vector-rocks')), 422, 'replay-mismatch', /game/);
    expectRefusal(await server.finish(run, other(GAME, { seed: 'easy' })), 422, 'replay-mismatch', /seed/);
    expectRefusal(
      await server.finish(run, other(GAME, { options: { assist: true } })),
      422,
      'replay-mismatch',
      /assist/,
    );
    assert.equal((await server.finish(run)).status, 200);
  });

  it('refuses an unfinished replay, and keeps that verdict', async () => {
    const run = await server.play();
    const replay = forged(run.replay, { stopped: false });
    expectRefusal(await server.finish(run, { replay }), 422, 'replay-unfinished');
    // With no time to play it, only a kept verdict can give the same answer.
    await restart({ verifier: { workers: 1, queue: 0, timeoutMs: 1 } });
    expectRefusal(await server.finish(run, { replay }), 422, 'replay-unfinished');
    expectRefusal(await server.finish(run), 409, 'already-finished');
    expectRefusal(await server.get(`/v1/runs/${run.id}`), 404, 'unknown-run');
  });

  it('refuses a run that comes more than 2 s too soon', async () => {
    await server.addBoard('same', { seed: STEADY_SEED });
    const run = await server.play({ board: 'same', ticks: 300 });
    server.clock.now += 2999;
    expectRefusal(await server.finish(run), 422, 'too-soon');
    server.clock.now += 1;
    assert.equal((await server.finish(run)).status, 200);
  });

  it('refuses a wrong token, an unknown run or board, and another rules version', async () => {
    const run = await server.play();
    const open = (body) => server.call('POST', '/v1/runs', { board: GAME, playerId: 'p', ...body });
    expectRefusal(await server.finish(run, { token: 'guess' }), 403, 'wrong-token');
    expectRefusal(await server.finish({ ...run, id: '0'.repeat(20) }), 404, 'unknown-run');
    expectRefusal(await server.get(`/v1/runs/${run.id}`), 404, 'unknown-run');
    expectRefusal(await open({ board: 'nowhere' }), 404, 'unknown-board', /nowhere/);
    expectRefusal(await server.get('/v1/boards/nowhere/scores'), 404, 'unknown-board');
    expectRefusal(await open({ rulesVersion: 2 }), 409, 'rules-version');
    expectRefusal(await open({ playerId: 7 }), 400, 'bad-request', /playerId/);
    expectRefusal(await server.get(`/v1/boards/${GAME}/scores?period=year`), 400, 'bad-request', /period/);
  });

  it('refuses a body over 512 KiB, declared or not, and a replay over 2 hours', async () => {
    const run = await server.play();
    expectRefusal(await server.finish(run, { replay: 'a'.repeat(512 * 1024) }), 413, 'body-too-large');
    const body = new Blob(['a'.repeat(600_000)]).stream();
    assert.equal(
      (await fetch(`${server.url}/v1/runs`, { method: 'POST', body, duplex: 'half' })).status,
      413,
    );
    expectRefusal(
      await server.finish(run, { replay: forged(run.replay, { ticks: 432_001 }) }),
      413,
      'replay-too-long',
    );
  });

  it('says what is wrong with a name, and takes another', async () => {
    const run = await server.play();
    for (const [name, code] of [
      [' \u202e', 'name-empty'],
      ['x'.repeat(21), 'name-too-long'],
      ['FUCK', 'name-obscene'],
    ])
      expectRefusal(await server.finish(run, { name }), 422, code);
    await server.finish(run, { name: ' \u202eZoe\u0308\0 <b>李</b> 👩‍🚀' });
    assert.equal(await names(), 'Zoë <b>李</b> 👩‍🚀');
  });

  it('opens and closes a board on time, and shows its replays 10 minutes later', async () => {
    const { now } = server.clock;
    await server.addBoard('cup', { seed: 'cup', opensAt: now + HOUR, closesAt: now + 2 * HOUR });
    const open = () => server.call('POST', '/v1/runs', { board: 'cup', playerId: 'p' });
    expectRefusal(await open(), 409, 'board-not-open', /13:00/);
    server.clock.now += HOUR;
    const [inTime, late] = [await server.play({ board: 'cup' }), await server.play({ board: 'cup' })];
    server.clock.now += HOUR;
    expectRefusal(await open(), 409, 'board-closed', /14:00/);
    server.clock.now += 10 * MINUTE;
    assert.deepEqual([(await server.finish(inTime)).status, await replayOf(inTime)], [200, null]);
    assert.doesNotMatch((await server.get(`/watch/${inTime.id}`)).text, /space-probe\.1/);
    server.clock.now += 1;
    expectRefusal(await server.finish(late), 409, 'board-closed');
    assert.equal(await replayOf(inTime), inTime.replay);
    await server.addBoard('rematch', { seed: 'cup' });
    assert.equal(await replayOf(inTime), null);
  });

  it('gives everyone one seed a day, from its own secret, and counts a run for its seed’s day', async (test) => {
    const elsewhere = await runServer(engine.newDatabase());
    test.after(elsewhere.stop);
    const play = (where = server) => where.play({ board: 'today' });
    for (const each of [server, elsewhere]) await each.addBoard('today', { seed: 'daily' });
    const [run, late, foreign] = [await play(), await play(), await play(elsewhere)];
    server.clock.now = Date.parse('2027-01-07T00:10Z');
    assert.deepEqual(
      [late, foreign, await play()].map(({ seed }) => seed === run.seed),
      [true, false, false],
    );
    assert.equal((await server.finish(run)).status, 200);
    assert.deepEqual([await replayOf(run), await names('today', 'period=day')], [null, '']);
    server.clock.now += 1;
    expectRefusal(await server.finish(late), 409, 'seed-retired');
    assert.equal(verify(await replayOf(run)).seed, run.seed);
  });

  it('keeps an open run for 7 days, and then sweeps it', async () => {
    server.clock.now -= 7 * DAY + 1;
    const [inTime, late] = [await server.play(), await server.play()];
    server.clock.now += 7 * DAY;
    assert.equal((await server.finish(inTime)).status, 200);
    server.clock.now += 1;
    expectRefusal(await server.finish(late), 404, 'unknown-run');
    await restart();
    assert.deepEqual(await server.db.selectFrom('runs').select('id').execute(), [{ id: inTime.id }]);
  });

  it('limits an address, and believes forwarded ones only from a trusted proxy', async () => {
    const from = (address) => server.get(`/v1/boards/${GAME}/scores`, { 'x-forwarded-for': address });
    const statuses = async (...addresses) => {
      const seen = [];
      for (const address of addresses) seen.push((await from(address)).status);
      return seen;
    };
    await restart({ rateLimit: 1 });
    assert.deepEqual(await statuses('192.0.2.1', '192.0.2.2'), [200, 429]);
    const { headers } = await from('192.0.2.3');
    assert.ok(headers.get('retry-after') >= 1 && headers.get('access-control-allow-origin'));
    assert.equal((await server.get('/healthz')).status, 200);
    await restart({ rateLimit: 1, proxies: 1 });
    assert.deepEqual(
      await statuses(
        '192.0.2.1',
        '192.0.2.2',
        '192.0.2.9, 192.0.2.1:80',
        '2001:db8::1',
        '2001:db8::2',
        '::ffff:192.0.2.2',
      ),
      [200, 200, 429, 200, 429, 429],
    );
  });

  it('counts writes across servers', async (test) => {
    await restart({ rateLimit: 2 });
    const second = await runServer(database, { rateLimit: 2 });
    test.after(second.stop);
    await second.finish(await server.play());
    expectRefusal(await second.call('POST', '/v1/runs', { board: GAME, playerId: 'p' }), 429, 'rate-limited');
  });

  it('narrows CORS to the origins given, and never allows cookies', async () => {
    await restart({ origins: ['https://blog.example'] });
    const allowed = async (origin) => {
      const { headers } = await server.call('OPTIONS', '/v1/runs', undefined, {
        origin,
        'access-control-request-method': 'POST',
      });
      return ['origin', 'credentials'].map((what) => headers.get(`access-control-allow-${what}`));
    };
    assert.deepEqual(
      [await allowed('https://blog.example'), await allowed('https://other.example')],
      [
        ['https://blog.example', null],
        [null, null],
      ],
    );
  });

  it('shows names as text on its pages', async () => {
    const { id } = await enter('"><img src=x>', 1);
    for (const route of [`/boards/${GAME}`, `/watch/${id}`]) {
      const { text } = await server.get(route);
      assert.ok(text.includes('&quot;&gt;&lt;img src=x&gt;') && !text.includes('<img'));
    }
    const missing = await server.get('/boards/%3Cb%3E', { accept: 'text/html' });
    assert.deepEqual([missing.status, missing.text.includes('&lt;b&gt;')], [404, true]);
  });

  it('serves the library compressed and cacheable, and nothing else of its folder', async () => {
    const { text, headers } = await server.get('/arcade.js');
    assert.deepEqual(
      ['content-encoding', 'access-control-allow-origin'].map((name) => headers.get(name)),
      ['gzip', '*'],
    );
    assert.equal((await server.get('/arcade.js', { 'if-none-match': headers.get('etag') })).status, 304);
    const chunk = await server.get(`/cabinet${/-[0-9a-f]{8}\.js/.exec(text)}`, {
      'accept-encoding': 'gzip;q=0',
    });
    assert.match(chunk.headers.get('cache-control'), /immutable/);
    assert.equal(chunk.headers.get('content-encoding'), null);
    for (const route of ['/server/cli.js', '/%2e%2e/package.json'])
      expectRefusal(await server.get(route), 404, 'not-found');
  });

  it('describes its games by oEmbed, and no other address', async () => {
    const { text } = await server.get(`/play/${GAME}?assist=on&x=%22$%26`);
    const discovery = /json\+oembed"\s+href="([^"]+)"/
      .exec(text)[1]
      .replaceAll('&amp;', '&')
      .replace(server.url, '');
    const { json } = await server.get(`${discovery}&maxwidth=400`);
    assert.deepEqual([json.type, json.version, json.title, json.width], ['rich', '1.0', 'Oort Probe', 400]);
    assert.ok(json.html.includes(`src="${server.url}/play/${GAME}?assist=on&amp;x=%22$%26"`));
    expectRefusal(await server.get(`/oembed?url=https://other.example/play/${GAME}`), 404, 'not-found');
    expectRefusal(await server.get(discovery.replace('json', 'xml')), 501, 'unsupported-format');
    expectRefusal(await server.get('/play/script'), 404, 'not-found', /vector-rocks/);
    await restart({ publicUrl: 'https://blog.example/scores/' });
    assert.match(
      (await server.get(`/oembed?url=https://blog.example/scores/play/${GAME}`)).json.html,
      /src="https:..blog.example.scores.play/,
    );
  });
});
