import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Webhook } from 'standardwebhooks';
import { acceptRun } from '../../src/server/accept-run.js';
import { judgeName } from '../../src/server/manage/names.js';
import { banPlayer } from '../../src/server/manage/players.js';
import { addPrize } from '../../src/server/manage/prizes.js';
import { addWebhook, listWebhooks, removeWebhook, retryWebhook } from '../../src/server/manage/webhooks.js';
import { sweepDeliveries } from '../../src/server/store/deliveries.js';
import { findRun } from '../../src/server/store/runs.js';
import { placeOf } from '../../src/server/store/tallies.js';
import { contestOn } from '../support/contest.js';
import { describeOnBoth } from '../support/databases.js';
import { receiverFor } from '../support/receiver.js';
import { until } from '../support/score-server.js';

const YEAR_MS = 365 * 24 * 3_600_000;

describeOnBoth('a webhook', (engine) => {
  const contest = contestOn(engine);

  async function hookFor(test, fields) {
    const receiver = await receiverFor(test);
    const { id, secret } = await addWebhook(contest.desk, { url: `${receiver.url}/hook`, ...fields });
    test.after(() => removeWebhook(contest.desk, id));
    const stored = () =>
      contest.db.selectFrom('deliveries').selectAll().where('webhook', '=', id).orderBy('id').execute();
    /** All that is stored for it, in order, once it has arrived. */
    async function events() {
      await until(async () => (await stored()).every(({ due_at: dueAt }) => dueAt === null));
      const byId = new Map(receiver.requests.map((request) => [request.headers['webhook-id'], request]));
      return [...byId.keys()]
        .sort()
        .map((key) => new Webhook(secret).verify(byId.get(key).body, byId.get(key).headers));
    }
    return Object.assign(receiver, { id, stored, events });
  }

  it('tells of scores, new leaders and prizes, signed as the specification says', async (test) => {
    const board = await contest.newBoard({ signedIn: true, title: 'Spring cup' });
    await addPrize(contest.desk, board, { score: '7', codes: Buffer.from('CAKE-1') });
    const [all, chat] = [await hookFor(test, { board }), await hookFor(test, { events: ['leader.changed'] })];
    const [ada, grace] = [
      { sub: 'c-1', name: 'Ada' },
      { sub: 'c-2', name: 'Grace' },
    ];
    await contest.enter(board, ada, 3);
    const winning = await contest.enter(board, ada, 7);
    await contest.finish(winning);
    await contest.enter(board, grace, 7);
    await contest.enter(board, grace, 10);
    await banPlayer(contest.desk, 'c-2');
    await contest.enter(
      await contest.newBoard({ title: 'Other' }),
      { playerId: 'their secret', name: 'Anon' },
      3,
    );

    const gone = ' That would have won a prize, but the codes have run out.';
    const events = await all.events();
    assert.deepEqual(
      events.map(({ type, text }) => `${type}: ${text.replaceAll('`', '')}`),
      [
        'score.accepted: Ada scored 3 on Spring cup.',
        'leader.changed: Ada now leads Spring cup with 3.',
        'score.accepted: Ada scored 7 on Spring cup.',
        'prize.won: Ada won a prize on Spring cup with 7. That was the last code.',
        `score.accepted: Grace scored 7 on Spring cup.${gone}`,
        `score.accepted: Grace scored 10 on Spring cup.${gone}`,
        'leader.changed: Grace now leads Spring cup with 10.',
        'leader.changed: Ada now leads Spring cup with 7.',
      ],
    );
    assert.deepEqual(events[3].data, {
      ...{ board, title: 'Spring cup', run: winning.id, player: 'c-1', name: 'Ada', score: 7, ticks: 120 },
      ...{ prize: 'CAKE-1', codesLeft: 0 },
    });
    await chat.events();
    assert.deepEqual(
      chat.requests.map(({ event }) => event.data.player),
      ['c-1', 'c-2', 'c-1', null],
    );
  });

  it('has a text in which a name pings nobody, and none that awaits approval', async (test) => {
    const hook = await hookFor(test, { events: ['score.accepted'] });
    await contest.enter(await contest.newBoard({ title: '<!here> & `co`' }), {
      playerId: 'a',
      name: '`<@U1> @all a.io',
    });
    await contest.enter(await contest.newBoard({ review: true }), { playerId: 'b', name: 'Unseen' });
    const [{ text, data }, waiting] = await hook.events();
    assert.equal(
      text.replaceAll('\u2060', '|'),
      '`ˋ&lt;@|U1&gt; @|all a.|io` scored 7 on `&lt;!here&gt; &amp; ˋcoˋ`.',
    );
    assert.equal(data.name, '`<@U1> @all a.io');
    assert.doesNotMatch(JSON.stringify(waiting), /Unseen/);
  });

  it('is tried again after growing pauses, under one id, and follows no redirect', async (test) => {
    const hook = await hookFor(test, { events: ['score.accepted'] });
    const failures = [
      (response) => response.writeHead(307, { location: '/elsewhere' }).end(),
      (response) => response.destroy(),
      (response) => response.writeHead(500).end(),
    ];
    hook.answer = (response) =>
      failures.length ? failures.shift()(response) : response.writeHead(204).end();
    await contest.enter(await contest.newBoard(), { playerId: 'a' });
    const seen = [];
    for (const attempts of [1, 2, 3]) {
      await until(async () => (await hook.stored())[0].attempts === attempts);
      const [{ due_at: dueAt, outcome }] = await hook.stored();
      seen.push([(dueAt - contest.clock.now) / 1000, outcome]);
      if (attempts < 3) contest.clock.now = dueAt;
    }
    assert.deepEqual(seen, [
      [5, 'HTTP 307, a redirect, which is not followed'],
      [20, 'ECONNRESET'],
      [80, 'HTTP 500'],
    ]);
    await sweepDeliveries(contest.db, contest.clock.now + YEAR_MS);
    assert.equal(await retryWebhook(contest.desk, hook.id), 1);
    assert.equal((await hook.events()).length, 1);
    assert.deepEqual(
      hook.requests.map(({ path }) => path),
      Array(4).fill('/hook'),
    );
    await sweepDeliveries(contest.db, contest.clock.now + YEAR_MS);
    assert.deepEqual(await hook.stored(), []);
  });

  it('tells of leaders in their order, also after a failure', async (test) => {
    const hook = await hookFor(test, { events: ['leader.changed'] });
    const board = await contest.newBoard();
    hook.answer = (response) => response.writeHead(500).end();
    await contest.enter(board, { playerId: 'a', name: 'Ada' }, 3);
    await until(async () => (await hook.stored())[0].attempts === 1);
    const bobs = await contest.played(board, { playerId: 'b' }, 7);
    await until(async () => (await hook.stored())[0].attempts === 2);
    hook.requests.length = 0;
    hook.answer = (response) => response.end();
    await contest.finish(bobs, { name: 'Bob' });
    await hook.events();
    assert.deepEqual(
      hook.requests.map(({ event }) => event.data.name),
      ['Ada', 'Bob'],
    );
  });

  it('tells of leaders in the order in which their runs were stored, not handed in', async (test) => {
    const hook = await hookFor(test, { events: ['leader.changed'] });
    const board = await contest.newBoard();
    const slow = await findRun(contest.db, (await contest.played(board, { playerId: 'a' })).id);
    await contest.enter(board, { playerId: 'b', name: 'Bob' }, 7);
    const result = { name: 'Ada', score: 23, ticks: 300, place: placeOf(23, 300), day: 0 };
    await acceptRun(contest.desk, slow, { ...result, player: 'a', finished_at: slow.opened_at });
    assert.deepEqual(
      (await hook.events()).map(({ data }) => data.name),
      ['Bob', 'Ada'],
    );
  });

  it('names a leader once their name is approved', async (test) => {
    const hook = await hookFor(test, { events: ['leader.changed'] });
    const board = await contest.newBoard({ review: true });
    await contest.enter(board, { playerId: 'a', name: 'Zoë' }, 7);
    await contest.enter(board, { playerId: 'b', name: 'Second' }, 3);
    for (const name of ['Second', 'zoe', 'Zoë']) await judgeName(contest.desk, name, 'approved');
    assert.deepEqual(
      (await hook.events()).map(({ data }) => data.name),
      ['New player', 'Zoë'],
    );
  });

  it('delays no player and no other webhook while its receiver hangs', async (test) => {
    const [hanging, sound] = [await hookFor(test), await hookFor(test, { events: ['score.accepted'] })];
    hanging.answer = () => {};
    const board = await contest.newBoard();
    await contest.enter(board, { playerId: 'a' });
    await until(() => hanging.requests.length);
    await contest.enter(board, { playerId: 'b' });
    assert.equal((await sound.events()).length, 2);
    assert.ok((await hanging.stored()).every(({ due_at: dueAt }) => dueAt !== null));
  });

  it('refuses a mistake by its cause', async () => {
    const url = 'http://127.0.0.1:9/';
    for (const [fields, cause] of [
      [{ url: 'file:///tmp/hook' }, /written in full/],
      [{ url, events: ['score.made'] }, /no event "score.made".*leader.changed/],
      [{ url: 'http://me:100%sure@127.0.0.1:9/' }, /written as %25/],
      [{ url, events: [] }, /at least one/],
      [{ url, board: 'nowhere' }, /no board/],
    ])
      await assert.rejects(addWebhook(contest.desk, fields), cause);
    assert.deepEqual(await listWebhooks(contest.db), []);
  });
});
