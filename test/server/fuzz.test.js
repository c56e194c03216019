import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { verify } from 'arcade-elements/rules';
import fc from 'fast-check';
import { ALL_MODES } from '../../src/catalogue.js';
import { hash } from '../../src/core/hash.js';
import { describeOnBoth } from '../support/databases.js';
import { GAME, spawnServer } from '../support/score-server.js';

const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 20261225, numRuns });
const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('\0', '\ud800', '__proto__', "' or 1=1 --", '%', 'a'.repeat(5000)),
);
const anyValue = fc.oneof(anyText, fc.jsonValue(), fc.constantFrom(true, null, -1, 1e308, 2 ** 53));

function expectClientError({ status, json, text }, input) {
  assert.ok(
    status >= 400 && status < 500 && json.error.code && json.error.message,
    `${JSON.stringify(input)} got ${status} ${text}`,
  );
}

describeOnBoth('a server under fuzzing', (engine) => {
  let server;
  before(async () => (server = await spawnServer(engine.newDatabase(), '--rate-limit', '0')));
  after(async () =>
    assert.deepEqual([server.log.filter(({ level }) => level > 30), await server.stop()], [[], 0]),
  );

  it('refuses any bytes and any JSON as a body', async () => {
    const { id } = await server.play();
    const deep = ['['.repeat(200_000), `${'{"a":'.repeat(50_000)}1${'}'.repeat(50_000)}`, ''];
    for (const body of [...deep, ...sample(fc.oneof(fc.json(), fc.uint8Array().map(Buffer.from)), 100)]) {
      expectClientError(await server.call('POST', '/v1/runs', body), body);
      expectClientError(await server.call('PUT', `/v1/runs/${id}`, body), body);
    }
    for (const type of ['text/plain', 'multipart/form-data', 'application/json; charset=x'])
      expectClientError(await server.call('POST', '/v1/runs', '{', { 'content-type': type }), type);
  });

  it('refuses a good body with any one field spoiled', async () => {
    const run = await server.play();
    for (const value of sample(anyValue, 80)) {
      for (const field of ['token', 'replay'])
        expectClientError(await server.finish(run, { [field]: value }), value);
      if (typeof value !== 'string') expectClientError(await server.finish(run, { name: value }), value);
      for (const spoiled of [
        { board: value },
        { rulesVersion: value === 1 ? 2 : value },
        { playerId: typeof value === 'string' ? `\0${value}` : value },
      ])
        expectClientError(
          await server.call('POST', '/v1/runs', { board: GAME, playerId: 'p', ...spoiled }),
          spoiled,
        );
    }
  });

  it('takes or refuses any text as a name', async () => {
    for (const name of sample(anyText, 40)) {
      const answer = await server.finish(await server.play({ ticks: 1 }), { name });
      if (answer.status !== 200) assert.match(answer.code, /^name-/);
    }
  });

  it('refuses any text in a path or a query', async () => {
    for (const text of sample(anyText, 40)) {
      const part = `%00${encodeURIComponent(text.toWellFormed())}%ff`;
      const queries = ['period', 'limit', 'cursor'].map(
        (name) => `/v1/boards/${GAME}/scores?${name}=${part}`,
      );
      for (const route of [
        ...queries,
        ...['v1/runs/', 'v1/boards/', 'boards/', 'watch/', 'play/', 'oembed?url=', ''].map(
          (start) => `/${start}${part}`,
        ),
      ])
        expectClientError(await server.get(route), route);
    }
    const far = await server.get(
      `/v1/boards/${GAME}/scores?cursor=day999999-${'9'.repeat(16)}-${'9'.repeat(15)}`,
    );
    assert.deepEqual(far.json, { scores: [], next: null });
  });

  it('refuses a mangled replay with a mended checksum, unless it is a real run, which gets its real score', async () => {
    const edits = fc.tuple(
      fc.constantFrom(...ALL_MODES.map(({ name }) => name)),
      fc.nat(),
      fc.nat(3),
      fc.stringMatching(/^[\w-]{0,4}$/),
    );
    let refused = 0;
    for (const [board, where, cut, put] of sample(edits, 120)) {
      const run = await server.play({ board });
      const signed = run.replay.slice(0, -9);
      const at = signed.length - (where % (signed.length - run.game.length));
      const mangled = signed.slice(0, at) + put + signed.slice(at + cut);
      const replay = `${mangled}.${hash(mangled).toString(16).padStart(8, '0')}`;
      const answer = await server.finish(run, { replay });
      if (answer.status === 200) assert.equal(answer.json.score, verify(replay, run).score);
      else expectClientError(answer, replay);
      refused += answer.status !== 200;
    }
    assert.ok(refused > 60);
  });
});
