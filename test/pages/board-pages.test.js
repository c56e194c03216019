import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, beforeEach, describe, it } from 'node:test';
import { editBoard } from '../../src/server/manage/boards.js';
import { addPrize } from '../../src/server/manage/prizes.js';
import { expectNothingFromAxe } from '../support/axe.js';
import { collectGarbage } from '../support/collect-garbage.js';
import { startSqlite } from '../support/databases.js';
import { playTicks, pressPlay, startSites } from '../support/host-page.js';
import { GAME, runServer } from '../support/score-server.js';
import { addCup, enterCup, startProxy, takeTime } from '../support/tables.js';

const [HOUR_MS, POLL_MS] = [3_600_000, 5000];
const TITLE = '</title><img src=x> $& Bun Cup';
const CONTEST = { title: TITLE, zone: 'Europe/Paris', closes: '2027-01-09T18:00', tries: '3' };
const SHOP = 'https://bakery.example/spiel?a=1&b=ü';

const sites = await startSites();
const proxy = await startProxy();
const sqlite = startSqlite();
after(() => sites.close().then(sqlite.remove).then(proxy.close));

let database, server, visit, page;
async function startServer() {
  server = await runServer(database, { publicUrl: `${proxy.url}/` });
  Object.assign(proxy, { upstream: server.url, passed: [], standIn: undefined });
}
beforeEach(() => ((database = sqlite.newDatabase()), startServer()));
afterEach(() => Promise.all([visit.close(), server.stop()]));

async function open(route, options) {
  visit = await sites.visit(`${proxy.url}/${route}`, {
    timezoneId: 'Asia/Tokyo',
    locale: 'en-GB',
    ...options,
  });
  ({ page } = visit);
}
const textOf = async (selector) => (await page.locator(selector).innerText()).replace(/\s+/g, ' ').trim();
const names = () => page.locator(':is(td, li > span).name').allInnerTexts();
const edit = (fields) => editBoard(server.desk, 'cup', fields);

describe('a board’s page, under a proxy’s path', () => {
  it('gives its times in the board’s zone without script, and in the reader’s with it', async () => {
    await addCup(server, CONTEST);
    server.clock.now = Date.parse('2027-01-06T22:00Z');
    await enterCup(server, 'Ada', 2);
    const told = async () => [await textOf('h1'), await textOf('.moments'), await textOf('td.date')];
    await open('boards/cup', { javaScriptEnabled: false, viewport: { width: 800, height: 600 } });
    assert.deepEqual(await told(), [
      TITLE,
      'New tries Thu, Jan 7, 12:00 AM GMT+1 Closes Sat, Jan 9, 6:00 PM GMT+1',
      'Jan 6, 2027',
    ]);
    await visit.close();
    await open('boards/cup', { realFrames: true, viewport: { width: 800, height: 600 } });
    await page.clock.setFixedTime(server.clock.now);
    await page.reload();
    assert.deepEqual(await told(), [
      TITLE,
      'New tries Thu 7 Jan, 8:00 Closes Sun 10 Jan, 2:00',
      '7 Jan 2027',
    ]);
    await page.getByRole('link', { name: 'Watch Ada' }).click();
    assert.deepEqual([await page.title(), await textOf('.kicker')], [`Ada in ${TITLE}`, TITLE]);
    await expectNothingFromAxe(page);
    await page.getByRole('link', { name: 'High scores' }).click();
    assert.equal(await textOf('[aria-current=true] .name'), 'Ada');
    await editBoard(server.desk, GAME, { title: 'Rocks & ice' });
    await page.goto(`${proxy.url}/`);
    await page.getByRole('link', { name: 'Rocks & ice' }).waitFor();
    assert.deepEqual(visit.logged, []);
  });

  it('offers Play only where it can work, and invites a first score only while the board is open', async () => {
    await addCup(server, { ...CONTEST, opens: '2027-01-07' });
    await open('boards/cup');
    const offer = async () => {
      await page.reload();
      const links = await page.locator('.play').evaluateAll((all) => all.map(({ href }) => href));
      return [/could be the first/.test(await textOf('main')), ...links];
    };
    assert.deepEqual(await offer(), [false]);
    server.clock.now += 24 * HOUR_MS;
    assert.deepEqual(await offer(), [true, `${proxy.url}/play/${GAME}?board=cup`]);
    await edit({ signedIn: true });
    assert.deepEqual(await offer(), [true]);
    await edit({ page: SHOP });
    assert.deepEqual(await offer(), [true, new URL(SHOP).href]);
    server.clock.now += 100 * HOUR_MS;
    assert.deepEqual(await offer(), [false]);
  });

  it('marks the row of someone who has played on the server’s own page, between its neighbours', async () => {
    await addCup(server, CONTEST);
    for (const [at, name] of [...'ABC'].entries()) await enterCup(server, name, 5 - at);
    await open(`play/${GAME}?board=cup`);
    assert.equal(await page.title(), TITLE);
    await pressPlay(page, GAME);
    await playTicks(page, GAME, 61);
    await page.$eval(GAME, (game) => game.end());
    await page.locator('[part~=name]').fill('Me');
    await page.keyboard.press('Enter');
    await page.locator('[part~=claim]').waitFor();
    await page.goto(`${proxy.url}/boards/cup?limit=1`);
    await page.getByRole('cell', { name: 'Me You' }).waitFor();
    assert.deepEqual([await names(), page.url().includes('around')], [['A', 'C', 'Me'], false]);
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      await expectNothingFromAxe(page);
    }
  });
});

describe('a board on a shop’s screen', () => {
  /** From the pixels of the screen, as a phone would. */
  async function scan() {
    const picture = await page.locator('.qr').screenshot();
    await page.evaluate(
      `window.jsQR || (() => { ${readFileSync('node_modules/jsqr/dist/jsQR.js', 'utf8')} })()`,
    );
    return page.evaluate(
      async (bytes) => {
        const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const { width, height } = bitmap;
        const context = new OffscreenCanvas(width, height).getContext('2d');
        context.drawImage(bitmap, 0, 0);
        return window.jsQR(context.getImageData(0, 0, width, height).data, width, height)?.data;
      },
      [...picture],
    );
  }

  /** The parts that stick out of the screen, or that their own boxes cut short. Only a name or a title may be. */
  const misfits = () =>
    page.$$eval('header, header span, li, .score, .empty, .qr, h2, dt, dd, aside', (all) =>
      all
        .filter((each) => {
          const { left, top, right, bottom } = each.getBoundingClientRect();
          const isOutside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
          return isOutside || each.scrollWidth > each.clientWidth + 1;
        })
        .map(({ outerHTML }) => outerHTML.slice(0, 80)),
    );

  it('fits each kind of screen with the longest names and title, and its code leads to the game', async () => {
    await addCup(server, {
      ...CONTEST,
      title: 'The Great Winter Croissant Championship of the Old Town Bakery',
    });
    for (let at = 0; at < 11; at++) await enterCup(server, 'W'.repeat(18) + at, 1);
    await open('boards/cup?screen', { realFrames: true });
    for (const [width, height] of [
      [1920, 1080],
      [1080, 1920],
      [1280, 720],
    ]) {
      await page.setViewportSize({ width, height });
      assert.deepEqual([await misfits(), (await names()).length], [[], 10], `${width} by ${height}`);
      assert.equal(await scan(), `${proxy.url}/play/${GAME}?board=cup`);
    }
    await expectNothingFromAxe(page);
    await edit({ page: `${SHOP}&${'long'.repeat(60)}`, signedIn: true });
    await addPrize(server.desk, 'cup', { score: '2000', codes: Buffer.from('BUN-1') });
    await page.goto(`${proxy.url}/boards/cup?screen&lang=de-AT`);
    assert.deepEqual(
      [await misfits(), await textOf('.invitation')],
      [[], 'Scannen und spielen Punkte für einen Preis 2.000 Versuche pro Tag 3'],
    );
    assert.equal(await scan(), `${new URL(SHOP).href}&${'long'.repeat(60)}`);
    assert.deepEqual(visit.logged, []);
  });

  it('follows a contest by itself, through a restart and an outage, and does not grow', async () => {
    await addCup(server, { ...CONTEST, opens: '2027-01-07T09:00' });
    await open('boards/cup?screen', {
      realFrames: true,
      viewport: { width: 1280, height: 720 },
      reducedMotion: 'reduce',
    });
    await expectNothingFromAxe(page);
    const pass = await takeTime(page, server.clock);
    assert.equal(await textOf('main'), 'The board has not opened yet. Opens Thu 7 Jan, 17:00');
    await pass(20 * HOUR_MS);
    assert.match(await textOf('main'), /Yours could be the first/);
    await enterCup(server, '<i>Ada</i>', 2);
    await pass(POLL_MS);
    await pass(POLL_MS);
    assert.deepEqual([await names(), proxy.passed.at(-1).status], [['<i>Ada</i>'], 304]);

    const { clock } = server;
    await server.stop();
    await pass(POLL_MS);
    assert.deepEqual(await pass(POLL_MS), []);
    proxy.standIn = (response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end('<title>Wi-Fi</title>');
    await pass(POLL_MS);
    assert.deepEqual([await names(), await textOf('.lamp:visible')], [['<i>Ada</i>'], 'Reconnecting…']);
    await startServer();
    Object.defineProperty(server.clock, 'now', {
      get: () => clock.now,
      set(now) {
        clock.now = now;
      },
    });
    await enterCup(server, 'Bo', 3);
    await pass(60_000);
    assert.deepEqual([await names(), await textOf('.lamp:visible')], [['Bo', '<i>Ada</i>'], 'Live']);

    const devtools = await page.context().newCDPSession(page);
    const heldAfter = async (rounds) => {
      for (let round = 0; round < rounds; round++) {
        await server.db
          .updateTable('runs')
          .set((column) => ({ score: column('score', '+', 1) }))
          .execute();
        await pass(POLL_MS);
      }
      await collectGarbage(page, devtools);
      return devtools.send('Memory.getDOMCounters');
    };
    const [early, late] = [await heldAfter(2), await heldAfter(20)];
    for (const kind of ['documents', 'nodes', 'jsEventListeners'])
      assert.ok(late[kind] <= early[kind], `${kind}: ${early[kind]}, then ${late[kind]}`);

    await pass(100 * HOUR_MS);
    assert.match(await textOf('header'), /Final scores Closed Sun 10 Jan, 2:00$/);
    assert.equal(await page.locator('aside a').getAttribute('href'), `${proxy.url}/boards/cup`);
  });
});
