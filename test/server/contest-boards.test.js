import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { dateOf, dayOf, endOfDay, startOfDay } from '../../src/server/calendar.js';
import { closeBoard, createBoard, editBoard } from '../../src/server/manage/boards.js';
import { readLog } from '../../src/server/manage/desk.js';
import { readTime, readZone } from '../../src/server/manage/typed.js';
import { listBoards } from '../../src/server/store/boards.js';
import { sweepTries } from '../../src/server/store/tries.js';
import { contestOn } from '../support/contest.js';
import { describeOnBoth } from '../support/databases.js';
import { holds } from '../support/properties.js';
import { expectRefusal, GAME, runServer, signToken } from '../support/score-server.js';

const HOUR_MS = 3_600_000;
const ADA = { sub: 'ada', name: 'Ada' };

describe('a zone', () => {
  it('has days of 23 and 25 hours, and one that begins at one o’clock', () => {
    const hoursOf = (date, zone) => (endOfDay(readTime(date, zone), zone) - readTime(date, zone)) / HOUR_MS;
    assert.deepEqual(
      ['2027-03-27', '2027-03-28', '2027-10-31'].map((date) => hoursOf(date, 'Europe/Paris')),
      [24, 23, 25],
    );
    assert.equal(readTime('2026-09-06', 'America/Santiago'), Date.parse('2026-09-06T01:00-03:00'));
  });

  it('puts every moment in the day that its calendar shows', () => {
    const zones = [
      'Europe/Paris',
      'Pacific/Kiritimati',
      'Pacific/Pago_Pago',
      'Asia/Kathmandu',
      'America/Santiago',
      'Australia/Lord_Howe',
    ];
    holds([fc.constantFrom(...zones), fc.integer({ min: 1.79e12, max: 1.9e12 })], (timeZone, ms) => {
      const day = dayOf(ms, timeZone);
      assert.equal(dateOf(day), new Date(ms).toLocaleDateString('sv', { timeZone }));
      assert.deepEqual(
        [dayOf(startOfDay(day, timeZone) - 1, timeZone), dayOf(endOfDay(ms, timeZone), timeZone)],
        [day - 1, day + 1],
      );
    });
  });

  it('is read as people type it, but never guessed', () => {
    assert.deepEqual([' europe/paris ', 'America/New York', 'utc'].map(readZone), [
      'Europe/Paris',
      'America/New_York',
      'UTC',
    ]);
    assert.throws(() => readZone('Paris'), /no time zone "Paris". Did you mean Europe\/Paris/);
    for (const typed of ['Europe/Pariss', 'EST', 'BST', '+01:00', 'UTC+1', '2027-01-01T00:00Z'])
      assert.throws(() => readZone(typed), /no time zone/);
    assert.equal(readTime('2027-07-01 18:00', 'Europe/Paris'), Date.parse('2027-07-01T16:00Z'));
    assert.equal(readTime('2027-07-01T18:00Z', 'Europe/Paris'), Date.parse('2027-07-01T18:00Z'));
    assert.equal(readTime('2027-07-01T24:00', 'Europe/Paris'), Date.parse('2027-07-01T22:00Z'));
  });
});

describeOnBoth('a contest’s board', (engine) => {
  const contest = contestOn(engine);
  const setClock = (time) => (contest.clock.now = Date.parse(time));
  const termsOf = async (board) => (await contest.get(`/v1/boards/${board}`)).json;

  it('says when it opens and when it closed, before and after a run is asked for', async () => {
    setClock('2027-02-01T00:00Z');
    const board = await contest.newBoard({
      zone: 'Europe/Paris',
      opens: '2027-03-01',
      closes: '2027-03-15T18:00',
    });
    for (const [now, code, at] of [
      ['2027-02-28T22:59:59Z', 'board-not-open', '2027-02-28T23:00:00.000Z'],
      ['2027-03-15T17:00:00Z', 'board-closed', '2027-03-15T17:00:00.000Z'],
    ]) {
      setClock(now);
      const { error } = (await contest.open(board, ADA)).json;
      assert.deepEqual([error.code, error.at], [code, at]);
      assert.deepEqual((await contest.status(board, ADA)).refusal, error);
    }
  });

  it('counts tries, tables and daily seeds by its own day, through a change of the clocks', async () => {
    const board = await contest.newBoard({ zone: 'Europe/Paris', tries: '2', seed: 'daily' });
    setClock('2027-10-30T22:00Z');
    const first = await contest.enter(board, ADA);
    assert.deepEqual(
      [first.day, first.dayEndsAt, first.triesLeft],
      ['2027-10-31', '2027-10-31T23:00:00.000Z', 1],
    );
    setClock('2027-10-31T22:59Z');
    await sweepTries(contest.db, contest.clock.now);
    const { json: second } = await contest.open(board, ADA);
    assert.deepEqual([second.seed, second.triesLeft], [first.seed, 0]);
    const third = await contest.open(board, ADA);
    expectRefusal(third, 403, 'no-tries-left', /more at 2027-10-31T23:00/);
    assert.deepEqual([third.json.error.at, third.headers.get('retry-after')], [first.dayEndsAt, '60']);
    const { refusal, triesLeft } = await contest.status(board, ADA);
    assert.deepEqual([refusal, triesLeft], [third.json.error, 0]);
    assert.equal((await contest.status(board, { sub: 'grace' })).triesLeft, 2);
    for (const period of ['day', 'week'])
      assert.deepEqual(await contest.names(board, `period=${period}`), ['Ada']);
    const { nextDayAt, nextWeekAt } = await termsOf(board);
    assert.deepEqual([nextDayAt, nextWeekAt], [first.dayEndsAt, first.dayEndsAt]);

    setClock(first.dayEndsAt);
    const { json: next } = await contest.open(board, ADA);
    assert.deepEqual([next.day, next.triesLeft, next.seed === first.seed], ['2027-11-01', 1, false]);
    for (const period of ['day', 'week'])
      assert.deepEqual(await contest.names(board, `period=${period}`), []);
  });

  it('promises no more tries on its last day', async () => {
    setClock('2027-12-01T09:00Z');
    const board = await contest.newBoard({ tries: '1', closes: '2027-12-02' });
    await contest.open(board, ADA);
    const { error } = (await contest.open(board, ADA)).json;
    assert.deepEqual([error.code, error.at], ['no-tries-left', undefined]);
  });

  it('gives exactly its tries when servers race, and none for asking', async (test) => {
    const board = await contest.newBoard({ tries: '3' });
    const other = await runServer(contest.database, { startsAt: new Date(contest.clock.now).toISOString() });
    test.after(other.stop);
    await contest.status(board, ADA);
    const body = { board, playerToken: await signToken(ADA) };
    const answers = await Promise.all(
      Array.from({ length: 20 }, (_, at) => [contest, other][at % 2].call('POST', '/v1/runs', body)),
    );
    assert.deepEqual(answers.map(({ json, code }) => code ?? json.triesLeft).sort(), [
      0,
      1,
      2,
      ...Array(17).fill('no-tries-left'),
    ]);
  });

  it('is edited a setting at a time, and the log says which', async () => {
    const board = await contest.newBoard({ options: ['particles=low'], tries: '3' });
    await editBoard(contest.desk, board, {
      title: ' <b>Spring</b>\ncup ',
      options: ['rock-collisions=off'],
      zone: 'Asia/Tokyo',
      tries: '',
    });
    const { title, options, zone, tries, seedKind } = await termsOf(board);
    assert.deepEqual(
      { title, options, zone, tries, seedKind },
      {
        title: '<b>Spring</b> cup',
        options: { particles: 'low', rockCollisions: false, assist: false },
        zone: 'Asia/Tokyo',
        tries: null,
        seedKind: 'fixed',
      },
    );
    const [{ actor, deed }] = await readLog(contest.db, 1);
    assert.equal(
      `${actor} ${deed}`,
      `a test changed the options, zone, title and tries of the board ${board}`,
    );
  });

  it('refuses a mistake by its cause, and changes nothing', async () => {
    const board = await contest.newBoard({ zone: 'Europe/Paris' });
    await contest.open(board, ADA);
    const stored = () => Promise.all([listBoards(contest.db), readLog(contest.db, 100)]);
    const before = await stored();
    for (const [fields, cause, name = board] of [
      [{ game: 'vector-rocks' }, /has a run, so its game and options can’t change/],
      [{ options: ['particles=low'] }, /its options can’t/],
      [{ seed: 'daily' }, /its seed can’t/],
      [{ zone: 'UTC' }, /its zone can’t/],
      [{ zone: 'Mars/Olympus' }, /no time zone "Mars\/Olympus"/],
      [{ tries: '0' }, /Tries a day must be .*1 to 1000/],
      [{ title: 'x'.repeat(81) }, /title is over 80/],
      [{ page: 'javascript:alert(1)' }, /page must be written in full/],
      [{ closes: '2001-01-01T18:00' }, /1 Jan 2001, 18:00 \(Europe\/Paris\), which is past/],
      [{ opens: '2099-02-01', closes: '2099-01-01' }, /past or before it opens/],
      [{ closes: '03/04/2099' }, /is no time/],
      [{ closes: '2099-01-01' }, /always open/, GAME],
      [{}, /no board "nowhere"/, 'nowhere'],
    ])
      await assert.rejects(editBoard(contest.desk, name, { review: true, ...fields }), cause);
    await assert.rejects(createBoard(contest.desk, board, { game: GAME }), /already a board/);
    assert.deepEqual(await stored(), before);
    await editBoard(contest.desk, board, {
      game: GAME,
      options: ['particles=high'],
      zone: 'europe/paris',
      title: 'The same',
    });
    assert.equal((await termsOf(board)).title, 'The same');
  });

  it('is extended, even once closed, unless replays of its seed are public', async () => {
    setClock('2028-01-10T12:00Z');
    const boards = {};
    for (const seed of ['fresh', 'daily', 'one seed']) {
      boards[seed] = await contest.newBoard({ seed, closes: '2028-01-11' });
      await contest.enter(boards[seed], ADA);
      await editBoard(contest.desk, boards[seed], { closes: '2028-01-12' });
      await closeBoard(contest.desk, boards[seed]);
    }
    const extend = (seed) => editBoard(contest.desk, boards[seed], { closes: '2028-02-01' });
    setClock('2028-01-10T13:00Z');
    await extend('fresh');
    assert.equal((await contest.open(boards.fresh, ADA)).status, 201);
    await assert.rejects(extend('daily'), /replays of its seed are public/);
    setClock('2028-01-11T13:00Z');
    await extend('daily');
    await assert.rejects(extend('one seed'), /replays of its seed are public/);
  });

  it('gives a reader’s row between its neighbours, by any run of theirs', async () => {
    const board = await contest.newBoard();
    const runs = {};
    for (const [name, score] of [
      ['Mine', 3],
      ['A', 23],
      ['B', 10],
      ['Mine', 7],
      ['C', 3],
      ['D', 3],
    ])
      (runs[name] ??= []).push((await contest.enter(board, { playerId: name, name }, score)).id);
    const around = async (id) =>
      (await contest.get(`/v1/boards/${board}/scores?limit=1&around=${id}`)).json.around;
    const { run, scores } = await around(runs.Mine[0]);
    assert.deepEqual(
      [run, scores.map(({ rank, name }) => rank + name)],
      [runs.Mine[1], ['2B', '3Mine', '4C']],
    );
    assert.equal(await around('no such run'), null);
  });

  it('gives a run to someone new at the same browser, and leaves the first player’s row and code whole', async () => {
    const board = await contest.newBoard();
    const first = await contest.enter(board, { playerId: 'family', name: 'Ada' }, 3);
    const run = await contest.played(board, { playerId: 'family' }, 7);
    await contest.finish(run, { name: 'Grace', playerId: 'someone new' });
    assert.deepEqual(await contest.names(board), ['Grace', 'Ada']);
    const { rank, claim, bestScore } = (await contest.finish(first)).json;
    assert.deepEqual([rank, claim, bestScore], [2, first.claim, undefined]);
  });
});
