import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { botRun } from 'arcade-elements/rules';
import { BodyBudget } from '../../src/server/http/body-budget.js';
import { ownThread } from '../../src/server/verifying/own-thread.js';
import { Verifier } from '../../src/server/verifying/verifier.js';
import { describeOnBoth } from '../support/databases.js';
import { openOldRuns, twoHourRun } from '../support/long-runs.js';
import { expectRefusal, GAME, PILE_OF_ACCENTS, runServer, until } from '../support/score-server.js';
import { stallUpload } from '../support/stalled-uploads.js';

const [KIB, MIB] = [1024, 1024 * 1024];

async function serverHere(test, database, settings) {
  const server = await runServer(database, { startsAt: new Date().toISOString(), ...settings });
  test.after(server.stop);
  return server;
}

describe('the verifier', () => {
  const long = botRun('bomb-descent', { seed: 's3', maxTicks: 7200 });
  const short = botRun(GAME, { seed: 'short', maxTicks: 120 });
  function verifierFor(test, queue) {
    const thread = () => ownThread(pathToFileURL('dist/'), 60_000, true);
    const verifier = new Verifier(thread, { workers: 1, queue, timeoutMs: 60_000 });
    test.after(() => verifier.close());
    return verifier;
  }

  const FLOODS = {
    'one player at the same address': () => ({ address: 'home', player: 'flood' }),
    'made-up players at another address': (at) => ({ address: 'far', player: `flood ${at}` }),
  };
  for (const [who, senderOf] of Object.entries(FLOODS)) {
    it(`answers a short run before any long one of ${who}, though the queue is full`, async (test) => {
      const verifier = verifierFor(test, 100);
      const outcomes = [];
      const note = (outcome) => outcomes.push(outcome.code ?? 'verified');
      for (let at = 0; at < 115; at++) verifier.judge(long.replay, senderOf(at)).then(note, note);
      const verdict = await verifier.judge(short.replay, { address: 'home', player: 'ada' });
      assert.equal(verdict.score, short.score);
      assert.deepEqual(outcomes, Array(15).fill('busy'));
    });
  }

  it('gives each of several runs that it plays in turns its own score', async (test) => {
    const verifier = verifierFor(test, 100);
    const runs = [900, 1200, 1500].map((maxTicks) => botRun('bomb-descent', { seed: 's3', maxTicks }));
    const verdicts = await Promise.all(
      runs.map(({ replay }, at) => verifier.judge(replay, { address: `${at}`, player: 'p' })),
    );
    assert.deepEqual(
      verdicts.map(({ score }) => score),
      runs.map(({ score }) => score),
    );
  });

  it('frees the place of a run that is called off', async (test) => {
    const verifier = verifierFor(test, 0);
    const [sender, caller] = [{ address: 'home', player: 'ada' }, new AbortController()];
    const judging = verifier.judge(long.replay, sender, caller.signal);
    caller.abort();
    await assert.rejects(judging, /hung up/);
    assert.equal((await verifier.judge(short.replay, sender)).score, short.score);
  });
});

describe('the room for request bodies', () => {
  function fill(budget, address, size) {
    let held = 0;
    for (; budget.allows(address, size, size); held += size) budget.count(address, size);
    return held;
  }

  it('is 32 MiB in all and 8 an address, of which large bodies get half', () => {
    const budget = new BodyBudget();
    const fillFrom = (addresses, size) => [...addresses].map((each) => fill(budget, each, size) / MIB);
    assert.deepEqual(fillFrom('abcde', 512 * KIB), [4, 4, 4, 4, 0]);
    assert.deepEqual(fillFrom('aefg', KIB), [4, 8, 4, 0]);
    budget.count('a', -8 * MIB);
    assert.deepEqual(fillFrom('g', KIB), [8]);
  });
});

describeOnBoth('a server under strain', (engine) => {
  it('refuses a huge field without working on it, and leaves the run open', async (test) => {
    const server = await serverHere(test, engine.newDatabase());
    const run = await server.play();
    const { normalize } = String.prototype;
    const lengths = [];
    test.mock.method(String.prototype, 'normalize', function (form) {
      lengths.push(this.length);
      return normalize.call(this.slice(0, 1000), form);
    });
    const open = (changes) => server.call('POST', '/v1/runs', { board: GAME, playerId: 'p', ...changes });
    expectRefusal(await server.finish(run, { name: PILE_OF_ACCENTS }), 422, 'name-too-long');
    expectRefusal(await server.finish(run, { name: `Ada${' '.repeat(1000)}` }), 422, 'name-too-long');
    expectRefusal(await server.finish(run, { token: PILE_OF_ACCENTS }), 403, 'wrong-token');
    expectRefusal(await server.finish(run, { replay: PILE_OF_ACCENTS }), 422, 'replay-corrupt');
    expectRefusal(await server.finish(run, { more: Array(20_000).fill([]) }), 400, 'bad-request', /too many/);
    expectRefusal(await open({ board: PILE_OF_ACCENTS }), 404, 'unknown-board');
    expectRefusal(await open({ playerId: PILE_OF_ACCENTS }), 400, 'bad-request', /playerId/);
    assert.equal((await server.finish(run)).status, 200);
    assert.ok(Math.max(...lengths) <= 640, `It normalised ${Math.max(...lengths)} characters.`);
  });

  it('drops a long run whose sender hangs up, but not a short one', async (test) => {
    const server = await serverHere(test, engine.newDatabase());
    const [long] = await openOldRuns(server.db, [{ board: 'serpent-game', ...twoHourRun('long') }]);
    const short = await server.play();
    const { judge } = Verifier.prototype;
    const sender = new AbortController();
    // The verifier stands still until the sender has gone.
    const { mock } = test.mock.method(Verifier.prototype, 'judge', async function (replay, who, signal) {
      await once(signal ?? sender.signal, 'abort');
      return judge.call(this, replay, who, signal);
    });
    const sending = [long, short].map(({ id, token, replay }) =>
      fetch(`${server.url}/v1/runs/${id}`, {
        method: 'PUT',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ token, replay, name: 'Gone' }),
        signal: sender.signal,
      }),
    );
    await until(() => mock.callCount() === 2);
    sender.abort();
    await Promise.allSettled([...sending, ...mock.calls.map(({ result }) => result)]);
    mock.restore();
    await until(async () => (await server.scores()).length);
    assert.deepEqual(await server.scores('serpent-game'), []);
    assert.equal((await server.finish(long)).json.rank, 1);
  });

  it('refuses uploads past its cap at once, and still takes a small one', async (test) => {
    const server = await serverHere(test, engine.newDatabase());
    const uploads = Array.from({ length: 8 }, () => stallUpload(server.url, 500 * KIB));
    const large = () => server.call('POST', '/v1/runs', `{${' '.repeat(500 * KIB)}}`).catch(() => ({}));
    /** It declares its size and sends nothing more, so its refusal can't have waited for the body. */
    const announce = () => stallUpload(server.url, 2, { 'content-length': 500 * KIB });
    await Promise.all(uploads.map(({ sent }) => sent));
    // A round trip later, the server has read what was sent.
    for (let trip = 0; trip < 20; trip++) await server.get('/v1/boards/serpent-game');
    const { statusCode, headers } = await announce().answer;
    assert.deepEqual([statusCode, headers['retry-after']], [503, '5']);
    assert.equal((await server.finish(await server.play())).status, 200);
    for (const { hangUp } of uploads) hangUp();
    await until(async () => (await large()).status === 400);
  });
});
