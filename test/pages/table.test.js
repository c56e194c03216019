import assert from 'node:assert/strict';
import path from 'node:path';
import { after, afterEach, beforeEach, describe, it } from 'node:test';
import { editBoard } from '../../src/server/manage/boards.js';
import { judgeName } from '../../src/server/manage/names.js';
import { hideRun } from '../../src/server/manage/runs.js';
import { expectNothingFromAxe } from '../support/axe.js';
import { startSqlite } from '../support/databases.js';
import { startSites } from '../support/host-page.js';
import { unpackRelease } from '../support/release.js';
import { GAME, runServer, signToken, spawnServerOf } from '../support/score-server.js';
import { addCup, enterCup, keepRun, startProxy, takeTime } from '../support/tables.js';

const [HOUR_MS, POLL_MS] = [3_600_000, 5000];
const sites = await startSites();
const proxy = await startProxy();
const sqlite = startSqlite();
const release = unpackRelease();
after(() => sites.close().then(sqlite.remove).then(proxy.close));

let server, visit, page, pass;
beforeEach(async () => {
  server = await runServer(sqlite.newDatabase());
  Object.assign(proxy, { upstream: server.url, passed: [], standIn: undefined });
});
afterEach(() => Promise.all([visit.close(), server.stop()]));

async function open({ skewMs, ...options } = {}) {
  visit = await sites.open(`${sites.scriptTag}<main></main>`, {
    viewport: { width: 360, height: 800 },
    timezoneId: 'Asia/Tokyo',
    locale: 'en-GB',
    realFrames: true,
    realPatience: true,
    ...options,
  });
  ({ page } = visit);
  pass = await takeTime(page, server.clock, skewMs);
}
const table = (attributes = '') =>
  `<arcade-scores server="${proxy.url}" ${attributes} board="cup"></arcade-scores>`;
const part = (name) => page.locator(`arcade-scores [part~=${name}]`);
const textOf = async (name) => (await part(name).innerText()).replace(/\s+/g, ' ').trim();
const names = () => part('name').allInnerTexts();
const ownName = () => part('own').locator('bdi').allInnerTexts();
const put = (markup) => page.$eval('main', (main, text) => void (main.innerHTML = text), markup);
const answered = () => page.locator('arcade-scores table[aria-busy=false]').waitFor({ state: 'attached' });

async function show(markup) {
  await put(markup);
  await answered();
  return pass(0);
}

/** Axe waits on timers, so the page's clock has to run again. */
async function endWithAxe() {
  await page.clock.resume();
  await expectNothingFromAxe(page, 'arcade-scores');
}

async function enterSeven(who = () => undefined) {
  const runs = {};
  for (const [at, name] of [...'ABCDEFG'].entries())
    runs[name] = await enterCup(server, name, 8 - at, await who(name));
  return runs;
}

/** Resolves once every observer that is older than this one has heard where the table is. */
const scrollTo = (top) =>
  page.$eval(
    'arcade-scores',
    (element, y) => {
      window.scrollTo(0, y);
      return new Promise((resolve) => new IntersectionObserver(() => resolve()).observe(element));
    },
    top,
  );

const setHidden = (value) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);

describe('the title and times of <arcade-scores>', () => {
  const CONTEST = { zone: 'Europe/Paris', opens: '2027-01-07T09:00', closes: '2027-01-09T18:00', tries: '3' };

  it('follow a board from before it opens until it has closed, in the reader’s zone and language', async () => {
    await addCup(server, { ...CONTEST, title: '<b>Bun</b> Cup' });
    await open();
    await show(table());
    assert.deepEqual(
      [await textOf('title'), await textOf('times'), await textOf('message')],
      ['<b>Bun</b> Cup', 'Opens Thu 7 Jan, 17:00 Closes Sun 10 Jan, 2:00', 'The board has not opened yet.'],
    );
    assert.deepEqual(await pass(19 * HOUR_MS), []);
    await pass(HOUR_MS + 2000);
    assert.match(await textOf('caption'), /New tries Fri 8 Jan, 8:00 Closes/);
    assert.match(await textOf('message'), /Yours could be the first/);
    await pass(72 * HOUR_MS);
    assert.match(await textOf('message'), /has closed/);
    assert.deepEqual(await pass(1000 * HOUR_MS), []);
    await page.evaluate(() => (document.documentElement.lang = 'de'));
    await part('times').getByText('Beendet: So., 10. Jan., 2:00').waitFor();
  });

  it('go by the server’s clock where the reader’s is wrong', async () => {
    await addCup(server, CONTEST);
    await open({ skewMs: 200 * HOUR_MS });
    await show(table());
    assert.match(await textOf('times'), /^Opens/);
    await endWithAxe();
  });

  it('stand in for a name that awaits approval, in the reader’s language', async () => {
    await addCup(server, { review: true });
    await enterCup(server, 'Zoë', 2);
    await open();
    await show(table('lang="fr" live'));
    await page.getByRole('button', { name: 'Regarder Nouveau joueur' }).waitFor();
    assert.deepEqual(await names(), ['Nouveau joueur']);
    await judgeName(server.desk, 'Zoë', 'approved');
    await pass(POLL_MS);
    assert.deepEqual(await names(), ['Zoë']);
  });
});

describe('the reader’s row in <arcade-scores>', () => {
  it('is found by the runs that the browser keeps, and comes with its neighbours', async () => {
    await addCup(server);
    const runs = await enterSeven();
    await open();
    const seenBy = async (run, attributes = '') => {
      await keepRun(page, proxy.url, 'cup', run);
      await show(table(`limit="3" ${attributes}`));
      return [(await names()).join(''), ...(await ownName()), await part('gap').count()];
    };
    assert.deepEqual(await seenBy(runs.C), ['ABC', 'C', 0]);
    assert.deepEqual(await seenBy(runs.D), ['ABCDE', 'D', 0]);
    assert.deepEqual(await seenBy(runs.D, 'storage="off"'), ['ABC', 0]);
    assert.deepEqual(await seenBy('gone'), ['ABC', 0]);
    assert.deepEqual(await seenBy({ not: 'an id' }), ['ABC', 0]);
    // Their latest run is not their best.
    assert.deepEqual(await seenBy(await enterCup(server, 'F', 1)), ['ABCEFG', 'F', 1]);
    await page.getByRole('rowheader', { name: 'F You' }).waitFor();
    await endWithAxe();
  });

  it('is found by a token, which may come later or from a game on the same board', async () => {
    await addCup(server);
    const runs = await enterSeven(async (name) => ({ playerToken: await signToken({ sub: name }) }));
    const [b, f] = [await signToken({ sub: 'B' }), await signToken({ sub: 'F' })];
    await open();
    await keepRun(page, proxy.url, 'cup', runs.A);
    const elsewhere = `<${GAME} server="${server.url}" board="cup" player-token="${b}"></${GAME}>`;
    await show(
      `${table('live limit="3"')}${elsewhere}<${GAME} id="same" server="${proxy.url}" board="Cup"></${GAME}>`,
    );
    assert.deepEqual(await ownName(), ['A']);
    const give = async (selector, token) => {
      await page.$eval(selector, (element, value) => element.setAttribute('player-token', value), token);
      await pass(0);
      return ownName();
    };
    assert.deepEqual(await give('#same', f), ['F']);
    assert.deepEqual(await give('arcade-scores', b), ['B']);
    assert.doesNotMatch(String(await pass(POLL_MS)), /player/);
    assert.deepEqual([await give('arcade-scores', 'forged'), await names()], [[], ['A', 'B', 'C']]);
  });

  it('is marked at the top, with the times, by a server of the first release too', async (test) => {
    const old = await spawnServerOf(path.join(release, 'dist/server/cli.js'), sqlite.newDatabase());
    test.after(() => old.stop());
    proxy.upstream = old.url;
    const run = await old.play();
    await old.finish(run);
    await open();
    await keepRun(page, proxy.url, GAME, run.id);
    await show(table(`live board="${GAME}" period="day"`));
    assert.deepEqual(
      [await textOf('title'), await textOf('times'), await ownName()],
      ['High scores', 'New day Thu 7 Jan, 9:00', ['Ada']],
    );
    // That server knows no tokens, and the browser's anonymous player may be someone else.
    await show(table(`board="${GAME}" player-token="unknown.to.it"`));
    assert.deepEqual([await names(), await ownName()], [['Ada'], []]);
  });
});

describe('<arcade-scores live>', () => {
  const animated = () => part('row').evaluateAll((rows) => rows.map((row) => row.getAnimations().length > 0));

  it('asks with ETags, slides the rows that move, and leaves the focus on its run', async () => {
    await addCup(server);
    for (const [name, level] of Object.entries({ Ada: 6, Bo: 4, Cy: 3 })) await enterCup(server, name, level);
    await open();
    await show(table('live'));
    await page.getByRole('button', { name: 'Watch Bo' }).focus();
    await page.$eval('arcade-scores', ({ shadowRoot }) => {
      window.changes = 0;
      // So that none can end before the test looks.
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...given) {
        animate.apply(this, given).pause();
      };
      const what = { subtree: true, childList: true, characterData: true };
      new MutationObserver(() => window.changes++).observe(shadowRoot, what);
    });
    assert.deepEqual(await pass(POLL_MS - 1), []);
    await pass(1);
    assert.deepEqual([proxy.passed.at(-1).status, await page.evaluate(() => window.changes)], [304, 0]);

    await enterCup(server, 'Cy', 5);
    await pass(POLL_MS);
    assert.deepEqual(
      [await names(), await animated()],
      [
        ['Ada', 'Cy', 'Bo'],
        [false, true, true],
      ],
    );
    assert.equal(await page.locator('arcade-scores button:focus').getAttribute('aria-label'), 'Watch Bo');

    await part('row').evaluateAll((rows) =>
      rows.flatMap((row) => row.getAnimations()).forEach((each) => each.cancel()),
    );
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await enterCup(server, 'Bo', 7);
    await pass(POLL_MS);
    assert.deepEqual(
      [await names(), await animated()],
      [
        ['Bo', 'Ada', 'Cy'],
        [false, false, false],
      ],
    );
  });

  it('makes no request while out of view, in a hidden tab, removed or no longer live', async () => {
    await addCup(server);
    await open();
    await put(`<div style="height: 3000px"></div>${table('live')}`);
    await part('caption').waitFor();
    const asks = async () => {
      await page.evaluate(() => dispatchEvent(new CustomEvent('game-submit', { detail: { board: 'cup' } })));
      return (await pass(HOUR_MS)).length > 0;
    };
    const story = [];
    for (const step of [
      () => scrollTo(0),
      () => scrollTo(3000),
      () => setHidden(true),
      () => setHidden(false),
      () => scrollTo(0),
    ]) {
      await step();
      await pass(0);
      story.push(await asks());
    }
    assert.deepEqual(story, [false, true, false, true, false]);
    await enterCup(server, 'Ada', 2);
    await scrollTo(3000);
    await part('row').waitFor();
    await page.$eval('arcade-scores', (element) => (element.live = false));
    await pass(0);
    assert.deepEqual(await pass(HOUR_MS), []);
    await page.$eval('arcade-scores', (element) => (element.live = true));
    await pass(0);
    await put('');
    assert.equal(await asks(), false);
  });

  it('keeps its rows through an outage, asks less and less often, and obeys Retry-After', async () => {
    await addCup(server);
    await enterCup(server, 'Ada', 2);
    await open();
    await show(table('live'));
    proxy.standIn = (response) => response.writeHead(502).end('Bad Gateway');
    const asked = [];
    for (const ms of [5000, 7000, 3000, 14_000, 6000]) asked.push((await pass(ms)).length > 0);
    assert.deepEqual(asked, [true, false, true, false, true]);
    assert.deepEqual(
      [await names(), await textOf('live'), await textOf('message')],
      [['Ada'], 'Reconnecting…', ''],
    );

    const headers = {
      'retry-after': 300,
      'access-control-allow-origin': '*',
      'access-control-expose-headers': '*',
    };
    proxy.standIn = (response) => response.writeHead(429, headers).end('{"error":{"code":"rate-limited"}}');
    await pass(60_000);
    proxy.standIn = undefined;
    await enterCup(server, 'Bo', 3);
    assert.deepEqual(await pass(299_000), []);
    await pass(1000);
    assert.deepEqual([await names(), await textOf('live')], [['Bo', 'Ada'], 'Live']);
  });

  it('notices a new day, the close and an extension', async () => {
    await addCup(server, { zone: 'Europe/Paris', closes: '2027-01-07T12:00' });
    await enterCup(server, 'Ada', 2);
    await open();
    await show(table('live period="day"'));
    await pass(11 * HOUR_MS);
    assert.deepEqual([await names(), await textOf('times')], [[], 'Closes Thu 7 Jan, 20:00']);
    await editBoard(server.desk, 'cup', { title: 'Extra time', closes: '2027-01-07T13:00' });
    await pass(3 * POLL_MS);
    assert.deepEqual(
      [await textOf('title'), await textOf('times')],
      ['Extra time', 'Closes Thu 7 Jan, 21:00'],
    );
    await pass(13 * HOUR_MS);
    assert.deepEqual([await textOf('times'), await part('live').count()], ['Closed Thu 7 Jan, 21:00', 0]);
  });

  it('goes on playing a run that is being watched, though its row has gone', async () => {
    const watched = await server.play();
    await server.finish(watched);
    await open();
    await show(table(`live board="${GAME}"`));
    await part('watch').click();
    const game = await page.locator(`${GAME}[state=watching]`).elementHandle();
    await hideRun(server.desk, watched.id);
    await server.finish(await server.play({ playerId: 'Bo' }), { name: 'Bo' });
    await pass(POLL_MS);
    assert.deepEqual(
      [
        await part('row').getAttribute('data-name'),
        await game.evaluate((each) => [each.state, each.matches(':focus-within')]),
      ],
      ['Bo', ['watching', true]],
    );
    await part('close').click();
    assert.equal(await page.locator('arcade-scores table:focus').count(), 1);
  });
});
