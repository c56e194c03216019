// The story of docs/bakery.md, step by step. Each step builds on those before it.
import assert from 'node:assert/strict';
import { text as readText } from 'node:stream/consumers';
import { it } from 'node:test';
import { parse } from 'csv-parse/sync';
import { Webhook } from 'standardwebhooks';
import { freePort, serveFolders } from '../../scripts/static-server.js';
import { expectNothingFromAxe } from '../support/axe.js';
import { startSqlite } from '../support/databases.js';
import { PHONE, startSites } from '../support/host-page.js';
import { NEEDS_NGINX, startNginx } from '../support/nginx.js';
import { readerOf } from '../support/reader-page.js';
import { receiverFor } from '../support/receiver.js';
import { command, runServer, signToken, until } from '../support/score-server.js';

const TAG = 'sweets-match';
const IN_PARIS = { ...PHONE, locale: 'en-GB', timezoneId: 'Europe/Paris' };
const CUSTOMERS = { 1017: 'Amélie', 1018: 'Bastien', 1019: 'Buy my coins' };
/** As a French spreadsheet saves it. */
const VOUCHERS = '\ufeffValeur;Code\r\n5 €;00417\r\n;\r\n5 €;00982\r\n5 €;00417\r\n';

/** The shop's own site, which pastes in the snippet and signs a token for whoever its cookie names. */
async function startShop(clock) {
  async function contestPage({ headers }) {
    const sub = /customer=(\d+)/.exec(headers.cookie)?.[1];
    const token = sub ? await signToken({ sub, name: CUSTOMERS[sub], exp: clock.now / 1000 + 43_200 }) : '';
    return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
      <title>The bakery</title><script>Date.now = () => ${clock.now}</script>${shop.snippet.replace('PLAYER_TOKEN', token)}`;
  }
  function intercept(path, response, request) {
    if (path !== '/contest') return false;
    return contestPage(request).then((page) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end(page),
    );
  }
  const shop = await serveFolders({}, { intercept });
  return shop;
}

/** The shop at / and the score server at /scores/, behind one nginx. */
async function startBakery(test) {
  const [sqlite, port] = [startSqlite(), await freePort()];
  const [database, site] = [sqlite.newDatabase(), `http://127.0.0.1:${port}`];
  // In the past, so that a link which a command makes by the real clock has not expired.
  const settings = { startsAt: '2025-03-23T15:00Z', publicUrl: `${site}/scores/`, proxies: 1 };
  const [sites, server] = await Promise.all([startSites(), runServer(database, settings)]);
  const shop = await startShop(server.clock);
  const stopNginx = await startNginx(
    port,
    `location / { proxy_pass ${shop.url}; }
    location ^~ /scores/ {
      proxy_pass ${server.url}/;
      proxy_set_header Host $host;
      proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
      proxy_set_header X-Forwarded-Proto $scheme;
    }`,
  );
  test.after(async () => {
    await sites.close();
    await Promise.all([stopNginx(), shop.close(), server.stop()]);
    sqlite.remove();
  });
  return { sites, site, shop, database, clock: server.clock };
}

/** Someone on the admin page, who has only a finger. */
function adminOn({ page, logged }) {
  const admin = {
    page,
    logged,
    press: (name) => page.getByRole('button', { name, exact: true }).tap(),
    field: (label) => page.getByLabel(label, { exact: true }).filter({ visible: true }),
    sees: (words) => page.getByRole('main').getByText(words).first().waitFor(),
    async follow(...names) {
      for (const name of names) {
        await page.waitForLoadState();
        await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name }).first().tap()]);
      }
    },
    async fill(fields) {
      for (const [label, value] of Object.entries(fields)) await admin.field(label).fill(value);
    },
    async copy(what) {
      await admin.press(`Copy the ${what}`);
      await admin.sees('Copied');
      return page.evaluate(() => navigator.clipboard.readText());
    },
  };
  return admin;
}

it('a bakery runs its contest from a phone, behind nginx under a sub-path', NEEDS_NGINX, async (test) => {
  const { sites, site, shop, database, clock } = await startBakery(test);
  const chat = await receiverFor(test);
  const setClock = (time) => (clock.now = Date.parse(time));
  let owner, colleague, screen, secret;

  /** Once one has failed, the later ones would only wait in vain. */
  let hasFailed = false;
  const step = (title, body) =>
    test.test(title, { skip: hasFailed }, async () => {
      hasFailed = true;
      await body();
      hasFailed = false;
    });

  async function signIn(link) {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const admin = adminOn(await sites.visit(link, { ...IN_PARIS, permissions }));
    await admin.press('Sign in');
    await admin.sees('The games’ own boards');
    return admin;
  }

  async function customer(id) {
    const cookie = { name: 'customer', value: String(id ?? ''), domain: '127.0.0.1', path: '/' };
    const visit = await sites.visit(`${site}/contest`, { ...IN_PARIS, storageState: { cookies: [cookie] } });
    return { ...readerOf(visit, TAG), close: visit.close };
  }

  /** Everyone gets the same sweets and makes the same swaps, so more swaps score more. Gives `game-submit`'s detail. */
  async function play(reader, swaps, button = 'play') {
    const earlier = (await reader.heard('game-submit')).length;
    await reader.begin(button);
    clock.now += 60_000;
    for (let swap = 0; swap < swaps; swap++) {
      await reader.swapSweets();
      await reader.ticks(240);
    }
    await reader.endAfter(10);
    return reader.hears('game-submit', earlier + 1);
  }

  async function expectTurnedAway(reader, words, reason) {
    await reader.shows(words);
    await reader.part('play').tap();
    assert.deepEqual([(await reader.hears('game-error')).reason, await reader.state()], [reason, 'idle']);
    await reader.close();
  }

  const screenLists = (...names) =>
    until(async () => String(await screen.locator('main .name').allInnerTexts()) === String(names));

  await step('the owner signs in with the one command’s link', async () => {
    assert.equal((await fetch(`${site}/scores/admin`)).status, 404);
    const link = command(database, 'admin', 'add', 'Olive').stdout.trim().split('\n').at(-1);
    assert.equal((await fetch(link)).status, 200);
    owner = await signIn(link);
    await owner.page.goto(`${site}/scores/admin`);
    await owner.sees('There is no contest yet');
    const [{ path, httpOnly }] = await owner.page.context().cookies();
    assert.deepEqual([path, httpOnly], ['/scores/admin', true]);
  });

  await step('makes the board, and copies its snippet', async () => {
    await owner.follow('New board');
    await owner.field('Game').selectOption('Sweetly');
    await owner.field('What players get').selectOption('One game for all, always');
    await owner.fill({
      Title: 'Spring bake-off',
      'Your page with the game': `${site}/contest`,
      Seed: 'brioche',
    });
    await owner.fill({ Opens: '2025-03-24T08:00', Closes: '2025-03-07T19:00', 'Tries a day': '3' });
    for (const label of ['Signed-in players only', 'Approve names first'])
      await owner.page.getByLabel(label).tap();
    await owner.press('Make the board');
    await owner.sees('past or before it opens');
    await owner.fill({ Closes: '2025-04-07T19:00' });
    await owner.press('Make the board');
    await owner.sees('opens 24 Mar 2025, 08:00 (Europe/Paris)');
    shop.snippet = await owner.copy('snippet');
    const address = await owner.page.getByText('?screen').innerText();
    screen = (await sites.visit(address, { viewport: { width: 1280, height: 720 }, locale: 'en-GB' })).page;
    assert.equal(await screen.locator('a:has(.qr)').getAttribute('href'), `${site}/contest`);
  });

  await step('loads the vouchers, connects the chat and invites a colleague', async () => {
    await owner.follow('Prizes');
    await owner.fill({ 'Score that wins': '15' });
    const file = { name: 'bons.csv', mimeType: 'text/csv', buffer: Buffer.from(VOUCHERS) };
    await owner.field('File of codes').setInputFiles(file);
    await owner.press('Load the codes');
    await owner.sees('Loaded 2 codes, and skipped 2 lines');
    await owner.sees('Line 5, "00417": it is on line 2 too');

    await owner.follow('Webhooks');
    await owner.fill({ Address: `${chat.url}/team` });
    await owner.press('Add the webhook');
    secret = await owner.copy('secret');

    await owner.follow('Admins');
    await owner.fill({ 'Their name': 'Marc' });
    await owner.press('Make their link');
    colleague = await signIn(await owner.copy('link'));
    const sections = await colleague.page.getByRole('navigation').getByRole('link').allInnerTexts();
    assert.deepEqual(sections, ['Boards', 'Names', 'Players']);
  });

  await step('nobody plays before it opens, or without signing in', async () => {
    await expectTurnedAway(await customer(1017), /opens on Mon 24 Mar, 0?8:00/, 'board-not-open');
    setClock('2025-03-24T09:00+01:00');
    await expectTurnedAway(await customer(), 'Sign in to take part', 'sign-in');
  });

  await step('a customer has three tries, and wins one voucher', async () => {
    const amelie = await customer(1017);
    const prizes = [];
    for (const swaps of [0, 1, 1])
      prizes.push((await play(amelie, swaps, swaps ? 'play-again' : 'play')).prize);
    assert.deepEqual(prizes, [null, '00417', null]);
    await amelie.page.locator('arcade-scores').scrollIntoViewIfNeeded();
    await amelie.page.locator('arcade-scores').getByText('New player').waitFor();
    await amelie.page.reload();
    await amelie.shows('00417');
    await expectTurnedAway(amelie, 'No tries left', 'no-tries-left');
  });

  await step('the colleague approves her name, and the screen shows it', async () => {
    await screenLists('New player');
    await colleague.follow('Names');
    await colleague.press('Approve Amélie');
    await colleague.sees('No name is waiting');
    await screenLists('Amélie');
  });

  await step('the last voucher goes, and the owner is told', async () => {
    setClock('2025-03-30T23:30+02:00');
    const [bastien, spammer] = [await customer(1018), await customer(1019)];
    const [second, third] = [await play(bastien, 2), await play(spammer, 3)];
    assert.deepEqual([second.rank, second.prize, third.rank, third.prize], [1, '00982', 1, null]);
    await spammer.shows('prizes have run out');
    await Promise.all([bastien.close(), spammer.close()]);
    await owner.follow('Boards', 'Spring bake-off');
    await owner.sees('The prize codes have run out. 1 run would have won one.');
    await owner.page.getByRole('img', { name: /24 Mar: 3 runs.*30 Mar: 2 runs/ }).waitFor();
  });

  await step('the colleague watches a run, and bans its player', async () => {
    await colleague.follow('Names');
    await colleague.press('Approve Bastien');
    await colleague.sees('Approved "Bastien"');
    await colleague.follow('Buy my coins', /Buy my coins/);
    const watcher = readerOf(colleague, TAG);
    await watcher.begin('play', 'watching');
    const { score } = await watcher.ticks(3 * 240);
    assert.equal(await colleague.page.getByRole('definition').first().innerText(), String(score));
    await colleague.press('Ban this player');
    await colleague.sees('Banned "Buy my coins"');
    await expectTurnedAway(await customer(1019), 'You are banned', 'banned');
  });

  await step('the chat has heard of each leader and each voucher', async () => {
    const heardOf = (wanted) =>
      chat.requests
        .map(({ body, headers }) => new Webhook(secret).verify(body, headers))
        .filter(({ type }) => type === wanted);
    const leaders = () => heardOf('leader.changed').map(({ data }) => `${data.player} ${data.name}`);
    await until(() => leaders().includes('1018 Bastien') && heardOf('prize.won').length === 2);
    assert.deepEqual(leaders(), [
      '1017 New player',
      '1017 Amélie',
      '1018 New player',
      '1019 New player',
      '1018 Bastien',
    ]);
    assert.match(heardOf('leader.changed').at(-1).text, /Bastien.* leads .*Spring bake-off/);
    assert.ok(!chat.requests.some(({ body }) => body.includes('Buy my coins')));
    await until(async () => {
      await owner.follow('Webhooks');
      return (await owner.page.getByText('Delivered').count()) === chat.requests.length;
    });
  });

  await step('the shop’s own scripts can’t read the admin page', async () => {
    const page = await owner.page.context().newPage();
    await page.goto(`${site}/contest`);
    assert.equal(await page.evaluate(async () => (await fetch('/scores/admin/log')).status), 403);
    await page.close();
  });

  await step('it closes, and the owner checks a voucher and exports the results', async () => {
    setClock('2025-04-07T19:00+02:00');
    await expectTurnedAway(await customer(1017), 'The board has closed', 'board-closed');
    await owner.follow('Players');
    await owner.fill({ 'Name, id or code': '00982' });
    await owner.press('Search');
    await owner.sees('Found');
    await owner.sees('Bastien');

    await owner.follow('Boards', 'Spring bake-off', /^Runs$/);
    const [download] = await Promise.all([owner.page.waitForEvent('download'), owner.press('Download')]);
    const rows = parse(await readText(await download.createReadStream()), { columns: true, bom: true });
    assert.deepEqual(
      rows.map(({ rank, name, player, prize }) => `${rank} ${name} ${player} ${prize}`),
      ['1 Bastien 1018 00982', '2 Amélie 1017 00417'],
    );
    await owner.follow('Log');
    await owner.sees('Marc banned "Buy my coins"');
    await expectNothingFromAxe(owner.page);
    await screenLists('Bastien', 'Amélie');
    await screen.getByText('Final scores').waitFor();
    assert.deepEqual(
      [...owner.logged, ...colleague.logged].filter((line) => !line.includes('status of 400')),
      [],
    );
  });
});
