import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { verify } from 'arcade-elements/rules';
import { TAGS } from '../../build/tags.js';
import { ALL_MODES } from '../../src/catalogue.js';
import { BYTE_LIMITS, fetchedBytes } from '../support/fetched-bytes.js';
import { playTicks, pressPlay, startSites } from '../support/host-page.js';
import { winAndLose } from '../support/play-serpent.js';

const TAG = 'serpent-game';
const GAME = `<${TAG}></${TAG}>`;
const sites = await startSites();
after(sites.close);

describe('a plain page on another origin', () => {
  it('is played with real keys to a win and to a loss, and Node verifies both', async () => {
    const { page, logged, close } = await sites.open(
      `<script src="${sites.files}/arcade/arcade.js"></script>${GAME}`,
    );
    await winAndLose(page, verify);
    assert.deepEqual(logged, []);
    await close();
  });

  it('plays on the browser’s own frames', async () => {
    const { page, close } = await sites.open(sites.scriptTag + GAME, { realFrames: true });
    await pressPlay(page, TAG);
    await page.keyboard.press('ArrowUp');
    await page.waitForSelector('[state=over]', { timeout: 120_000 });
    const { detail } = await page.evaluate(() => window.heard.at(-1));
    assert.equal(verify(detail.replay).ticks, detail.ticks);
    await close();
  });

  const script = (attributes, file = 'arcade/arcade.js') =>
    `<script ${attributes} src="${sites.files}/${file}"></script>`;
  const WAYS = {
    'after the tag': GAME + script(''),
    async: script('async') + GAME,
    defer: script('defer crossorigin') + GAME,
    'as a module': script('type="module"') + GAME,
    'loaded twice': script('') + GAME + script('type="module"'),
    'behind a redirect': script('crossorigin', 'moved/arcade.js') + GAME,
    'under a <base>': `<base href="/elsewhere/">${script('')}${GAME}`,
    'as the single file, without CORS headers': script('', `no-cors/standalone/${TAG}.js`) + GAME,
    'beside the single file': script('', `arcade/standalone/${TAG}.js`) + script('') + GAME,
  };
  for (const [way, body] of Object.entries(WAYS)) {
    it(`plays with the script ${way}`, async () => {
      const { page, logged, close } = await sites.open(body);
      await pressPlay(page, TAG);
      assert.deepEqual([(await playTicks(page, TAG, 3)).tick, logged], [3, []]);
      await close();
    });
  }

  it('names the single file when the host sends no CORS headers', async () => {
    const { page, close } = await sites.open(script('', 'no-cors/arcade.js') + GAME);
    await pressPlay(page, TAG, 'error');
    assert.match((await page.evaluate(() => window.heard.at(-1))).detail.message, /CORS.*single file/);
    await close();
  });
});

describe('the single files', () => {
  it('play side by side from file://, and fetch nothing else', async (test) => {
    const folder = mkdtempSync(path.join(tmpdir(), 'arcade-'));
    test.after(() => rmSync(folder, { recursive: true }));
    const markup = TAGS.map(
      (tag) => `<script src="${pathToFileURL(`dist/standalone/${tag}.js`)}"></script><${tag}></${tag}>`,
    );
    writeFileSync(path.join(folder, 'index.html'), `<!doctype html>${markup.join('')}`);
    const { page, logged, fetched, close } = await sites.visit(
      pathToFileURL(path.join(folder, 'index.html')).href,
    );
    for (const { tag, mode } of ALL_MODES) {
      await page.$eval(tag, (game, value) => (game.reset(), (game.mode = value)), mode);
      await pressPlay(page, tag);
      assert.equal((await playTicks(page, tag, 3)).tick, 3);
    }
    assert.deepEqual([logged, fetched.length], [[], TAGS.length + 1]);
    await close();
  });
});

describe('what a page fetches, gzip', () => {
  for (const { tag, mode } of ALL_MODES) {
    it(`<${tag}> in ${mode} is within its limits before Play and once playing`, async () => {
      const { beforePlay, playing } = await fetchedBytes(sites, tag, `mode="${mode}"`);
      assert.ok(beforePlay > 0 && beforePlay <= BYTE_LIMITS.beforePlay, `${beforePlay} B before Play`);
      assert.ok(playing > beforePlay && playing <= BYTE_LIMITS.playing, `${playing} B in all`);
    });
  }
});
