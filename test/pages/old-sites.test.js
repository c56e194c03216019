import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after, describe, it } from 'node:test';
import { minifySync } from '@swc/core';
import { verify } from 'arcade-elements/rules';
import { unnestTemplates } from '../../src/vite/plain-script.js';
import { ALL_TAGS, TAGS } from '../../build/tags.js';
import { ALL_MODES } from '../../src/catalogue.js';
import { needsDebian } from '../support/debian.js';
import { PHONE, playTicks, pressPlay, startSites } from '../support/host-page.js';
import { readerOf } from '../support/reader-page.js';

/** Stands for the cache folder of an optimiser. */
const cache = mkdtempSync(path.join(tmpdir(), 'arcade-cache-'));
const [sites, cached] = await Promise.all([startSites(), startSites(cache)]);
after(() => Promise.all([sites.close(), cached.close()]).then(() => rmSync(cache, { recursive: true })));

const NAMED_SCRIPTS = ['arcade', ...ALL_TAGS.map((tag) => `standalone/${tag}`)];
const gameOf = (tag, mode = 'classic') =>
  `<${tag} mode="${mode}" seed="old" style="max-height: 560px"></${tag}>`;

/** Plays a little, ends the run, opens each page and watches the replay. Gives all that a reader saw of the DOM. */
async function tour(visit, tag) {
  const reader = readerOf(visit, tag);
  const seen = [];
  // A canvas takes its size a frame late.
  const look = async () =>
    seen.push(
      await reader.page.$eval(tag, ({ shadowRoot }) =>
        shadowRoot.innerHTML.replace(/<!--.*?-->|(?<=<canvas)[^>]*/g, '').split('><'),
      ),
    );
  await reader.page.locator(`${tag} slot > svg path`).first().waitFor({ state: 'attached' });
  await look();
  await reader.begin();
  await (tag === 'sweets-match' ? reader.swapSweets() : reader.page.keyboard.press('ArrowUp'));
  await reader.ticks(20);
  await look();
  const { replay, score } = await reader.endAfter(tag === 'serpent-game' ? 20 : 100);
  assert.equal(verify(replay).score, score);
  for (const name of ['high-scores', 'settings', 'help']) {
    await reader.part(name).click();
    await reader.page.locator(`${tag} .page`).waitFor();
    await look();
    await reader.part('back').click();
  }
  await reader.begin('watch-replay', 'watching');
  await reader.ticks(30);
  await look();
  const saved = await reader.page.evaluate(() =>
    Object.getOwnPropertyNames(localStorage)
      .sort()
      .map((key) => localStorage[key].replace(/\d{13}/g, ''))
      .join(),
  );
  await visit.close();
  return { replay, saved, seen, logged: visit.logged };
}

const plainTours = {};
const plainTour = async (tag, mode = 'classic') =>
  (plainTours[tag + mode] ??= await tour(await sites.open(sites.scriptTag + gameOf(tag, mode)), tag));

describe('beside a library that replaces built-ins', () => {
  const script = (code) =>
    `<script>${code.replaceAll('</script', '<\\/script').replaceAll('<!--', '\\x3c!--')}</script>`;
  const PROTOTYPE = '/usr/share/javascript/prototype/prototype.js';
  const MOOTOOLS = '/usr/share/javascript/mootools/mootools.js';
  /** What the versions before those did as well. */
  const OLDER = `
    Array.from = (list) => [...Array(list.length).keys()].map((i) => list[i]);
    Object.keys = (object) => { const keys = []; for (const key in object) keys.push(key); return keys; };
    Array.prototype.entries = function () { return [...this]; };
    Array.prototype.toJSON = function () { return '[' + this.join(', ') + ']'; };
    String.prototype.toJSON = function () { return '"' + this + '"'; };
    Number.prototype.toJSON = function () { return String(this); };`;
  const LIBRARIES = [
    ['Prototype', needsDebian('libjs-prototype', PROTOTYPE), () => readFileSync(PROTOTYPE, 'utf8') + OLDER],
    ['MooTools', needsDebian('libjs-mootools', MOOTOOLS), () => readFileSync(MOOTOOLS, 'utf8')],
  ];
  for (const [name, options, codeOf] of LIBRARIES) {
    for (const { tag, mode } of ALL_MODES) {
      it(`<${tag}> in ${mode} plays, shows and saves the same with ${name}`, options, async () => {
        const visit = await sites.open(script(codeOf()) + sites.scriptTag + gameOf(tag, mode));
        assert.deepEqual(await tour(visit, tag), await plainTour(tag, mode));
      });
    }
  }
});

describe('a plain script', () => {
  it('is ASCII, so that it reads the same in every encoding', () => {
    for (const name of [...NAMED_SCRIPTS, 'embed'])
      assert.deepEqual(readFileSync(`dist/${name}.js`, 'latin1').match(/.{0,20}[\x80-\xff]/g), null, name);
  });

  for (const charset of ['GBK', 'Shift_JIS', 'windows-1252']) {
    it(`plays in a ${charset} page, from a server that names no charset`, async () => {
      const { page, logged, close } = await sites.open('');
      const tag = 'bomb-descent';
      const answers = {
        '/legacy': [`text/html; charset=${charset}`, `<script src="/legacy.js"></script>${gameOf(tag)}`],
        '/legacy.js': ['text/javascript', readFileSync(`dist/standalone/${tag}.js`)],
      };
      for (const [route, [contentType, body]] of Object.entries(answers))
        await page.route(sites.blog + route, (request) => request.fulfill({ contentType, body }));
      await page.goto(`${sites.blog}/legacy`);
      assert.equal(await page.evaluate(() => document.characterSet), charset);
      assert.equal(await page.locator('[part=tagline]').textContent(), 'You can’t dig. Bombs can.');
      await pressPlay(page, tag);
      assert.deepEqual(logged, []);
      await close();
    });
  }

  it('has a twin under the name that optimisers leave alone', () => {
    for (const name of NAMED_SCRIPTS)
      assert.ok(readFileSync(`dist/${name}.min.js`).equals(readFileSync(`dist/${name}.js`)), name);
  });

  it('has no template inside another', () => {
    const nested =
      'const tag=(a,...b)=>[a,b];let n=0;[tag`a ${n++} ${tag`b ${`c ${n++}`}`} ${n++}`,`${"`"}`]';
    assert.deepEqual((0, eval)(unnestTemplates(nested)), (0, eval)(nested));
    assert.doesNotMatch(unnestTemplates(nested), /\$\{[^}]*`/);
    for (const name of NAMED_SCRIPTS) {
      const code = readFileSync(`dist/${name}.js`, 'utf8');
      assert.ok(unnestTemplates(code) === code, name);
    }
  });
});

describe('after an optimiser', () => {
  const MINIFY = '/usr/share/php/MatthiasMullie/Minify/autoload.php';
  const MINIFY_ARGUMENT = `require '${MINIFY}'; echo (new MatthiasMullie\\Minify\\JS($argv[1]))->minify();`;

  const minified = (name) =>
    execFileSync('php', ['-r', MINIFY_ARGUMENT, `dist/${name}.js`], { encoding: 'utf8' });
  const needsMinify = needsDebian('php-matthiasmullie-minify', MINIFY);

  // WP Rocket and LiteSpeed Cache both use this minifier.
  it('every script is still the same program', needsMinify, () => {
    const reprinted = (code) =>
      minifySync(code, { compress: false, mangle: false, format: { comments: false } }).code;
    for (const name of NAMED_SCRIPTS)
      assert.ok(reprinted(minified(name)) === reprinted(readFileSync(`dist/${name}.js`, 'utf8')), name);
  });

  it('a single file plays, with its touch buttons', needsMinify, async () => {
    const tag = 'vector-rocks';
    writeFileSync(path.join(cache, 'merged.js'), minified(`standalone/${tag}`));
    const body = `<script src="${cached.files}/arcade/merged.js"></script>${gameOf(tag)}`;
    const { page, logged, close } = await cached.open(body, PHONE);
    await pressPlay(page, tag);
    assert.equal((await playTicks(page, tag, 30)).tick, 30);
    assert.deepEqual([await page.locator('[part=touch-button]').count(), logged], [5, []]);
    await close();
  });

  it('arcade.js, moved away from its files, names the cure in the console', async () => {
    copyFileSync('dist/arcade.js', path.join(cache, 'arcade.js'));
    const { page, logged, close } = await cached.open(cached.scriptTag + gameOf(TAGS[0]));
    await pressPlay(page, TAGS[0], 'error');
    assert.match(
      logged.join('\n'),
      /^cabinet-\w+\.js must be beside arcade\.js.*standalone\/<tag>\.min\.js/m,
    );
    await close();
  });
});
