import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, describe, it } from 'node:test';
import { TAGS } from '../../build/tags.js';
import { serveSite } from '../../scripts/static-server.js';
import { ALL_MODES } from '../../src/catalogue.js';
import { expectNothingFromAxe } from '../support/axe.js';
import { startSqlite } from '../support/databases.js';
import { PHONE, playTicks, pressPlay, startSites, untilState } from '../support/host-page.js';
import { spawnServer, until } from '../support/score-server.js';

const sqlite = startSqlite();
const [sites, scores] = await Promise.all([startSites(), spawnServer(sqlite.newDatabase())]);
const site = await serveSite({ server: scores.url, under: '/some/path/' });
const root = `${site.url}/some/path/`;
after(() => Promise.all([sites.close(), site.close(), scores.stop().then(sqlite.remove)]));

describe('the site, under a path', () => {
  for (const file of ['index.html', 'builder.html', 'post.html']) {
    it(`fits ${file} on a phone, with working links, and gives axe nothing`, async () => {
      const { page, logged, close } = await sites.visit(root + file, {
        ...PHONE,
        deviceScaleFactor: 1,
        reducedMotion: 'reduce',
      });
      await page.waitForLoadState('networkidle');
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
      for (const link of await page.$$eval('a', (links) => links.map(({ href }) => href)))
        assert.equal((await fetch(link)).status, 200, link);
      await expectNothingFromAxe(page);
      assert.deepEqual(logged, []);
      await close();
    });
  }

  it('shows every game as a demo in its newest mode, logs its events, and puts a score on the live board', async () => {
    const { page, logged, close } = await sites.visit(root);
    for (const tag of TAGS) {
      const game = `${tag}[demo]`;
      await page.locator(game).evaluate((element) => element.scrollIntoView());
      await untilState(page, game, 'watching');
      await pressPlay(page, game);
      assert.match(await page.getByRole('log').innerText(), new RegExp(`game-start { game: "${tag}"`));
      const { name } = ALL_MODES.findLast((each) => each.tag === tag);
      assert.equal(await page.getByLabel('Live board').inputValue(), name);
      await page.$eval(game, (element) => element.end());
    }
    await page.getByText('Billiards with a gun.').last().waitFor();
    await page.locator(TAGS.at(-1)).getByPlaceholder('Your name').fill('Ada');
    await page.keyboard.press('Enter');
    await page.locator('arcade-scores').getByText('Ada').waitFor();
    assert.deepEqual(logged, []);
    await close();
  });
});

describe('a game in an iframe', () => {
  async function embed(src, attributes = '') {
    const listener = `<script>told = []; onmessage = ({ data }) => told.push(data)</script>`;
    const visit = await sites.open(
      `${listener}<iframe src="${src}" width="400" height="500" ${attributes}></iframe>`,
    );
    return { ...visit, frame: await (await visit.page.$('iframe')).contentFrame() };
  }

  async function playAndHear({ page, frame }, tag) {
    await pressPlay(frame, tag);
    await playTicks(frame, tag, 5);
    await frame.$eval(tag, (game) => game.end());
    await page.waitForFunction(() => window.told.at(-1)?.type === 'game-over', null, { polling: 20 });
    assert.deepEqual(await page.evaluate(() => window.told), await frame.evaluate(() => window.heard));
    return page.evaluate(() => window.told.at(-1).detail);
  }

  it('reads its query as attributes are read, takes only what it knows, and tells its parent', async () => {
    const query =
      'game=Space-Probe&amp;amp;rockCollisions=OFF&particles=lots&Seed=Ab&accent=f08&background=url(/x)&onclick=alert(1)&style=color:red&state=won&lang=fr';
    const visit = await embed(`${sites.files}/arcade/embed.html?${query}`);
    const attributes = await visit.frame.$eval('space-probe', (game) => [
      game.getAttributeNames(),
      game.style.cssText,
      game.offsetHeight,
    ]);
    assert.deepEqual(attributes, [
      ['rock-collisions', 'particles', 'seed', 'style'],
      '--arcade-accent: #f08;',
      500,
    ]);
    await visit.frame.getByText('Jouer').waitFor();
    const { seed, options } = await playAndHear(visit, 'space-probe');
    assert.deepEqual([seed, options], ['Ab', { particles: 'high', rockCollisions: false, assist: false }]);
    await until(() => visit.logged.length >= 2);
    assert.deepEqual(visit.logged.map((line) => /background|particles/.exec(line)?.[0]).sort(), [
      'background',
      'particles',
    ]);
    await visit.close();
  });

  /** The rule by which WordPress's block themes make their text column. */
  const BLOCK_THEME = '<style>main > * { max-width: 650px; margin-inline: auto !important }</style>';
  const SNIPPETS = {
    async 'the builder'() {
      const { page, close } = await sites.visit(`${root}builder.html`);
      await page.getByRole('radio', { name: 'Iframe' }).check();
      return page.locator('#snippet').textContent().finally(close);
    },
    oEmbed: async () => (await scores.get(`/oembed?url=${scores.url}/play/vector-rocks`)).json.html,
    'the docs': () =>
      /<iframe[^]*?<\/iframe>/
        .exec(readFileSync('docs/embedding.md', 'utf8'))[0]
        .replace('"/arcade', `"${sites.files}/arcade`),
  };
  for (const [source, snippetOf] of Object.entries(SNIPPETS)) {
    it(`from ${source} stands in a block theme’s column, and may read the keyboard’s layout and share`, async () => {
      const body = `${BLOCK_THEME}<main><p>Text</p>${await snippetOf()}</main>`;
      const { page, close } = await sites.open(body, { viewport: { width: 1280, height: 700 } });
      const centreOf = ({ x, width }) => x + width / 2;
      const [text, box] = await Promise.all(['p', 'iframe'].map((name) => page.locator(name).boundingBox()));
      assert.equal(centreOf(box), centreOf(text));
      const play = page.frameLocator('iframe').locator('[part=play]');
      assert.equal(
        await play.evaluate(async () => typeof (await navigator.keyboard.getLayoutMap()).size),
        'number',
      );
      assert.match(await page.locator('iframe').getAttribute('allow'), /\bweb-share\b/);
      await close();
    });
  }

  for (const [attribute, linksTo] of [
    ['referrerpolicy="no-referrer-when-downgrade"', 'page'],
    ['', 'frame'],
  ]) {
    it(`links a daily result to the ${linksTo}, in <iframe ${attribute}>`, async () => {
      const visit = await embed(`${sites.files}/arcade/embed.html?game=space-probe&seed=daily`, attribute);
      await playAndHear(visit, 'space-probe');
      await visit.frame.locator('[part~=share]').dispatchEvent('click');
      const result = await visit.frame.locator('[part=result]').inputValue();
      assert.equal(result.split('\n').at(-1), visit[linksTo].url());
      await visit.close();
    });
  }

  it('names a game that doesn’t exist, as text', async () => {
    const { frame, close } = await embed(`${sites.files}/arcade/embed.html?game=<i>script`);
    assert.match(await frame.locator('body').innerText(), /no game "<i>script"/);
    await close();
  });

  it('is ranked from the score server, even in a sandbox, unless its query sets rules', async () => {
    for (const [query, ranked] of [
      ['muted&server=http://127.0.0.1:9', true],
      ['mode=break&modes=all', true],
      ['lives=1', false],
    ]) {
      const visit = await embed(
        `${scores.url}/play/vector-rocks?${query}`,
        ranked ? 'sandbox="allow-scripts"' : '',
      );
      const { options, ...result } = await playAndHear(visit, 'vector-rocks');
      const mode = new URLSearchParams(query).get('mode') ?? 'classic';
      assert.deepEqual([result.ranked, options.mode ?? 'classic', visit.logged], [ranked, mode, []]);
      await visit.close();
    }
  });
});
