import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { TEST_FLAGS } from '../../scripts/browser.js';
import { freePort, serveFolders, serveSite } from '../../scripts/static-server.js';
import { GAMES } from '../../src/catalogue.js';
import { expectNothingFromAxe } from '../support/axe.js';
import { startSqlite } from '../support/databases.js';
import { findSwap, kindsOf } from '../support/find-swap.js';
import { PHONE, playTicks, pressPlay, startSites, untilState } from '../support/host-page.js';
import { command, serverFor, spawnServer } from '../support/score-server.js';

const TAG = 'sweets-match';
/** The builder asks whatever address is typed, and no such request may leave this machine. */
const OFFLINE = ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];

const sqlite = startSqlite();
const database = sqlite.newDatabase();
const scratch = mkdtempSync(path.join(tmpdir(), 'arcade-'));
const [sites, scores, site, portal] = await Promise.all([
  startSites('dist', [...TEST_FLAGS, ...OFFLINE]),
  spawnServer(database),
  serveSite({ under: '/some/path/' }),
  serveFolders({ '/any/path/': scratch }),
]);
const root = `${site.url}/some/path/`;
after(async () => {
  await Promise.all([sites.close(), site.close(), portal.close(), scores.stop().then(sqlite.remove)]);
  rmSync(scratch, { recursive: true });
});

/** Runs in a page. The builder waits for typing to end before it checks an address, and a test types all at once. */
function skipTypingPause() {
  const { setTimeout } = window;
  window.setTimeout = (callback, ms, ...rest) => setTimeout(callback, ms === 500 ? 0 : ms, ...rest);
}

async function openBuilder(query = '', options = {}) {
  const visit = await sites.visit(`${root}builder.html${query}`, { reducedMotion: 'reduce', ...options });
  const { page } = visit;
  const choose = (name) => page.getByRole('radio', { name }).check();
  await page.evaluate(skipTypingPause);
  return {
    ...visit,
    choose,
    shows: (text, selector = 'main') => page.locator(selector).getByText(text).first().waitFor(),
    async code(way) {
      if (way) await choose(way);
      return page.locator('#snippet').textContent();
    },
    /** Gives the files of the zip that a button downloads. */
    async download(label) {
      const [saved] = await Promise.all([page.waitForEvent('download'), page.getByText(label).click()]);
      return unzipSync(readFileSync(await saved.path()));
    },
  };
}

const drawing = (name, colour) => ({
  name,
  mimeType: 'image/svg+xml',
  buffer: Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="${colour}"/></svg>`,
  ),
});

/** A file of one colour, as the page's canvas writes it. */
async function painting(page, name, mimeType, colour, [width, height] = [64, 64]) {
  const address = await page.evaluate(
    ([type, fillStyle, size]) => {
      const canvas = Object.assign(document.createElement('canvas'), size);
      Object.assign(canvas.getContext('2d'), { fillStyle }).fillRect(0, 0, size.width, size.height);
      return canvas.toDataURL(type);
    },
    [mimeType, colour, { width, height }],
  );
  return { name, mimeType, buffer: Buffer.from(address.split(',')[1], 'base64') };
}

/** A file with `size` is that many zeros. Gives whether the page kept the browser from opening the files. */
const drop = (page, selector, files) =>
  page.$eval(
    selector,
    (target, dropped) => {
      const dataTransfer = new DataTransfer();
      for (const { name, mimeType, bytes } of dropped)
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name, { type: mimeType }));
      return !target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    files.map(({ buffer, size, ...file }) => ({ ...file, bytes: size ?? [...buffer] })),
  );

describe('the builder', () => {
  it('has a control for each option, says what is wrong with a value, and copies', async () => {
    const { page, choose, shows, close } = await openBuilder('', {
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    for (const { title, options } of GAMES) {
      await choose(title);
      if (options.mode) await choose('Classic');
      assert.equal(
        await page.locator('details:has(h2:text-is("Rules")) .field:not(:has(#seed))').count(),
        Object.keys(options).filter((name) => !['mode', 'players'].includes(name)).length,
      );
    }
    await page.getByLabel('Rock collisions').uncheck();
    await page.getByLabel('Language').selectOption('Deutsch');
    await shows('Spielen', 'space-probe[rock-collisions=off]');
    await choose('Vector Rocks');
    await choose('Classic');
    await page.getByLabel('Lives').fill('12');
    await shows('Use a whole number from 1 to 9.');
    await page.getByLabel('First wave').fill(' ３ ');
    await page.getByLabel('Text', { exact: true }).fill('#111111');
    await shows('The text colour is hard to read');
    await page.getByRole('button', { name: 'Original' }).click();
    await page.reload();
    await page.getByRole('button', { name: 'Copy' }).click();
    await shows('Copied');
    assert.equal(
      await page.evaluate(() => navigator.clipboard.readText()),
      `<script src="${root}arcade/arcade.min.js" crossorigin></script>\n<vector-rocks lang="de" wave="3"></vector-rocks>`,
    );
    await close();
  });

  it('leads with a new mode, and offers classic, two players and the reader’s choice', async () => {
    const { page, choose, code, logged, close } = await openBuilder();
    const tag = async () => /\n<(.*?)>/.exec(await code())[1];
    assert.equal(await tag(), 'bomb-descent mode="freefall"');
    await page.getByLabel('Readers may choose').check();
    assert.equal(await tag(), 'bomb-descent mode="freefall" modes="all"');
    await page.locator('#stage [part~=mode]').first().waitFor();
    await choose('Two players');
    assert.equal(await tag(), 'bomb-descent players="2"');
    await choose('Vector Rocks');
    assert.equal(await page.getByLabel('First wave').count(), 0);
    await choose('Classic');
    await page.getByLabel('First wave').fill('3');
    await page.getByLabel('Lives').fill('5');
    await choose('Break');
    assert.equal(await tag(), 'vector-rocks lives="5" mode="break"');
    await page.goto(root);
    await page.getByRole('link', { name: 'Embed it for two' }).click();
    await page.locator('#stage bomb-descent[players="2"]').waitFor();
    assert.deepEqual(logged, []);
    await close();
  });

  it('opens an earlier builder’s design, and shows its message after a win too unless there is a reward', async () => {
    const { page, choose, code, shows, close } = await openBuilder('?game=vector-rocks');
    const endings = async () =>
      [...(await code()).matchAll(/slot="(\w+)">(.*?)</g)].map((found) => found.slice(1));
    async function reopen(tag, attributes, files) {
      const saved = { tag, attributes, theme: { radius: '3px' }, reward: 'Thanks', files };
      await page.evaluate((design) => {
        history.replaceState(design, '', `?game=${design.tag}`);
        // A check that ends now would save the present design over it.
        history.replaceState = () => {};
      }, saved);
      await page.reload();
    }
    await reopen('vector-rocks', { mode: 'break', lives: 5, server: 'nonsense here' }, '/games/');
    assert.match(
      await code(),
      /^<script src="\/games\/arcade.*\n<vector-rocks mode="break" lives="5" style="[^"]*3px">/,
    );
    await shows('leave out your score server. This is not a web address.', '#warnings');
    assert.deepEqual(await endings(), [
      ['won', 'Thanks'],
      ['over', 'Thanks'],
    ]);
    await page.getByText('Reward and extras').click();
    await page.getByLabel('Reward for a win').fill('SAVE10');
    assert.deepEqual(await endings(), [
      ['won', 'SAVE10'],
      ['over', 'Thanks'],
    ]);
    await choose('Classic');
    assert.equal(await page.getByLabel('Reward for a win').count(), 0);
    assert.doesNotMatch(await code(), /SAVE10/);
    await reopen('serpent-game', { goal: 5 }, `${root}arcade/`);
    assert.deepEqual(await endings(), [['won', 'Thanks']]);
    await close();
  });

  it('takes pictures by drop, keyboard and emoji on a phone, refuses bad files by name, and gives axe nothing', async () => {
    const { page, choose, shows, logged, close } = await openBuilder(`?game=${TAG}`, {
      ...PHONE,
      deviceScaleFactor: 1,
    });
    const slotted = () =>
      page.$$eval('#stage [slot]', (all) =>
        all.map((each) => `${each.slot}: ${each.alt ?? each.ariaLabel + each.textContent}`),
      );
    await page.evaluate(() => {
      const { readAsDataURL } = FileReader.prototype;
      window.read = [];
      FileReader.prototype.readAsDataURL = function (file) {
        window.read.push(file.name);
        readAsDataURL.call(this, file);
      };
    });
    const files = [
      { name: '<b>menu.pdf', mimeType: 'application/pdf', size: 10 },
      { name: 'huge.png', mimeType: 'image/png', size: 20_000_001 },
      { name: 'empty.png', mimeType: 'image/png', size: 0 },
      drawing('Cre\u0300me_bru\u0302le\u0301e.SVG', 'red'),
      drawing('Logo.svg', 'blue'),
    ];
    assert.ok(await drop(page, 'footer', files));
    await shows('is damaged');
    assert.deepEqual(await page.locator('#pictures-verdict .fault').allTextContents(), [
      '“<b>menu.pdf” is not a PNG, JPEG, WebP or SVG picture.',
      '“huge.png” is too large: 21 MB, where the most is 20 MB.',
      '“empty.png” is damaged, or is not the picture that its name says.',
    ]);
    assert.deepEqual(
      await page.evaluate(() => window.read),
      files.slice(2).map(({ name }) => name),
    );
    await drop(page, '[data-slot=hero]', [drawing('baker.svg', 'green')]);
    await page.getByRole('radio', { name: 'Hero: baker' }).waitFor();

    // Playwright takes a moment to begin catching the dialog.
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('radio', { name: 'Piece 1' }).focus();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    const chooser = await choosing;
    await chooser.setFiles(await painting(page, 'IMG_0042.JPG', 'image/jpeg', 'tan', [4000, 3000]));
    await page.locator('#stage [slot=piece-2]').waitFor({ state: 'attached' });
    const size = await page.$eval('[data-slot=piece-2] img', async (image) => {
      await image.decode();
      return [image.naturalWidth, image.naturalHeight];
    });
    assert.deepEqual(size, [256, 192]);

    await page.getByRole('radio', { name: 'Piece 3' }).tap();
    await page.getByLabel('or an emoji').fill('bun');
    await shows('Type or paste one emoji');
    await page.getByLabel('or an emoji').fill(' 👩🏽‍🍳');
    await page.getByLabel('Its name').pressSequentially('A "cook"');
    const kept = ['piece-1: Crème brûlée', 'piece-2: ', 'piece-3: A "cook"👩🏽‍🍳', 'logo: '];
    assert.deepEqual(await slotted(), kept.toSpliced(3, 0, 'hero: baker'));
    await choose('Hero');
    await page.getByRole('button', { name: 'Remove' }).tap();
    await page.reload();
    assert.deepEqual(await slotted(), kept);

    await choose('Piece 1');
    await page.getByText('Reward and extras').click();
    await page.getByText('Shared high scores').click();
    await page.getByLabel('Score server').fill('nonsense here');
    await choose('WordPress');
    await expectNothingFromAxe(page);
    await choose('Iframe');
    await expectNothingFromAxe(page, '#output');
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    assert.deepEqual(logged, []);
    await close();
  });

  it('says what is wrong with the address of the files', async (test) => {
    const { page, choose, code, shows, close } = await openBuilder(`?game=${TAG}`);
    const script = readFileSync('dist/arcade.min.js');
    const partial = await serveFolders(
      { '/older/': 'dist' },
      {
        intercept(file, response) {
          response.setHeader('access-control-allow-origin', '*');
          if (!file.endsWith('/arcade.min.js')) return false;
          return response.writeHead(200, { 'content-type': 'text/javascript' }).end(`${script}// ${file}`);
        },
      },
    );
    test.after(partial.close);
    await page.route('https://example.com:8080/**', (route) => route.abort());
    const field = page.getByLabel('Where the files are');
    await field.fill('nonsense here');
    await shows('This is not a web address.');
    assert.equal(await page.getByRole('button', { name: 'Copy' }).count(), 0);
    await field.fill('example.com:8080/arcade');
    assert.match(await code(), /^<script src="https:\/\/example.com:8080\/arcade\/arcade.min.js"/);
    await shows('Nothing answers at https://example.com:8080/arcade/.');
    for (const [typed, verdict] of [
      [`${sites.files}/elsewhere`, `script is not at ${sites.files}/elsewhere/arcade.min.js`],
      [`${partial.url}/alone`, 'the files that belong beside it are not'],
      [`${partial.url}/older`, 'not the release that the preview uses'],
      [`${sites.files.replace('http://', '')}/no-cors`, `Only pages on ${sites.files} can use these files`],
    ]) {
      await field.fill(typed);
      await shows(verdict, '#files-verdict');
    }
    await choose('Single file');
    await shows('The game is there.');
    assert.doesNotMatch(await page.locator('#files-verdict').innerText(), /CORS|release/);
    await close();
  });

  it('says what is wrong with a score server or a board, and then writes neither', async (test) => {
    const [{ page, choose, code, shows, close }, choosy, ours] = await Promise.all([
      openBuilder(`?game=${TAG}`),
      serverFor(test, database, '--origin', sites.blog),
      serverFor(test, database, '--origin', site.url),
    ]);
    await page.getByText('Shared high scores').click();
    for (const [label, typed, verdict] of [
      ['Score server', `127.0.0.1:${await freePort()}`, 'Nothing answers at http://127.0.0.1:'],
      ['Score server', root, 'but it is not a score server'],
      ['Score server', choosy.url, `start it with --origin ${site.url}`],
      ['Score server', `${scores.url}/boards/autumn`, 'no board “autumn”'],
      ['Board', 'vector-rocks', 'is for Vector Rocks, not Sweetly'],
    ]) {
      await page.getByLabel(label, { exact: true }).fill(typed);
      await shows(verdict, '#controls');
      await shows(verdict, '#warnings');
      assert.match(await code(), /\n<sweets-match mode="sweet-tooth">/);
    }
    await page.getByLabel('Board', { exact: true }).fill('');
    await page.getByLabel('Score server').fill(ours.url);
    await shows('answers only the sites that its --origin options name');
    assert.ok((await code()).includes(`<sweets-match mode="sweet-tooth" server="${ours.url}">`));
    await choose('Classic');
    await shows('Connected to the board “sweets-match”');
    assert.ok((await code()).includes(`<sweets-match server="${ours.url}">`));
    command(database, 'board', 'add', 'autumn', '--game', TAG, '--opens', '2999-09-15');
    await page.getByLabel('Board', { exact: true }).fill('autumn');
    await shows(/This board opens on \d+ September 2999/);
    await close();
  });
});

const COLOURS = {
  'first bun': [255, 0, 255],
  'second bun': [0, 255, 0],
  drawing: [0, 0, 255],
  field: [0, 96, 96],
};

/** Which of `COLOURS` the next frame has. */
const coloursInPlay = (frame) =>
  frame.$eval(
    TAG,
    (game, colours) => {
      window.manualFrames.ticks(game, 1);
      const canvas = game.shadowRoot.querySelector('[part=field] canvas');
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
      const isAt = (at, colour) =>
        colour.every((level, channel) => Math.abs(data[at + channel] - level) < 12);
      return Object.keys(colours).filter((name) => {
        let count = 0;
        for (let at = 0; at < data.length && count < 100; at += 4) if (isAt(at, colours[name])) count++;
        return count === 100;
      });
    },
    COLOURS,
  );

/** Makes the one move that wins, and gives all that a reader met on the way. */
async function playThrough(frame) {
  const part = (name) => frame.locator(`${TAG} [part~=${name}]`);
  await pressPlay(frame, TAG);
  const snapshot = await playTicks(frame, TAG, 60);
  const colours = await coloursInPlay(frame);
  const { from, to } = findSwap(kindsOf(snapshot));
  for (const [row, col] of [from, to])
    await part('cell')
      .nth(row * snapshot.cols + col)
      .click();
  await frame.$eval(TAG, (game) => window.manualFrames.until(() => game.state !== 'playing'));
  await untilState(frame, TAG, 'won');
  await frame.evaluate(() => Array.from({ length: 40 }, () => window.manualFrames.next(100)));
  const again = await part('play-again').evaluate((button) => {
    const { backgroundColor, color, fontFamily } = getComputedStyle(button);
    return [button.textContent.trim(), backgroundColor, color, fontFamily];
  });
  const { seed, options, score, ranked } = await frame.evaluate(
    () => window.heard.findLast(({ type }) => type === 'game-over').detail,
  );
  const ending = (await part('reward').textContent()).trim();
  return { seed, options, score, ranked, colours, again, ending };
}

describe('what the builder writes behaves as its preview does', () => {
  const MESSAGE = '<b>[10%25]</b> & {{ "thanks" }}';
  const FRAMED = /^Unrecognized feature: 'web-share'/;
  let builder, previewed;

  async function expectPreview(visit, { isFramed, ...differences } = {}) {
    const frame = isFramed ? await (await visit.page.$('iframe')).contentFrame() : visit.page;
    assert.deepEqual(await playThrough(frame), { ...previewed, ...differences });
    const [box, window] = await frame.$eval(TAG, (game) => [
      [game.offsetWidth, game.offsetHeight],
      [innerWidth, innerHeight],
    ]);
    if (isFramed) assert.deepEqual(box, window);
    assert.deepEqual(
      visit.logged.filter((line) => !FRAMED.test(line)),
      [],
    );
    await visit.close();
  }

  before(async () => {
    builder = await openBuilder(`?game=${TAG}&variant=classic`);
    const { page } = builder;
    await page
      .getByLabel('Choose pictures')
      .setInputFiles([
        await painting(page, `Zoë's "best" bun #1.png`, 'image/png', '#f0f'),
        await painting(page, `Zoë's "best" bun #1.png`, 'image/png', '#0f0'),
        drawing('大福.svg', '#00f'),
      ]);
    await page.getByRole('radio', { name: 'Piece 3: 大福' }).waitFor();
    await builder.choose('Piece 4');
    await page.getByLabel('or an emoji').fill('🥨');
    await page.getByRole('button', { name: 'Ocean' }).click();
    await page.getByLabel('Field', { exact: true }).fill('#006060');
    await page.getByLabel('Font').selectOption('Serif');
    await page.getByLabel('Language').selectOption('Deutsch');
    await page.getByLabel('Moves').fill('1');
    await page.getByLabel('Goal').fill('1');
    await page.getByLabel('Same game').fill('A&B {"é}');
    await page.getByText('Reward and extras').click();
    await page.getByLabel('Message after a run').fill(MESSAGE);
    previewed = await playThrough(page);
  });
  after(() => builder.close());

  it('which has all that was chosen', () => {
    const { seed, options, colours, again, ending } = previewed;
    assert.deepEqual([seed, options.moves, options.goal, ending], ['A&B {"é}', 1, 1, MESSAGE]);
    assert.deepEqual(colours, Object.keys(COLOURS));
    assert.deepEqual(again, ['Noch mal', 'rgb(95, 212, 255)', 'rgb(0, 0, 0)', 'Georgia, serif']);
  });

  it('as a script', async () => expectPreview(await sites.open(await builder.code('Script'))));

  it('as a single file, but for the language, as it says', async () => {
    const code = await builder.code('Single file');
    await builder.shows('can’t speak the language that you chose', '#warnings');
    await expectPreview(await sites.open(code), { again: previewed.again.with(0, 'Play again') });
  });

  it('as an iframe, but for the slots, for which it points to the folder', async () => {
    const code = await builder.code('Iframe');
    await builder.shows('can’t carry your pictures or your words on the last screen', '#warnings');
    await builder.page.getByRole('button', { name: 'Use Folder' }).click();
    await builder.shows('Where the folder is');
    await expectPreview(await sites.open(code), { isFramed: true, colours: ['field'], ending: '' });
  });

  it('as a folder: from disk, in a frame, and in a portal’s sandbox', async () => {
    const { page, fetched, choose, code, shows, download } = builder;
    const hasZipLibrary = () => fetched.some((response) => /\/zip-/.test(response.url()));
    await choose('Folder');
    assert.ok(!hasZipLibrary());
    const files = Object.entries(await download('Download the folder')).filter(
      ([name]) => !name.endsWith('/'),
    );
    assert.ok(hasZipLibrary());
    assert.deepEqual(
      files.map(([name]) => name.replace(/-\w+(?=\.(png|svg))/, '')),
      ['index.html', 'game.min.js', 'LICENSES.txt']
        .concat(
          ['zoe-s-best-bun-1.png', 'zoe-s-best-bun-1.png', 'picture.svg', 'copies.js'].map(
            (name) => `pictures/${name}`,
          ),
        )
        .map((name) => `${TAG}/${name}`),
    );
    mkdirSync(path.join(scratch, TAG, 'pictures'), { recursive: true });
    for (const [name, bytes] of files) writeFileSync(path.join(scratch, name), bytes);
    await expectPreview(await sites.visit(pathToFileURL(path.join(scratch, TAG, 'index.html')).href));

    await page.getByLabel('Where the folder is').fill(`${portal.url}/any/path/${TAG}/index.html`);
    await shows('The game is there.');
    const framed = await sites.open(await code());
    await expectPreview(framed, { isFramed: true });
    assert.deepEqual(
      framed.fetched.map((response) => path.extname(response.url())).filter((ending) => ending === '.js'),
      ['.js'],
    );
    const sandboxed = (await code()).replace('<iframe', '<iframe sandbox="allow-scripts"');
    await expectPreview(await sites.open(sandboxed), { isFramed: true });
  });

  it('as a shortcode, with the plug-in and the pictures that it names', async () => {
    const code = await builder.code('WordPress');
    assert.ok(
      Object.keys(await builder.download('Download the plug-in')).some((name) => name.endsWith('.php')),
    );
    const media = Object.entries(await builder.download('Download the pictures')).slice(1);
    const [first, second, third] = media.map(([name]) => path.basename(name));
    assert.deepEqual(
      media.map(([, bytes]) => Buffer.from(bytes).toString('latin1', 1, 4)),
      ['PNG', 'PNG', 'PNG'],
    );
    const [bun, words] = [`Zoë's %22best%22 bun #1`, '%3Cb%3E%5B10%2525%5D%3C/b%3E %26 {{ %22thanks%22 }}'];
    assert.equal(
      code,
      `[arcade game="${TAG}" lang="de" moves="1" goal="1" seed="A%26B {%22é}" accent="#5fd4ff" background="#07203a" text="#e6f5ff" field="#006060" font="Georgia, serif" accent-text="#000000" server="off" piece-1="${first}" piece-1-alt="${bun}" piece-2="${second}" piece-2-alt="${bun}" piece-3="${third}" piece-3-alt="大福" piece-4="🥨" won="${words}" over="${words}"]`,
    );
  });

  it('with a board, whose rules it shows and leaves out of every kind of code', async () => {
    const { page, choose, code, shows } = builder;
    const options = ['moves=1', 'goal=2', 'cols=5'].flatMap((option) => ['--option', option]);
    assert.equal(
      command(database, 'board', 'add', 'spring', '--game', TAG, '--seed', 'buns', ...options).status,
      0,
    );
    await choose('Sweet Tooth');
    await page.getByLabel('Moves').fill('30');
    await page.getByLabel('Readers may choose').check();
    await page.getByText('Shared high scores').click();
    await page.getByLabel('Score server').fill(` ${scores.url.replace('http://', '')}/ `);
    await page.getByLabel('Board', { exact: true }).fill('Spring ');
    for (const label of ['Table of scores', 'Ranked runs only', 'Shared computer'])
      await page.getByLabel(label).check();
    await shows('The board “spring” sets these');
    assert.equal(await page.getByLabel('Columns', { disabled: true }).inputValue(), '5');
    assert.ok(await page.getByLabel('Moves').isDisabled());
    for (const way of ['Script', 'WordPress', 'Iframe', 'Single file', 'React', 'Vue']) {
      const text = await code(way);
      assert.doesNotMatch(text, /\b(moves|goal|cols|seed|modes?)=["{\w]+[" }&]/, way);
      assert.match(text, /board="?spring/, way);
      assert.match(text, /ranked-?only.*kiosk/is, way);
      assert.equal(/arcade.?scores/i.test(text), way !== 'Iframe', way);
    }
    previewed = await playThrough(page);
    assert.deepEqual([previewed.seed, previewed.options.cols, previewed.ranked], ['buns', 5, true]);
    const visit = await sites.open(await code('Script'));
    await visit.page.locator('arcade-scores [part=caption]').waitFor({ state: 'attached' });
    await expectPreview(visit);

    await page.getByLabel('Score server').fill('');
    assert.equal(await page.getByLabel('Moves').inputValue(), '30');
    assert.match(await code(), /moves="30" seed=".*" mode="sweet-tooth" modes="all"/);
    assert.doesNotMatch(await code(), /ranked-only|kiosk/);
  });
});
