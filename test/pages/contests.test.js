import assert from 'node:assert/strict';
import { after, afterEach, describe, it } from 'node:test';
import { LANGUAGES } from '../../src/strings/languages.js';
import { editBoard } from '../../src/server/manage/boards.js';
import { banPlayer } from '../../src/server/manage/players.js';
import { addPrize } from '../../src/server/manage/prizes.js';
import { expectNothingFromAxe } from '../support/axe.js';
import { contestOn } from '../support/contest.js';
import { startSqlite } from '../support/databases.js';
import { PHONE, startSites } from '../support/host-page.js';
import { overflowsIn, speak } from '../support/languages.js';
import { readerOf } from '../support/reader-page.js';
import { GAME, signToken, until } from '../support/score-server.js';
import { addWideFont } from '../support/wide-font.js';

const sites = await startSites();
const sqlite = startSqlite();
after(() => sites.close().then(sqlite.remove));

const VOUCHER = '<template slot="over">You won a voucher!</template>';
const [ADA, BOB] = await Promise.all([
  signToken({ sub: 'customer-17', name: 'Ada' }),
  signToken({ sub: 'customer-18', name: 'Bob' }),
]);

describe('a game in a contest', () => {
  const contest = contestOn(sqlite);
  let visit, reader, page;
  afterEach(() => visit.close());

  /** The reader is in New York, and their clock is the server's. */
  async function open(board, attributes = '', options = {}) {
    visit = await sites.open(
      `<script>Date.now = () => ${contest.clock.now}</script>${sites.scriptTag}
      <${GAME} server="${contest.url}" board="${board}" ${attributes}>${VOUCHER}</${GAME}>`,
      { viewport: { width: 400, height: 700 }, locale: 'en-GB', timezoneId: 'America/New_York', ...options },
    );
    reader = readerOf(visit, GAME);
    ({ page } = visit);
  }
  async function prizeBoard(codes, fields) {
    const board = await contest.newBoard({ signedIn: true, ...fields });
    await addPrize(contest.desk, board, { score: '3', codes: Buffer.from(codes.join('\n')) });
    return board;
  }
  const set = (properties) => page.$eval(GAME, (game, given) => void Object.assign(game, given), properties);
  const posterSays = (text) => reader.part('note').getByText(text).waitFor();
  const stored = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie]));
  const screenText = () => reader.part('screen').innerText();
  const runsOn = (board) => contest.db.selectFrom('runs').selectAll().where('board', '=', board).execute();
  /** 100 ticks of the steady seed score more than 3. */
  async function play(button = 'play', ticks = 100) {
    await reader.begin(button);
    return reader.endAfter(ticks);
  }
  async function typeName(name) {
    await reader.part('name').fill('');
    await page.keyboard.type(name);
    await page.keyboard.press('Enter');
  }
  async function expectRefusal(reason, button = 'play') {
    const [starts, errors] = [await reader.heard('game-start'), await reader.heard('game-error')];
    await reader.part(button).click();
    const error = await reader.hears('game-error', errors.length + 1);
    assert.deepEqual(
      [error.code, error.reason, await reader.state(), await reader.heard('game-start')],
      ['refused', reason, 'idle', starts],
    );
  }
  async function expectFitInEveryLanguage() {
    await addWideFont(page);
    assert.deepEqual(await overflowsIn(page, GAME, [...LANGUAGES, 'en']), []);
  }

  describe('with player-token', () => {
    it('sends each run unasked, shows the prize and the tries, and shows the prize on a later visit', async () => {
      const board = await prizeBoard(['<b>007</b>', 'B-2'], { tries: '2', zone: 'Europe/Paris' });
      await open(board, `ranked-only player-token="${ADA}" player-name="Offered"`, PHONE);
      await posterSays('Score 3 to win a prize. Tries left today: 2.');
      await reader.part('play').tap();
      await reader.until('playing');
      const { score } = await reader.endAfter(100);
      const { claim, ...submitted } = await reader.hears('game-submit');
      assert.deepEqual(submitted, { game: GAME, board, rank: 1, score, prize: '<b>007</b>' });
      assert.match(await screenText(), /^You won a prize![^]*<b>007<\/b>/i);
      assert.doesNotMatch(await screenText(), /Claim code|best/i);
      assert.deepEqual(
        [(await reader.hears('game-start')).ranked, await reader.part('name').count()],
        [true, 0],
      );
      assert.equal(await reader.part('tries').innerText(), 'Tries left today: 1.');
      await expectNothingFromAxe(page, GAME);
      await expectFitInEveryLanguage();
      await page.setViewportSize({ width: 760, height: 640 });
      await expectFitInEveryLanguage();
      await page.setViewportSize(PHONE.viewport);

      await play('play-again');
      assert.equal((await reader.hears('game-submit', 2)).prize, null);
      assert.match(
        await screenText(),
        /Your prize code\s+<b>007<\/b>[^]*No tries left until Wed 6 Jan, 18:00/,
      );
      await page.evaluate(speak, 'de');
      await reader.shows('Keine Versuche mehr bis Mi., 6. Jan., 18:00.');
      await expectRefusal('no-tries-left', 'play-again');
      for (const secret of [ADA.split('.')[2], 'customer-17', 'Ada', '007<', claim])
        assert.ok(!(await stored()).includes(secret), secret);

      await page.evaluate(() => localStorage.clear());
      await page.reload();
      await posterSays('No tries left until Wed 6 Jan, 18:00.');
      assert.match(await reader.part('prize').innerText(), /Your prize code\s+<b>007<\/b>/);
      await expectNothingFromAxe(page, GAME);
      await expectFitInEveryLanguage();
      await reader.part('high-scores').tap();
      await page.locator(`${GAME} tr[aria-current=true]`).getByText('Ada').waitFor();
      await reader.part('back').tap();
      await set({ playerToken: BOB });
      await posterSays('Tries left today: 2.');
      assert.deepEqual([await reader.part('prize').count(), await contest.names(board)], [0, ['Ada']]);
    });

    it('reads the token for each run, and keeps a run whose token is renewed or is another’s by its end', async () => {
      const board = await prizeBoard(['FIRST-CODE', 'SECOND-CODE']);
      const exp = contest.clock.now / 1000 + 600;
      await open(board, `ranked-only player-token="${await signToken({ sub: 'customer-17', exp })}"`);
      await reader.begin();
      contest.clock.now += 3_600_000;
      await reader.endAfter(5);
      await reader.hears('game-submit');
      await expectRefusal('sign-in', 'play-again');
      await posterSays('Score 3 to win a prize. Sign in to take part.');
      assert.equal(visit.logged.filter((line) => /player-token refused.*expired/.test(line)).length, 1);

      await set({ playerToken: ADA });
      await reader.begin();
      await set({ playerToken: await signToken({ sub: 'customer-17', name: 'Ada', exp: 5e9 }) });
      await reader.endAfter(100);
      assert.equal((await reader.hears('game-submit', 2)).prize, 'FIRST-CODE');

      await set({ playerToken: BOB });
      await reader.begin('play-again');
      await set({ playerToken: ADA });
      await reader.endAfter(100);
      await until(async () => (await contest.names(board)).includes('Bob'));
      await page.waitForLoadState('networkidle');
      assert.doesNotMatch(
        (await screenText()) + JSON.stringify(await reader.heard('game-submit')),
        /SECOND-CODE/,
      );
      await set({ playerToken: BOB });
      assert.equal((await reader.hears('game-submit', 3)).prize, 'SECOND-CODE');
    });

    it('says that the prizes have run out, and that a name awaits approval', async () => {
      const board = await prizeBoard(['ONLY'], { review: true, title: '<i>Spring</i>' });
      await contest.enter(board, { sub: 'earlier' });
      await open(board, `player-token="${BOB}"`, PHONE);
      await play();
      assert.equal((await reader.hears('game-submit')).prize, null);
      assert.match(await screenText(), /once it is approved[^]*prizes have run out/);
      await expectFitInEveryLanguage();
      await reader.part('high-scores').click();
      await page.locator(`${GAME} tr[aria-current=true]`).getByText('New player').waitFor();
      assert.equal(await reader.part('board-title').innerText(), '<i>Spring</i>');
    });
  });

  describe('with ranked-only', () => {
    it('says why on the poster, in the reader’s time, and starts no run', async () => {
      const boards = {
        'board-not-open': [
          await contest.newBoard({ zone: 'Europe/Paris', opens: '2027-02-01T09:00' }),
          'The board opens on Mon 1 Feb, 3:00.',
        ],
        'board-closed': [await contest.newBoard({ closes: '2027-01-07' }), 'The board has closed.'],
        'sign-in': [await contest.newBoard({ signedIn: true }), 'Sign in to take part.'],
        'unknown-board': ['typo', 'not available'],
      };
      const ordinary = await contest.newBoard();
      await banPlayer(contest.desk, (await contest.enter(ordinary, { sub: 'rude' })).id);
      contest.clock.now += 86_400_000;
      await open(ordinary, 'ranked-only');
      for (const [reason, [board, words]] of Object.entries(boards)) {
        await set({ board });
        await posterSays(words);
        await expectRefusal(reason);
        await posterSays(words);
      }
      await set({ board: ordinary, playerToken: await signToken({ sub: 'rude' }) });
      await posterSays('You are banned');
      await expectRefusal('banned');

      await page.route('**/v1/**', (route) => route.abort());
      await set({ playerToken: ADA });
      await posterSays('not available');
      await expectRefusal('unreachable');
      await page.unrouteAll();
      await set({ challenge: (await contest.play()).replay });
      await expectRefusal('own-seed');
      await set({ challenge: null });
      assert.equal((await play()).ranked, true);
    });

    it('takes its note down by itself when the board opens', async () => {
      const opens = new Date(contest.clock.now + 1000).toISOString();
      await open(await contest.newBoard({ opens, tries: '3' }), 'ranked-only');
      await posterSays('The board opens on');
      contest.clock.now += 1000;
      await posterSays('Tries left today: 3.');
      assert.equal(await stored(), '[{},{},""]');
    });
  });

  it('without ranked-only, plays a refused run by the board’s rules, and promises nothing', async () => {
    const board = await contest.newBoard({ opens: '2027-02-01T14:00', options: ['assist=on'] });
    await open(board);
    const { options, ranked } = await play();
    const { code, reason } = await reader.hears('game-error');
    assert.deepEqual(
      [options.assist, ranked, (await reader.hears('game-start')).ranked, code, reason],
      [true, false, false, 'refused', 'board-not-open'],
    );
    await reader.shows('This run is unranked. The board opens on Mon 1 Feb, 9:00.');
    assert.doesNotMatch(await screenText(), /voucher|#1/);

    await editBoard(contest.desk, board, { opens: '2027-01-01' });
    assert.equal((await play('play-again')).ranked, true);
    assert.match(await screenText(), /voucher/);
  });

  describe('where tries are counted', () => {
    it('spends none on a demo, on files or WebGL that fail, or on a second press', async () => {
      const board = await contest.newBoard({ tries: '3' });
      await open(board);
      await page.route(/\/probe-\w{8}\.js/, (route) => route.abort());
      await reader.begin('play', 'error');
      await page.unrouteAll();
      await page.reload();
      await page.evaluate(() => {
        const { getContext } = HTMLCanvasElement.prototype;
        HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
          return kind.startsWith('webgl') && !window.hasWebGl ? null : getContext.call(this, kind, ...rest);
        };
      });
      await reader.begin('play', 'error');
      assert.equal((await reader.hears('game-error')).code, 'webgl');
      await page.reload();
      await set({ demo: true });
      await reader.until('watching');
      assert.deepEqual(await runsOn(board), []);

      const opening = new Promise((hold) => void page.route('**/v1/runs', hold, { times: 1 }));
      await reader.part('play').dblclick();
      const route = await opening;
      await page.$eval(GAME, (game) => void game.start());
      await route.continue();
      await reader.until('playing');
      assert.deepEqual([(await reader.endAfter(5)).ranked, (await runsOn(board)).length], [true, 1]);
      assert.equal(await reader.part('tries').innerText(), 'Tries left today: 2.');
    });

    it('offers no more once the board has closed', async () => {
      const closes = new Date(contest.clock.now + 60_000).toISOString();
      await open(await contest.newBoard({ tries: '3', closes }), `ranked-only player-token="${ADA}"`);
      await reader.begin();
      contest.clock.now += 120_000;
      await reader.endAfter(100);
      await reader.part('tries').getByText('The board has closed.').waitFor();
      assert.equal((await reader.hears('game-submit')).rank, 1);
    });

    it('waits for a slow server rather than waste the try, and spends none on a slowed run', async () => {
      const board = await contest.newBoard({ tries: '3' });
      await open(board);
      await page.evaluate(() => {
        const { setTimeout } = window;
        window.giveUps = [];
        window.setTimeout = (callback, ms) =>
          ms === 2000 ? void window.giveUps.push(callback) : setTimeout(callback, ms);
      });
      const opening = new Promise((hold) => void page.route('**/v1/runs', hold, { times: 1 }));
      await reader.part('play').click();
      const route = await opening;
      assert.ok(await page.evaluate(() => window.giveUps.map((giveUp) => giveUp()).length));
      await route.continue();
      await reader.until('playing');
      assert.equal((await reader.endAfter(5)).ranked, true);

      await page.evaluate(() =>
        localStorage.setItem('arcade-elements:player', '{"version":1,"gameSpeed":50}'),
      );
      await page.reload();
      assert.deepEqual([(await play('play', 5)).assisted, (await runsOn(board)).length], [true, 1]);
      await set({ rankedOnly: true });
      await expectRefusal('slowed', 'play-again');
      await posterSays('Only runs at full speed');
    });
  });

  it('counts down to the next daily game by the board’s zone', async () => {
    contest.clock.now = Date.parse('2027-01-20T12:00Z');
    await open(await contest.newBoard({ seed: 'daily', zone: 'Asia/Tokyo' }));
    await play();
    assert.match(await reader.part('daily').innerText(), /Next game in 3 h 0 min/);
  });

  describe('at one computer', () => {
    /** Each claim code's name, as the organiser would look it up. */
    async function claimants(board) {
      const runs = await runsOn(board);
      const claims = (await reader.heard('game-submit')).map(({ claim }) => claim.replaceAll('-', ''));
      const ownerOf = (claim) => runs.find((run) => run.claim?.replaceAll('-', '') === claim);
      const rows = await contest.scores(board);
      const rowOf = ({ player }) =>
        rows.find((row) => runs.find(({ id }) => id === row.run).player === player);
      return claims.map((claim) => rowOf(ownerOf(claim)).name);
    }

    it('asks whether another name is someone new, so that three people get three rows', async () => {
      const board = await contest.newBoard();
      await open(board, '', PHONE);
      await play('play', 70);
      await typeName('Ada');
      await reader.hears('game-submit');

      await play('play-again');
      await typeName('Bob');
      await reader.shows(/Ada.* played here last/);
      await expectNothingFromAxe(page, GAME);
      await expectFitInEveryLanguage();
      await page.keyboard.press('Enter');
      await reader.hears('game-submit', 2);

      // Cy goes on without answering. Then Ada is back, and is not asked.
      await play('play-again', 70);
      await reader.part('name').fill('Cy');
      await play('play-again', 70);
      await reader.hears('game-submit', 3);
      await typeName('Ada');
      await reader.hears('game-submit', 4);
      assert.deepEqual(await claimants(board), ['Ada', 'Bob', 'Cy', 'Ada']);

      await play('play-again', 115);
      await typeName('Ada L.');
      await reader.part('same-player').tap();
      await reader.hears('game-submit', 5);
      assert.deepEqual((await contest.names(board)).sort(), ['Ada L.', 'Bob', 'Cy']);
    });

    it('with kiosk, makes each run a new player’s, and keeps no name', async () => {
      const board = await contest.newBoard();
      await open(board, 'kiosk');
      for (const [at, name] of ['Ada', 'Bob', 'Ada'].entries()) {
        await play(at ? 'play-again' : 'play');
        assert.equal(await reader.part('name').inputValue(), '');
        await typeName(name);
        await reader.hears('game-submit', at + 1);
      }
      assert.deepEqual(await claimants(board), ['Ada', 'Bob', 'Ada']);
      assert.equal((await contest.names(board)).length, 3);
      assert.doesNotMatch(await screenText(), /Best \d|New best/);
      assert.doesNotMatch(await stored(), /Ada|Bob|claim|playerId/);
    });
  });

  it('in an iframe, takes a token from its parent, and never from its address', async () => {
    const board = await prizeBoard(['FRAMED']);
    visit = await sites.open(`<script>told = []; onmessage = ({ data }) => told.push(data)</script>
      <iframe src="${contest.url}/play/${GAME}?board=${board}&ranked-only&playerToken=${BOB}" width="400" height="500"></iframe>`);
    const frame = await (await visit.page.$('iframe')).contentFrame();
    reader = readerOf({ page: frame }, GAME);
    await posterSays('Sign in to take part.');
    assert.match(visit.logged.join(), /ignores a token in its address/);
    await visit.page.evaluate(
      ([playerToken, origin]) => frames[0].postMessage({ playerToken }, origin),
      [ADA, contest.url],
    );
    await posterSays('to win a prize');
    await reader.begin();
    await reader.ticks(100);
    await frame.$eval(GAME, (game) => game.end());
    await visit.page.waitForFunction(() => window.told.at(-1)?.detail.prize === 'FRAMED', null, {
      polling: 20,
    });
    assert.deepEqual(await contest.names(board), ['Ada']);
  });
});
