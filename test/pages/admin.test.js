import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { ALL_MODES } from '../../src/catalogue.js';
import { inviteAgain } from '../../src/server/manage/admins.js';
import { readLog } from '../../src/server/manage/desk.js';
import { findBoard, optionsOf } from '../../src/server/store/boards.js';
import { adminPages } from '../support/admin.js';
import { expectNothingFromAxe } from '../support/axe.js';
import { allThatIsStored, busyContestOn } from '../support/busy-contest.js';
import { startSqlite } from '../support/databases.js';
import { PHONE, startSites } from '../support/host-page.js';

const sites = await startSites();
const sqlite = startSqlite();
after(() => sites.close().then(sqlite.remove));

describe('the admin page in a browser', () => {
  const contest = busyContestOn(sqlite);
  const addressOf = (page) => `${contest.url}/admin/${page}`;
  const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
  const hears = (page, role, text) => page.getByRole(role).filter({ hasText: text }).waitFor();

  async function openLink(test, options) {
    const { link } = await inviteAgain(contest.desk, 'Olive', `${contest.url}/`);
    const visit = await sites.visit(link, { realFrames: true, ...options });
    test.after(visit.close);
    return visit;
  }

  async function signIn(page) {
    await press(page, 'Sign in');
    await hears(page, 'heading', /^Boards$/);
    return page;
  }

  async function expectSound(page) {
    await page.$$eval('details', (all) => all.forEach((details) => (details.open = true)));
    await expectNothingFromAxe(page);
    const { width } = page.viewportSize();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, page.url());
  }

  for (const [look, options] of [
    ['light on a phone', PHONE],
    ['dark on a desk', { viewport: { width: 1200, height: 800 }, colorScheme: 'dark' }],
  ])
    it(`passes axe and fits on every page, ${look}`, async (test) => {
      const { page, logged } = await openLink(test, options);
      await expectSound(page);
      await signIn(page);
      const addresses = adminPages({ board: contest.board, run: contest.leader.id });
      for (const address of addresses.filter((each) => !/after=|order=week|q=[^n]/.test(each))) {
        await page.goto(addressOf(address));
        await expectSound(page);
      }
      assert.deepEqual(logged, []);
      await page.goto(addressOf('word-filter'));
      for (const [word, role] of [
        ['crumb', 'status'],
        ['x'.repeat(21), 'alert'],
      ]) {
        await page.getByLabel('Word to block').fill(word);
        await press(page, 'Block');
        await page.locator(`[role=${role}]:focus`).waitFor();
        await expectSound(page);
      }
      await press(page, 'Sign out');
      await hears(page, 'heading', 'You are signed out');
      await expectSound(page);
    });

  it('makes a board of every mode without scripts, and saves its settings as they were', async (test) => {
    const page = await signIn((await openLink(test, { javaScriptEnabled: false })).page);
    for (const { name } of ALL_MODES) {
      await page.goto(addressOf('new-board'));
      await page.getByLabel('Short name').fill(`my-${name}`);
      await page.getByLabel('Game', { exact: true }).selectOption(name);
      await press(page, 'Make the board');
      await hears(page, 'status', 'The board is made');
      const [made, standard] = [await findBoard(contest.db, `my-${name}`), await findBoard(contest.db, name)];
      assert.deepEqual([made.game, optionsOf(made)], [standard.game, optionsOf(standard)]);
    }
    const logged = await readLog(contest.db, 1);
    for (const board of [contest.board, ALL_MODES[1].name, `my-${ALL_MODES[1].name}`]) {
      await page.goto(addressOf(`settings?board=${board}`));
      await press(page, 'Save the settings');
      await hears(page, 'status', 'The settings are saved');
    }
    assert.deepEqual(await readLog(contest.db, 1), logged);
  });

  it('stops a file that is too large before it is sent, and says when the server has its address wrong', async (test) => {
    const page = await signIn((await openLink(test)).page);
    await page.goto(addressOf(`prizes?board=${contest.board}`));
    const input = page.getByLabel('File of codes');
    for (const [size, message] of [
      [(8 << 20) + 1, 'The file is over 8 MiB.'],
      [8, ''],
    ]) {
      await input.setInputFiles({ name: 'codes.csv', mimeType: 'text/csv', buffer: Buffer.alloc(size) });
      assert.equal(await input.evaluate(({ validationMessage }) => validationMessage), message);
    }
    const warning = page.getByText('--public-url');
    assert.equal(await warning.isVisible(), false);
    const body = await page.content();
    await page.route('**/scores/admin/', (route) => route.fulfill({ body, contentType: 'text/html' }));
    await page.goto(`${contest.url}/scores/admin/`);
    assert.equal(await warning.isVisible(), true);
  });

  it('refuses another site’s form and link, and lets the reader go on from the link', async (test) => {
    const page = await signIn((await openLink(test)).page);
    const token = await page.locator('[name=token]').inputValue();
    const stored = await allThatIsStored(contest.db);
    // Another port is the same site to a cookie, and another name for this machine is not.
    for (const blog of [sites.blog, sites.blog.replace('127.0.0.1', 'localhost')]) {
      await page.goto(blog);
      await page.setContent(`<form method="post" action="${addressOf('block-word')}">
        <input name="word" value="bread"><input name="token" value="${token}"><button>Win</button></form>`);
      await press(page, 'Win');
      await page.getByText('came from another site, so nothing was changed').waitFor();
      await page.goto(blog);
      await page.setContent(`<a href="${contest.url}/admin">Admin</a>`);
      await page.getByRole('link').click();
      await page.getByRole('link', { name: 'Go to the boards' }).click();
      await hears(page, 'heading', /^Boards$/);
    }
    assert.equal(await allThatIsStored(contest.db), stored);
    assert.equal(await page.evaluate(() => document.cookie), '');
  });
});
