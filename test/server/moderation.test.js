import assert from 'node:assert/strict';
import { it } from 'node:test';
import { readLog } from '../../src/server/manage/desk.js';
import { findPlayer, searchPlayers } from '../../src/server/manage/find-players.js';
import { changeFilter, judgeName, listReviews } from '../../src/server/manage/names.js';
import { exportPlayer } from '../../src/server/manage/player-export.js';
import { banPlayer, erasePlayer, renamePlayer } from '../../src/server/manage/players.js';
import { addPrize } from '../../src/server/manage/prizes.js';
import { hideRun } from '../../src/server/manage/runs.js';
import { addWebhook } from '../../src/server/manage/webhooks.js';
import { contestOn } from '../support/contest.js';
import { describeOnBoth } from '../support/databases.js';
import { receiverFor } from '../support/receiver.js';
import { expectRefusal } from '../support/score-server.js';

describeOnBoth('moderation', (engine) => {
  const contest = contestOn(engine);
  const waiting = async () => (await listReviews(contest.db, 'waiting', 100)).map(({ name }) => name);

  it('bans a player from every board, also a run under way, and can undo it', async () => {
    const boards = [await contest.newBoard(), await contest.newBoard()];
    const troll = { playerId: 'troll', name: 'Troll' };
    const hidden = await contest.enter(boards[0], troll, 23);
    await hideRun(contest.desk, hidden.id);
    const runs = [await contest.enter(boards[0], troll, 10), await contest.enter(boards[1], troll, 10)];
    const other = await contest.enter(boards[0], { playerId: 'ada', name: 'Ada' }, 7);
    const underWay = await contest.played(boards[1], troll, 23);

    await banPlayer(contest.desk, runs[0].claim.toLowerCase());
    expectRefusal(await contest.open(boards[1], troll), 403, 'banned');
    for (const playerId of [undefined, 'someone new'])
      expectRefusal(await contest.finish(underWay, { playerId }), 403, 'banned');
    expectRefusal(await contest.get(`/v1/runs/${runs[1].id}`), 404, 'unknown-run');
    assert.equal((await contest.status(boards[0], troll)).refusal.code, 'banned');
    assert.deepEqual(
      [await contest.names(boards[0], 'period=day'), await contest.names(boards[1])],
      [['Ada'], []],
    );
    assert.equal((await contest.finish(other)).json.rank, 1);

    await banPlayer(contest.desk, 'troll', { undo: true });
    assert.deepEqual(
      (await contest.scores(boards[0])).map(({ run }) => run),
      [runs[0].id, other.id],
    );
    assert.equal((await contest.finish(underWay)).json.rank, 1);
  });

  it('lists a new name as a placeholder everywhere, until it is approved', async () => {
    const [plain, board] = [await contest.newBoard(), await contest.newBoard({ review: true })];
    const player = { playerId: 'new', name: 'Newcomer' };
    await contest.enter(plain, player);
    const run = await contest.enter(board, player);
    assert.deepEqual([run.pending, run.rank, await waiting()], [true, 1, ['Newcomer']]);
    const [{ name, pending }] = await contest.scores(board);
    assert.deepEqual([name, pending, await contest.names(plain)], ['New player', true, ['Newcomer']]);
    for (const route of [
      `/v1/boards/${board}/scores?around=${run.id}`,
      `/v1/runs/${run.id}`,
      `/boards/${board}`,
      `/boards/${board}?screen`,
      `/watch/${run.id}`,
    ])
      assert.doesNotMatch((await contest.get(route)).text, /Newcomer/);

    await judgeName(contest.desk, run.id, 'approved');
    assert.equal(
      (await contest.enter(board, { playerId: 'namesake', name: 'Newcomer' }, 3)).pending,
      undefined,
    );
    await contest.enter(board, { ...player, name: 'Second thoughts' }, 10);
    assert.deepEqual(
      [await contest.names(board), await waiting()],
      [['New player', 'Newcomer'], ['Second thoughts']],
    );

    await judgeName(contest.desk, 'Second thoughts', 'rejected');
    assert.deepEqual([await contest.names(board), await waiting()], [['Player', 'Newcomer'], []]);
    expectRefusal(
      await contest.finish(await contest.played(board, player), { name: 'Second thoughts' }),
      422,
      'name-obscene',
    );
    await assert.rejects(judgeName(contest.desk, 'Nobody', 'approved'), /never waited/);
  });

  it('keeps the run of a token whose name the filter refuses, and asks a moderator', async () => {
    const board = await contest.newBoard();
    assert.equal((await contest.enter(board, { sub: 'van-dyke', name: 'Dick Van Dyke' })).pending, true);
    await judgeName(contest.desk, 'Dick Van Dyke', 'approved');
    assert.deepEqual(await contest.names(board), ['Dick Van Dyke']);
  });

  it('adds to the word filter, and allows a name that it refuses', async () => {
    const board = await contest.newBoard();
    const codeFor = async (name) =>
      (await contest.finish(await contest.played(board, { playerId: name }), { name })).code;
    const codes = async () => [await codeFor('St4le bread'), await codeFor('Dick')];
    assert.deepEqual(await codes(), [undefined, 'name-obscene']);
    await changeFilter(contest.desk, 'blocked', 'STALE');
    await changeFilter(contest.desk, 'allowed', 'dick');
    assert.deepEqual(await codes(), ['name-obscene', undefined]);
    await changeFilter(contest.desk, 'blocked', 'Stale', { undo: true });
    await changeFilter(contest.desk, 'allowed', 'Dick', { undo: true });
    assert.deepEqual(await codes(), [undefined, 'name-obscene']);
    await assert.rejects(changeFilter(contest.desk, 'blocked', ' - '), /no letter/);
  });

  it('renames a player for their later runs too, and can undo it', async () => {
    const board = await contest.newBoard();
    const { id } = await contest.enter(board, { sub: 'rude', name: 'Bum' }, 3);
    await renamePlayer(contest.desk, id, 'Bun');
    const later = await contest.enter(board, { sub: 'rude', name: 'Bum again' }, 7);
    assert.deepEqual(
      [await contest.names(board), (await contest.get(`/v1/runs/${later.id}`)).json.name],
      [['Bun'], 'Bun'],
    );
    const found = await searchPlayers(contest.db, 'bun', { byIds: false, limit: 10 });
    assert.deepEqual(
      found.map((match) => match.given_name),
      ['Bun'],
    );
    await renamePlayer(contest.desk, 'rude', null);
    assert.deepEqual(await contest.names(board), ['Bum again']);
  });

  it('finds players by any part of a name, and only for an owner by an id or a code', async () => {
    const board = await contest.newBoard();
    const { claim } = await contest.enter(board, { sub: 'c-100', name: 'Émilie du Châtelet' });
    await contest.enter(board, { playerId: 'c-100', name: '100% Emil' });
    const found = async (text, byIds = false) =>
      (await searchPlayers(contest.db, text, { byIds, limit: 10 })).map(({ name }) => name);
    assert.deepEqual(await found('EMIL'), ['Émilie du Châtelet', '100% Emil']);
    assert.deepEqual([await found('chatel'), await found('%')], [['Émilie du Châtelet'], ['100% Emil']]);
    for (const secret of ['c-100', claim])
      assert.deepEqual([await found(secret), await found(secret, true)], [[], ['Émilie du Châtelet']]);
    await assert.rejects(findPlayer(contest.db, 'c-101\0'), /is no player’s id/);
  });

  it('exports all that is stored about a player, and erases it from every table', async (test) => {
    const board = await contest.newBoard({ signedIn: true, tries: '3', review: true });
    await addPrize(contest.desk, board, { score: '5', codes: Buffer.from('CAKE-1\nCAKE-2') });
    await addWebhook(contest.desk, { url: (await receiverFor(test)).url, board, events: ['prize.won'] });
    const run = await contest.enter(board, { sub: 'forget-sub', name: 'Forget me' });
    await judgeName(contest.desk, run.id, 'approved');
    await renamePlayer(contest.desk, run.id, 'Forget that');
    await banPlayer(contest.desk, run.id);

    const stored = JSON.parse(await exportPlayer(contest.desk, 'CAKE-1'));
    const { player, signedIn, givenName, names, tries, prizes, runs, webhookEvents, moderation } = stored;
    assert.deepEqual(
      [player, signedIn, givenName, names, tries.map(({ used }) => used), prizes],
      [
        'forget-sub',
        true,
        'Forget that',
        [{ name: 'Forget me', review: 'approved' }],
        [1],
        [{ board, code: 'CAKE-1', run: run.id }],
      ],
    );
    assert.deepEqual(
      [runs[0].replay, runs[0].claim, webhookEvents[0].type, moderation.length],
      [run.replay, run.claim, 'prize.won', 3],
    );

    await erasePlayer(contest.desk, 'forget-sub');
    for (const { name } of await contest.db.introspection.getTables())
      assert.doesNotMatch(
        JSON.stringify(await contest.db.selectFrom(name).selectAll().execute()),
        new RegExp(`forget|${run.id}`, 'i'),
        name,
      );
    assert.match((await readLog(contest.db, 1))[0].deed, /erased a player and 1 run/);
    assert.equal((await contest.enter(board, { sub: 'next' })).prize, 'CAKE-2');
  });
});
