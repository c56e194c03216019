import assert from 'node:assert/strict';
import { after, afterEach, beforeEach, describe, it } from 'node:test';
import { botRun } from 'arcade-elements/rules';
import { expectNothingFromAxe } from '../support/axe.js';
import { startSqlite } from '../support/databases.js';
import { startSites } from '../support/host-page.js';
import { readerOf } from '../support/reader-page.js';
import { GAME, runServer, STEADY_SEED } from '../support/score-server.js';

const sites = await startSites();
const sqlite = startSqlite();
after(() => sites.close().then(sqlite.remove));

let server, visit, page, reader;
beforeEach(async () => {
  server = await runServer(sqlite.newDatabase());
  await server.addBoard('cup', { seed: STEADY_SEED });
});
afterEach(() => Promise.all([visit.close(), server.stop()]));

async function open(body, tag = GAME) {
  visit = await sites.open(sites.scriptTag + body, { viewport: { width: 400, height: 900 } });
  ({ page } = visit);
  reader = readerOf(visit, tag);
}
const ranked = (attributes = '', board = 'cup') =>
  `<${GAME} server="${server.url}" board="${board}" ${attributes}></${GAME}>`;
const listed = async () => (await server.scores('cup')).map(({ name, score }) => [name, score]);
const [LONG, SHORT] = [118, 62];

async function play(ticks, button = 'play') {
  await reader.begin(button);
  return reader.endAfter(ticks);
}

const setHidden = (hidden) =>
  page.evaluate((value) => {
    if (value) Object.defineProperty(document, 'hidden', { value, configurable: true });
    else delete document.hidden;
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** Opens the same address in a browser that has only what was stored by now, as after a tab is killed. */
async function visitAgain() {
  const [storageState, url] = [await page.context().storageState(), page.url()];
  await page.route('**/v1/**', (route) => route.abort());
  await visit.close();
  visit = await sites.visit(url, { storageState });
  ({ page } = visit);
  reader = readerOf(visit, GAME);
}

describe('a ranked run is never lost', () => {
  it('is sent when a newcomer types a name and plays again, and a worse one doesn’t claim its rank', async () => {
    await open(ranked());
    const { score } = await play(LONG);
    await page.keyboard.type('Sam P');
    await play(SHORT, 'play-again');
    await reader.hears('game-submit');
    await reader.part('submit').click();
    assert.equal(await reader.part('rank').innerText(), `Your best, ${score}, holds rank 1.`);
    assert.deepEqual(await listed(), [['Sam P', score]]);
  });

  it('stays within reach of a player who was only offered a name, also on a later visit', async () => {
    await open(ranked('player-name="Offered"'));
    const { score } = await play(LONG);
    await reader.shows('Not on the board until you send it');
    await play(SHORT, 'play-again');
    await reader.part('send-earlier').click();
    await reader.shows(`Your earlier score: ${score}`);
    await expectNothingFromAxe(page, GAME);
    await visitAgain();
    await page.waitForLoadState('networkidle');
    assert.deepEqual([await listed(), visit.fetched.filter((each) => /ranking/.test(each.url()))], [[], []]);
    await reader.part('high-scores').click();
    await reader.part('submit').click();
    await page.locator('tr[aria-current=true]').getByText('Offered').waitFor();
    assert.deepEqual(await listed(), [['Offered', score]]);
  });

  it('says whether going on will send it, and isn’t sent once its name is cleared', async () => {
    await open(ranked());
    await play(SHORT);
    await page.keyboard.type('Ada');
    await reader.shows('Sent when you go on');
    await play(LONG, 'play-again');
    await reader.hears('game-submit');
    await reader.shows('Sent when you go on');
    await reader.part('name').fill('');
    await reader.shows('Not on the board until you send it');
    await reader.begin('play-again');
    await page.waitForLoadState('networkidle');
    assert.deepEqual(await listed(), [['Ada', 3]]);
  });

  it('can be sent after Restart', async () => {
    await open(ranked());
    await reader.begin();
    const { score } = await reader.ticks(LONG);
    await page.keyboard.press('p');
    await reader.begin('restart');
    await page.keyboard.press('p');
    await reader.part('high-scores').click();
    await reader.shows(`Your earlier score: ${score}`);
    await page.keyboard.type('Ada\n');
    await reader.hears('game-submit');
    assert.deepEqual(await listed(), [['Ada', score]]);
  });

  it('is sent by submit(), which reports a bad name and does nothing twice or too soon', async () => {
    await open(ranked());
    const submit = (name) => page.$eval(GAME, (game, given) => game.submit(given), name);
    await submit('Too soon');
    const { score } = await play(LONG);
    await submit('shit');
    assert.match((await reader.heard('game-error'))[0].message, /obscene/);
    for (const name of [' Ada ', 'Again']) await submit(name);
    assert.deepEqual([await listed(), (await reader.heard('game-submit')).length], [[['Ada', score]], 1]);
  });

  it('is sent by submit() from a listener that starts the next run, or once that is under way', async () => {
    await open(ranked('player-name="Offered"'));
    await play(SHORT);
    await reader.begin('play-again');
    await page.$eval(GAME, (game) => game.submit());
    assert.equal((await listed())[0][0], 'Offered');
    await page.$eval(GAME, (game) =>
      game.addEventListener('game-over', () => [game.submit('Ada'), game.start()]),
    );
    const { score } = await reader.endAfter(LONG);
    await reader.hears('game-submit', 2);
    assert.deepEqual(await listed(), [['Ada', score]]);
  });

  it('is saved when the tab is hidden, under the name as it then stands', async () => {
    await open(ranked());
    const { score } = await play(LONG);
    await page.keyboard.type('Sa');
    await setHidden(true);
    await setHidden(false);
    await page.keyboard.type('m');
    await setHidden(true);
    assert.deepEqual(await listed(), []);
    await visitAgain();
    await reader.hears('game-submit');
    assert.deepEqual(await listed(), [['Sam', score]]);
  });

  it('keeps twenty letters of a long name through an outage, and asks to stay open where nothing is saved', async () => {
    await open(ranked('storage="off"'));
    const { score } = await play(LONG);
    await page.route('**/v1/**', (route) => route.abort());
    await page.keyboard.type('Wolfeschlegelsteinhau\n');
    await reader.shows('Keep this page open');
    await page.unrouteAll();
    await reader.hears('game-submit');
    assert.deepEqual(await listed(), [['Wolfeschlegelsteinha', score]]);
  });

  it('is reported when it is refused on a later visit, until the reader has moved on', async () => {
    await server.addBoard('brief', { closesAt: server.clock.now + 1 });
    await open(ranked('', 'brief'));
    await play(LONG);
    await page.route('**/v1/**', (route) => route.abort());
    await page.keyboard.type('Ada\n');
    await reader.shows('It is saved');
    server.clock.now += 3_600_000;
    const NOTICE = 'An earlier score of yours was not listed. The board has closed.';
    for (let visits = 0; visits < 2; visits++) {
      await visitAgain();
      await reader.part('note').getByText(NOTICE).waitFor();
    }
    await play(SHORT);
    await reader.part('to-poster').click();
    assert.deepEqual(
      [
        await reader.part('note').textContent(),
        /token/.test(await page.evaluate(() => JSON.stringify(localStorage))),
      ],
      ['', false],
    );
  });

  it('is not ranked once it is slowed, and then no run is opened for the next', async () => {
    await open(ranked('', GAME));
    await reader.begin();
    await page.keyboard.press('p');
    await reader.part('settings').click();
    await reader.part('setting').first().click();
    await reader.part('back').click();
    await reader.begin('resume');
    const ends = [await reader.endAfter(SHORT), await play(SHORT, 'play-again')];
    assert.deepEqual(
      ends.map((end) => [end.ranked, end.assisted]),
      [
        [false, true],
        [false, true],
      ],
    );
    assert.deepEqual(
      [
        await reader.part('submit').count(),
        (await server.db.selectFrom('runs').select('id').execute()).length,
      ],
      [0, 1],
    );
  });
});

describe('a run that isn’t over', () => {
  const scores = () =>
    page.evaluate((key) => {
      const tables = Object.values(JSON.parse(localStorage.getItem(key)).tables);
      return tables.map(({ best, entries }) => [best, ...entries.map(({ score }) => score)]);
    }, `arcade-elements:${GAME}`);

  it('leaves its score in the top ten if the page goes, and no trace if it comes back', async () => {
    await open(`<${GAME} seed="${STEADY_SEED}"></${GAME}>`);
    await play(SHORT);
    await reader.begin('play-again');
    await reader.ticks(180);
    await setHidden(true);
    assert.deepEqual(await scores(), [[10, 10, 3]]);
    await setHidden(false);
    assert.deepEqual(await scores(), [[3, 3]]);
    await page.reload();
    assert.deepEqual(await scores(), [[10, 10, 3]]);
  });
});

describe('a board whose wins rank by time', () => {
  it('says so, in a table and on the server’s page', async () => {
    const runs = [];
    for (const ticks of [LONG, SHORT])
      runs.push(await server.play({ board: 'cup', playerId: String(ticks), ticks }));
    for (const run of runs) await server.finish(run);
    const saysSo = async () => /Wins rank by time/.test((await server.get('/boards/cup')).text);
    assert.equal(await saysSo(), false);
    // As in a game whose wins all count the same, the higher score stands second.
    await server.db.updateTable('runs').set({ score: 99 }).where('id', '=', runs[1].id).execute();
    assert.equal(await saysSo(), true);
    await open(`<arcade-scores server="${server.url}" board="cup"></arcade-scores>`);
    await page.getByText('Wins rank by time').waitFor();
  });
});

describe('at midnight', () => {
  it('a run says which day it counts for, and a table of today drops yesterday', async () => {
    server.clock.now = Date.parse('2027-01-06T23:59Z');
    await server.addBoard('day', { seed: 'daily' });
    await server.finish(await server.play({ board: 'day' }));
    await open('');
    await page.evaluate(
      (markup) => {
        const { setTimeout } = window;
        Date.now = () => Date.parse('2027-01-06T23:59Z');
        window.setTimeout = (callback, ms) =>
          ms === 62_000 ? void (window.atMidnight = callback) : setTimeout(callback, ms);
        document.body.innerHTML = markup;
      },
      `${ranked('', 'day')}<arcade-scores server="${server.url}" board="day" period="day"></arcade-scores>`,
    );
    await page.locator('arcade-scores [part~=row]').waitFor();
    await reader.begin();
    server.clock.now += 62_000;
    await page.evaluate(() => {
      Date.now = () => Date.parse('2027-01-07T00:00:02Z');
      window.atMidnight();
    });
    await page.locator('arcade-scores').getByText('No scores yet').waitFor();
    await reader.endAfter(SHORT);
    await reader.shows('counts for 2027-01-06');
  });
});

describe('a challenge link', () => {
  /** Plays a run, and has a friend follow its link and play one just as long. */
  async function expectFriendToTie({ friendsTag = GAME } = {}) {
    await reader.ticks(LONG);
    await page.keyboard.press('p');
    await reader.part('end-run').click();
    await reader.wait();
    const score = (await page.locator('.final b').textContent()).replace(/\D/g, '');
    await reader.part('share').click();
    const friend = await sites.visit(await reader.part('link').inputValue());
    await visit.close();
    visit = friend;
    ({ page } = visit);
    reader = readerOf(visit, friendsTag);
    await reader.shows(`Score to beat: ${score}`);
    await reader.begin();
    const over = await reader.endAfter(LONG);
    await reader.shows(`A tie with your rival’s ${score}.`);
    assert.deepEqual([over.challenged, visit.logged], [true, []]);
    return over;
  }

  it('outranks the run of a `challenge` attribute', async () => {
    await open(
      `<${GAME} challenge="${botRun(GAME, { seed: STEADY_SEED, maxTicks: 300 }).replay}"></${GAME}>`,
    );
    await reader.shows('Score to beat: 23');
    await reader.begin();
    await expectFriendToTie();
  });

  it('brings the settings that its author chose', async () => {
    await open(`<${GAME}></${GAME}>`);
    await reader.part('settings').click();
    await page.getByRole('button', { name: 'Spin assist' }).click();
    await reader.part('back').click();
    await reader.begin();
    assert.equal((await expectFriendToTie()).options.assist, true);
  });

  it('leads to the second of two games with one tag', async () => {
    await open(`<${GAME}></${GAME}><${GAME} id="second" particles="low"></${GAME}>`, '#second');
    await reader.begin();
    await expectFriendToTie({ friendsTag: '#second' });
  });

  it('leads from a table on a page with no game to the server’s page', async () => {
    await server.finish(await server.play({ ticks: 62 }));
    await open(`<arcade-scores server="${server.url}" board="${GAME}"></arcade-scores>`);
    for (const name of ['watch', 'challenge'])
      await page.locator(`arcade-scores button[part~=${name}]`).click();
    await page.locator(`${GAME}[state=playing]`).waitFor();
    await expectFriendToTie();
    assert.match(page.url(), /\/watch\/\w+\?challenge#challenge=/);
  });

  it('can be played on a later day of a daily game, but not on an earlier one', async () => {
    await open(`<${GAME} seed="daily"></${GAME}>`);
    for (const [day, state] of [
      ['2020-02-02', 'playing'],
      ['2999-01-01', 'watching'],
    ]) {
      const { replay } = botRun(GAME, { seed: `daily-${day}`, maxTicks: 60 });
      await page.$eval(GAME, (game, link) => ((location.hash = `challenge=${link}`), game.start()), replay);
      assert.equal(await reader.state(), state);
    }
  });
});
