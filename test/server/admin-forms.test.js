import assert from 'node:assert/strict';
import { before, it } from 'node:test';
import { addPrize } from '../../src/server/manage/prizes.js';
import { signedIn } from '../support/admin.js';
import { allThatIsStored } from '../support/busy-contest.js';
import { contestOn } from '../support/contest.js';
import { describeOnBoth } from '../support/databases.js';

describeOnBoth('the admin page’s forms', (engine) => {
  const contest = contestOn(engine);
  let owner, moderator;
  before(async () => {
    owner = await signedIn(contest);
    moderator = await signedIn(contest, 'Marc', 'moderator');
  });

  function upload(board, content, fields) {
    const body = new FormData();
    for (const pair of Object.entries({ token: owner.token, board, ...fields })) body.set(...pair);
    body.set('file', new Blob([content]), 'codes.csv');
    return owner.call('POST', `load-codes?${new URLSearchParams({ from: `prizes?board=${board}` })}`, {
      body,
    });
  }

  it('name the cause of a mistake, keep what was typed, and change nothing', async () => {
    const board = await contest.newBoard({ signedIn: true });
    const { id } = await contest.enter(board, { sub: 'mistaken', name: 'Ada' });
    const sweets = { game: 'sweets-match', title: 'Spring cup' };
    const stored = await allThatIsStored(contest.db);
    for (const [from, action, fields, cause] of [
      [
        'new-board',
        'add-board',
        { ...sweets, zone: 'Paris' },
        /no time zone "Paris". Did you mean Europe\/Paris/,
      ],
      ['new-board', 'add-board', { ...sweets, tries: 'three' }, /Tries a day must be .* not "three"/],
      ['new-board', 'add-board', { ...sweets, 'sweets-match.cols': 'wide' }, /Columns must be .* not "wide"/],
      ['new-board', 'add-board', { ...sweets, closes: '2020-01-01T10:00' }, /past or before it opens/],
      ['new-board', 'add-board', { ...sweets, 'seed-kind': 'fixed' }, /needs a seed/],
      ['new-board', 'add-board', { ...sweets, title: 'パン' }, /Give the board a short name/],
      ['new-board', 'add-board', { ...sweets, name: board }, /already a board/],
      [
        `settings?board=${board}`,
        'edit-board',
        { board, title: 'New', page: 'shop.test' },
        /written in full/,
      ],
      [`board?board=${board}`, 'move-closing', { board, closes: '31/01/2027' }, /is no time/],
      [`prizes?board=${board}`, 'load-codes', { board, score: 'lots', pasted: 'A1\nB2' }, /not "lots"/],
      [`prizes?board=${board}`, 'load-codes', { board, score: '5', pasted: 'A1;B1\nA2;B2' }, /2 columns/],
      [
        `runs?board=${board}`,
        'export-scores',
        { board, period: 'day', date: 'Monday' },
        /"Monday" is no time/,
      ],
      [`player?who=${id}`, 'rename-player', { who: id, name: 'x'.repeat(21) }, /20/],
      [`player?who=${id}`, 'erase-player', { who: id }, /Tick the box/],
      ['webhooks', 'add-webhook', { url: 'http://127.0.0.1/chat' }, /at least one event/],
      ['word-filter', 'block-word', { word: 'y'.repeat(21) }, /over 20 characters/],
      ['admins', 'add-admin', { name: 'olive', role: 'owner' }, /"Olive" is an owner already/],
    ]) {
      const { status, words, text } = await owner.submit(action, fields, from);
      assert.ok([400, 422].includes(status), String(cause));
      assert.match(words, cause);
      const form = text.slice(text.indexOf('role="alert"')).split('</form>')[0];
      for (const value of Object.values(fields))
        assert.ok(form.includes(`value="${value}"`) || form.includes(`>${value}</textarea>`), value);
    }
    assert.match((await upload(board, '', { score: '5' })).words, /The file is empty/);
    assert.match((await upload(board, Buffer.alloc(9 << 20, 'A1\n'))).words, /takes up to 8 MiB/);
    assert.equal(await allThatIsStored(contest.db), stored);
  });

  it('lead only to the admin page’s own pages', async () => {
    for (const from of ['https://elsewhere.test/', '//elsewhere.test', '../', 'constructor']) {
      const { headers } = await owner.post(`block-word?${new URLSearchParams({ from })}`, { word: 'mould' });
      assert.equal(headers.get('location'), './');
    }
  });

  it('let a moderator approve, hide, rename and ban, and undo each', async () => {
    const board = await contest.newBoard({ review: true });
    await contest.enter(board, { playerId: 'rude', name: 'Rude' }, 3);
    const { id } = await contest.enter(board, { playerId: 'rude', name: 'Rude' }, 10);
    const table = async () => (await contest.scores(board)).map(({ name, score }) => `${name} ${score}`);
    for (const [action, fields, said, listed] of [
      ['judge-name', { run: id, verdict: 'approved' }, /Approved "Rude"/, ['Rude 10']],
      ['judge-name', { run: id, verdict: 'rejected' }, /Rejected "Rude"/, ['Player 10']],
      ['hide-run', { run: id }, /still stands at rank 1, with 3/, ['New player 3']],
      ['hide-run', { run: id, all: 1 }, /Hid 2 runs/, []],
      ['rename-player', { who: id, name: 'Polite' }, /listed as "Polite"/, ['Polite 10']],
      ['ban-player', { who: id }, /Banned "Rude".*clear their browser’s storage/, []],
    ]) {
      const page = await moderator.submit(action, fields, `run?run=${id}`);
      assert.match(page.words, said);
      assert.deepEqual(await table(), listed);
      await moderator.undo(page);
      assert.deepEqual(await table(), ['New player 10'], action);
    }
    assert.match((await owner.get('log')).words, /Marc lifted the ban on "Rude" just now Marc banned "Rude"/);
  });

  it('undo the closing of a board', async () => {
    const board = await contest.newBoard({ closes: '2027-06-01T18:00', zone: 'Europe/Paris' });
    const page = await owner.submit('close-board', { board }, `board?board=${board}`);
    assert.equal((await contest.open(board, { playerId: 'late' })).code, 'board-closed');
    assert.match((await owner.undo(page)).words, /closing time is 1 Jun 2027, 18:00 \(Europe\/Paris\)/);
    assert.equal((await contest.open(board, { playerId: 'late' })).status, 201);
  });

  it('share a link whose poster is of the board’s mode', async () => {
    const board = await contest.newBoard({ options: ['mode=grand-tour'] });
    const { words } = await owner.get(`share?board=${board}`);
    assert.match(words, new RegExp(`/play/space-probe\\?board=${board}&mode=grand-tour `));
  });

  it('show a secret once', async () => {
    const board = await contest.newBoard();
    const fields = { url: 'http://127.0.0.1/never-called', board, 'prize.won': 'on' };
    const { words } = await owner.submit('add-webhook', fields, 'webhooks');
    const { secret } = await contest.db.selectFrom('webhooks').select('secret').executeTakeFirst();
    assert.ok(words.includes(secret));
    assert.ok(!(await owner.get('webhooks')).text.includes(secret));
  });

  it('chart runs by the board’s own days, and show an earlier day’s winner and a claim code’s run', async () => {
    const board = await contest.newBoard({ zone: 'Asia/Tokyo' });
    contest.clock.now = Date.parse('2027-01-07T14:50Z');
    const { claim } = await contest.enter(board, { playerId: 'early', name: 'Early' }, 3);
    await contest.enter(board, { playerId: 'early', name: 'Early' }, 7);
    contest.clock.now = Date.parse('2027-01-07T15:10Z');
    await contest.enter(board, { playerId: 'late', name: 'Later' }, 10);
    assert.match(
      (await owner.get(`board?board=${board}`)).text,
      /7 Jan: 2 runs. 8 Jan: 1 run. 9 Jan: 0 runs/,
    );
    const namesOn = async (date) =>
      (await owner.get(`runs?board=${board}&order=day&date=${date}`)).words.match(/Early|Later/g);
    assert.deepEqual([await namesOn('2027-01-07'), await namesOn('')], [['Early'], ['Later']]);
    const typed = claim.toLowerCase().replaceAll('-', '+');
    assert.match((await owner.get(`players?q=${typed}`)).words, /this claim code Early .* ago 3 Found/);
  });

  it('page through a long list, with each row once', async () => {
    const board = await contest.newBoard({ signedIn: true });
    const numbers = Array.from({ length: 27 }, (_, at) => `No. ${at + 10}`);
    await addPrize(contest.desk, board, {
      score: '1',
      codes: Buffer.from(numbers.join('\n').replaceAll('. ', '')),
    });
    const runs = [];
    for (const name of numbers) runs.push(await contest.enter(board, { sub: name.slice(-2), name }, 3));
    async function listedFrom(address) {
      const { words, text } = await owner.get(address);
      const next = /href="([^"]*)">Next page/.exec(text)?.[1].replaceAll('&amp;', '&');
      return [...(words.match(/No\. \d+/g) ?? []), ...(next ? await listedFrom(next) : [])];
    }
    const latestFirst = numbers.toReversed();
    assert.deepEqual(await listedFrom(`runs?board=${board}`), numbers);
    assert.deepEqual(await listedFrom(`runs?board=${board}&order=latest`), latestFirst);
    assert.deepEqual(await listedFrom(`prizes?board=${board}`), latestFirst);
    for (const { id } of runs) {
      contest.clock.now += 1;
      await owner.submit('ban-player', { who: id });
    }
    for (const address of ['bans', 'log']) assert.deepEqual(await listedFrom(address), latestFirst);
  });
});
