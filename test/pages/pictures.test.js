import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, describe, it } from 'node:test';
import { botRun } from 'arcade-elements/rules';
import { serveFolders } from '../../scripts/static-server.js';
import { ALL_MODES } from '../../src/catalogue.js';
import { playTicks, pressPlay, startSites, untilState } from '../support/host-page.js';

const TAG = 'sweets-match';
const square = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0z" fill="${colour}"/></svg>`;

const asked = [];
let releaseSlow;
const slow = new Promise((resolve) => (releaseSlow = resolve));
/** Serves a square of the colour in the path, such as /f0f.svg, or fails as the path says. */
const pictures = await serveFolders(
  {},
  {
    intercept(path, response) {
      asked.push(path);
      if (!path.includes('no-cors')) response.setHeader('access-control-allow-origin', '*');
      response.setHeader('content-type', 'image/svg+xml');
      if (path.includes('missing')) response.writeHead(404).end();
      else if (path.includes('broken')) response.end('<svg');
      else if (path.includes('slow')) void slow.then(() => response.end(square('#f0f')));
      else response.end(square(`#${path.match(/(\w+)\.svg/)[1]}`));
      return true;
    },
  },
);
const sites = await startSites();
after(async () => {
  await sites.close();
  pictures.close();
});

const image = (slot, path, alt = '') =>
  `<img slot="${slot}" src="${pictures.url}/${path}.svg" alt="${alt}" loading="lazy">`;

async function open(test, markup, options) {
  const visit = await sites.open(sites.scriptTag + markup, options);
  test.after(visit.close);
  return visit;
}

/** Runs in the page: draws a frame, and counts the pixels that are plainly magenta, even in shadow. */
function magentaIn(element, mostGreen = 0.25) {
  window.manualFrames.next(0);
  const canvas = element.shadowRoot.querySelector('.picture canvas');
  const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {
    willReadFrequently: true,
  });
  context.drawImage(canvas, 0, 0);
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = [data[at], data[at + 1], data[at + 2]];
    if (Math.min(red, blue) > 16 && green < Math.min(red, blue) * mostGreen && Math.abs(red - blue) < red / 3)
      count++;
  }
  return count;
}

async function until(isTrue) {
  for (const deadline = Date.now() + 30_000; !(await isTrue()); await new Promise((go) => setTimeout(go, 20)))
    assert.ok(Date.now() < deadline, `Never came true: ${isTrue}`);
}

const wordsOnShow = (page) =>
  page.$eval(TAG, ({ shadowRoot }) =>
    [...shadowRoot.querySelectorAll('*')]
      .flatMap((part) => [part.ariaLabel, part.title, part.children.length ? '' : part.textContent])
      .join(' '),
  );

describe('a host’s pictures', () => {
  it('are fetched at Play and once, but for the logo, and are there in the first frame', async (test) => {
    const { page, logged, fetched } = await open(
      test,
      `<${TAG} seed="a" modes="all">${image('logo', 'first/00f', 'The Bakery')}${image('hero', 'first/0f0')}${image('piece-1', 'first/f0f')}</${TAG}>`,
    );
    const own = () => asked.filter((path) => path.startsWith('/first/')).sort();
    await page.getByRole('button', { name: 'Play: The Bakery' }).waitFor();
    await page.waitForLoadState('networkidle');
    assert.deepEqual([...new Set(own())], ['/first/00f.svg']);
    assert.ok(!fetched.some((response) => response.url().includes('gallery')));
    await pressPlay(page, TAG);
    assert.ok((await page.$eval(TAG, magentaIn)) > 1000);
    await page.$eval(TAG, (game) => game.reset());
    await page.getByRole('button', { name: 'Cravings' }).click();
    await pressPlay(page, TAG);
    assert.ok((await page.$eval(TAG, magentaIn)) > 1000);
    assert.deepEqual(
      own().filter((path) => path !== '/first/00f.svg'),
      ['/first/0f0.svg', '/first/f0f.svg'],
    );
    assert.deepEqual(logged, []);
  });

  it('that can’t be drawn leave our own art, each with one warning that names the cause', async (test) => {
    const failures = [
      ['piece-1', image('piece-1', 'missing'), /missing\.svg\): its server answered 404/],
      ['piece-2', image('piece-2', 'broken'), /is damaged/],
      ['piece-3', image('piece-3', 'no-cors/f0f'), /another origin, which sent no CORS header/],
      ['piece-4', '<span slot="piece-4"></span>', /neither an image nor an emoji/],
      ['piece-5', image('piece-5', '0000'), /is blank/],
      ['hero', '<img slot="hero" loading="lazy" src="data:image/png;base64,AAAA">', /is damaged/],
      ['logo', image('logo', 'missing-logo', 'The Bakery'), /answered 404/],
    ];
    const { page, logged } = await open(
      test,
      `<${TAG} seed="a">${failures.map(([, markup]) => markup).join('')}</${TAG}><${TAG} seed="a"></${TAG}>`,
    );
    const firstPicture = (game) =>
      game.evaluate(async (element) => {
        await element.start();
        window.manualFrames.next(0);
        return element.shadowRoot.querySelector('.picture canvas').toDataURL();
      });
    const [failing, plain] = await page.locator(TAG).all();
    await firstPicture(failing);
    assert.ok((await firstPicture(failing)) === (await firstPicture(plain)), 'The two pictures differ.');
    const warnings = () => logged.filter((line) => line.startsWith(`<${TAG}>`));
    await until(() => warnings().length >= failures.length);
    for (const [slot, , cause] of failures) {
      const about = warnings().filter((line) => line.includes(`slot="${slot}"`));
      assert.equal(about.length, 1, slot);
      assert.match(about[0], cause);
    }
    assert.equal(await failing.locator('.has-logo').count(), 0);
  });

  it('don’t hold up the run if they are slow, and take their place when they come', async (test) => {
    const { page } = await open(test, `<${TAG} seed="a">${image('piece-1', 'slow')}</${TAG}>`, {
      realPatience: true,
    });
    await pressPlay(page, TAG);
    const before = await page.$eval(TAG, magentaIn);
    releaseSlow();
    await until(async () => (await page.$eval(TAG, magentaIn)) > before + 1000);
    await page.$eval(`${TAG} img`, (picture) => picture.remove());
    await until(async () => (await page.$eval(TAG, magentaIn)) === before);
  });

  it('leave the game its own art if the file that reads them can’t be had', async (test) => {
    const { page } = await open(test, `<${TAG}>${image('piece-1', 'f0f')}</${TAG}>`);
    await page.route('**/gallery-*', (route) => route.abort());
    await pressPlay(page, TAG);
    assert.equal((await playTicks(page, TAG, 10)).tick, 10);
  });

  it('leave no word about a tooth on show, once the hero is replaced', async (test) => {
    const { page } = await open(test, `<${TAG} mode="sweet-tooth" modes="all"></${TAG}>`);
    const aboutTeeth = async () => (await wordsOnShow(page)).match(/tooth|plaque|zahn|belag/gi) ?? [];
    await page.getByText('Fight the plaque').waitFor();
    await page.$eval(TAG, (game) => (game.innerHTML = '<span slot="hero">🧑‍🍳</span>'));
    await page.getByText('Fight the slime').waitFor();
    await page.getByRole('button', { name: 'Cravings' }).waitFor();
    await page.locator('[part~=help]').click();
    await page.locator('.page dd', { hasText: 'multiplier' }).first().waitFor();
    assert.deepEqual(await aboutTeeth(), []);
    await page.evaluate(() => (document.documentElement.lang = 'de'));
    await page.getByText('Schleimalarm').waitFor();
    assert.deepEqual(await aboutTeeth(), []);
    await page.$eval(TAG, (game) => game.replaceChildren());
    await page.getByText('Zahnweh').waitFor();
  });
});

const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
const slotsOf = (tag) =>
  modules
    .map(({ declarations: [declaration] }) => declaration)
    .find(({ tagName }) => tagName === tag)
    .slots.map(({ name }) => name)
    .filter((name) => /^(piece-\d|hero|hazard|backdrop)$/.test(name));

/** The second of the bot's run at which each slot is in view, where that isn't the first. Null if the mode has no use for it. */
const SEEN_AT = {
  'serpent-game': { 'piece-2': 5, 'piece-3': 5, hazard: 5 },
  'serpent-game-eclipse': { 'piece-1': 3, 'piece-2': 6, 'piece-3': 130 },
  'bomb-descent': { 'piece-1': null, 'piece-2': null },
  'bomb-descent-freefall': { 'piece-2': 12, hazard: 2 },
  'space-probe': { 'piece-1': 6, 'piece-2': null, 'piece-3': null, hazard: 6 },
  'space-probe-grand-tour': { 'piece-1': 10, 'piece-2': 10, 'piece-3': 10, hazard: 10 },
  'sweets-match': { hazard: null },
  'sweets-match-sweet-tooth': { hazard: 56 },
};

describe('every mode shows each of its slots, and its field’s colour, and plays the same run', () => {
  for (const { tag, mode, name } of ALL_MODES) {
    it(name, async (test) => {
      const { replay } = botRun(tag, { seed: 'a', options: { mode } });
      const { page, logged } = await open(
        test,
        `<${tag} replay="${replay}" mode="${mode}" style="width: 360px">${image('hero', '0f0')}</${tag}>`,
      );
      await page.$eval(tag, (game) => game.start());
      await untilState(page, tag, 'watching');
      const secondOf = (slot) => (slot in (SEEN_AT[name] ?? {}) ? SEEN_AT[name][slot] : 1);
      const slots = [...slotsOf(tag), 'field'].filter((slot) => secondOf(slot) !== null);
      assert.ok(['hero', 'backdrop'].every((slot) => slots.includes(slot)));
      const dress = (slot, colour) =>
        page.$eval(
          tag,
          (game, [markup, field]) => {
            game.innerHTML = markup;
            game.style.setProperty('--arcade-field', field);
          },
          slot === 'field' ? ['', `#${colour}`] : [image(slot, colour), ''],
        );
      for (const slot of slots.sort((a, b) => secondOf(a) - secondOf(b))) {
        const { tick } = await page.$eval(tag, (game) => game.snapshot());
        await playTicks(page, tag, 60 * secondOf(slot) - tick);
        // Scenery is large, and may be seen through a floor.
        const [margin, mostGreen] = ['field', 'backdrop'].includes(slot) ? [4000, 0.7] : [12, 0.25];
        const magenta = () => page.$eval(tag, magentaIn, mostGreen);
        const usual = await magenta();
        await dress(slot, 'f0f');
        await until(async () => (await magenta()) > usual + margin).catch(() =>
          assert.fail(`${slot} doesn’t show`),
        );
        await dress(slot, '0f0');
        await until(async () => (await magenta()) <= usual + margin);
      }
      const seen = await page.$eval(tag, (game) => game.snapshot());
      const stopped = botRun(tag, { seed: 'a', options: { mode }, maxTicks: seen.tick });
      assert.deepEqual([seen.score, logged], [stopped.score, []]);
    });
  }
});
