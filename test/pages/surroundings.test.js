import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { after, describe, it } from 'node:test';
import { TAGS } from '../../build/tags.js';
import { startSqlite } from '../support/databases.js';
import { needsDebian } from '../support/debian.js';
import { findSwap, kindsOf } from '../support/find-swap.js';
import { PHONE, startSites } from '../support/host-page.js';
import { readerOf } from '../support/reader-page.js';
import { spawnServer } from '../support/score-server.js';

const sites = await startSites();
after(sites.close);

async function readerFor(test, tag, body, options) {
  const visit = await sites.open(sites.scriptTag + body, options);
  test.after(visit.close);
  return readerOf(visit, tag);
}

describe('a printed page', needsDebian('poppler-utils', '/usr/bin/pdftotext'), () => {
  const sheetsOf = async ({ page }) =>
    execFileSync('pdftotext', ['-', '-'], { input: await page.pdf(), encoding: 'utf8' })
      .split('\f')
      .slice(0, -1)
      .map((text) => text.replace(/\s+/g, ' ').trim());

  for (const style of ['', 'height: 60vh', 'width: 50vw']) {
    it(`has the article and the poster, with the style "${style}"`, async (test) => {
      const body = `<h1>Article</h1><serpent-game style="${style}"></serpent-game><p>The end`;
      const reader = await readerFor(test, 'serpent-game', body);
      await reader.shows('Gather offerings');
      const sheets = await sheetsOf(reader);
      assert.match(sheets.join('|'), /^Article FIFTH SUN Gather offerings.* Play The end$/);
    });
  }

  it('keeps a game that is being played on one sheet', async (test) => {
    const body = '<h1 style="height: 22cm">Article</h1><sweets-match></sweets-match>';
    const reader = await readerFor(test, 'sweets-match', body);
    await reader.begin();
    await reader.page.keyboard.press('p');
    const [first, second] = await sheetsOf(reader);
    assert.equal(first, 'Article');
    assert.match(second, /100.*Paused.*Resume/);
  });
});

describe('a game whose wrapper is still growing', () => {
  for (const scale of [1, 1.5]) {
    it(`is sharp once it has reached ${scale} times its size`, async (test) => {
      const body =
        '<div style="width: 300px; transform-origin: 0 0; scale: .1"><vector-rocks></vector-rocks></div>';
      const reader = await readerFor(test, 'vector-rocks', body);
      await reader.page.$eval('vector-rocks', (game) => game.start());
      await reader.ticks(5);
      await reader.page.$eval(
        'div',
        (wrapper, to) => void wrapper.animate({ scale: to }, { duration: 300, fill: 'forwards' }).finish(),
        scale,
      );
      await reader.page.evaluate(() => [...Array(25)].forEach(() => window.manualFrames.next()));
      const width = await reader.page.locator('.picture canvas').evaluate((canvas) => canvas.width);
      assert.deepEqual([await reader.state(), width], ['playing', 300 * scale]);
    });
  }
});

describe('a game in a Swiper slide', () => {
  const read = (file) => readFileSync(`node_modules/swiper/${file}`, 'utf8');
  const carousel = (
    tag,
  ) => `<style>${read('swiper.min.css')}</style><script>${read('swiper.min.js')}\n</script>
    <div class="swiper"><div class="swiper-wrapper">
      <div class="swiper-slide">Before</div>
      <div class="swiper-slide"><${tag} seed="slide"></${tag}></div>
      <div class="swiper-slide">After</div>
    </div></div>
    <script>window.moves = 0; new Swiper('.swiper', { initialSlide: 1, on: { sliderMove: () => moves++ } })</script>`;

  async function drag({ page }, device, locator, across, down = 0) {
    const box = await locator.boundingBox();
    const points = [0, 1, 2, 3, 4].map((step) => ({
      x: box.x + box.width / 2 + (across * step) / 4,
      y: box.y + box.height / 2 + (down * step) / 4,
    }));
    if (device === 'mouse') {
      for (const [step, { x, y }] of points.entries()) {
        await page.mouse.move(x, y);
        if (!step) await page.mouse.down();
      }
      await page.mouse.up();
    } else {
      const session = await page.context().newCDPSession(page);
      for (const [step, point] of points.entries())
        await session.send('Input.dispatchTouchEvent', {
          type: step ? 'touchMove' : 'touchStart',
          touchPoints: [point],
        });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    await page.evaluate(() => window.manualFrames.realFrame());
    return page.evaluate(() => window.moves);
  }

  for (const [device, options] of Object.entries({ touch: PHONE, mouse: {} })) {
    it(`keeps a ${device} drag of a sweet and of the replay’s slider, but not of its picture`, async (test) => {
      const reader = await readerFor(test, 'sweets-match', carousel('sweets-match'), options);
      await reader.begin();
      const snapshot = await reader.ticks(0);
      const { from, to } = findSwap(kindsOf(snapshot));
      const cell = (row, col) => reader.part('cell').nth(row * snapshot.cols + col);
      assert.equal(
        await drag(reader, device, cell(...from), 50 * (to[1] - from[1]), 50 * (to[0] - from[0])),
        0,
      );
      assert.ok((await reader.ticks(120)).score > 0);
      assert.equal(await drag(reader, device, cell(2, 3), -140), 0);
      await reader.endAfter(600);
      await reader.begin('watch-replay', 'watching');
      assert.equal(await drag(reader, device, reader.part('seek'), 60), 0);
      assert.ok(Number(await reader.part('seek').inputValue()) > 400);
      assert.ok((await drag(reader, device, reader.part('field'), -100)) > 0);
    });
  }

  it('keeps a swipe that steers', async (test) => {
    const reader = await readerFor(test, 'serpent-game', carousel('serpent-game'), PHONE);
    await reader.begin();
    const before = await reader.ticks(0);
    assert.equal(await drag(reader, 'touch', reader.part('field'), 140), 0);
    assert.notDeepEqual((await reader.ticks(30)).body, before.body);
  });
});

describe('under a page translator', () => {
  /** As Chrome's does, it puts each text in a `<font>`. Its language is English in brackets. */
  function translate({ page }, isHeedless = false) {
    return page.evaluate((heedless) => {
      function within(node) {
        for (const child of [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])]) {
          if (child.nodeType === Node.TEXT_NODE && child.data.trim())
            child.replaceWith(
              Object.assign(document.createElement('font'), { textContent: `[${child.data}]` }),
            );
          else if (child.localName !== 'font' && (heedless || child.translate !== false)) within(child);
        }
      }
      within(document.body);
    }, isHeedless);
  }
  const textOf = async (locator) => (await locator.first().textContent()).trim();

  it('keeps its figures and its buttons’ words up to date', async (test) => {
    const reader = await readerFor(test, 'space-probe', '<space-probe seed="words"></space-probe>');
    await reader.begin();
    await reader.ticks(60);
    await translate(reader, true);
    const { score } = await reader.ticks(120);
    assert.match(await textOf(reader.part('score')), new RegExp(`]${score}$`));
    await reader.page.keyboard.press('p');
    await translate(reader);
    assert.equal(await textOf(reader.part('resume')), '[Resume]');
    await reader.part('end-run').click();
    assert.equal(await textOf(reader.part('play-again')), 'Play again');
    assert.doesNotMatch(await textOf(reader.part('heading')), /Paused/);
  });

  it('keeps its poster up to date', async (test) => {
    const reader = await readerFor(test, 'space-probe', '<space-probe></space-probe>');
    await translate(reader);
    await reader.page.$eval('space-probe', (game) => void (game.replay = 'damaged'));
    assert.equal(await textOf(reader.part('play')), 'Watch replay');
  });

  it('leaves names and claim codes as they are', async (test) => {
    const sqlite = startSqlite();
    const server = await spawnServer(sqlite.newDatabase());
    test.after(() => server.stop().then(sqlite.remove));
    const at = `server="${server.url}" board="space-probe"`;
    const reader = await readerFor(
      test,
      'space-probe',
      `<space-probe ${at}></space-probe><arcade-scores ${at}></arcade-scores>`,
    );
    const { page } = reader;
    await reader.begin();
    await reader.endAfter(90);
    await reader.part('name').fill('Rose');
    await reader.part('submit').click();
    const { claim } = await reader.hears('game-submit');
    await page.locator('arcade-scores [part=name]').waitFor();
    await translate(reader);
    assert.equal(await textOf(reader.part('claim').locator('code')), claim);
    assert.match(await textOf(reader.part('claim')), /^\[/);
    assert.equal(await textOf(page.locator('arcade-scores [part=name]')), 'Rose');
    await reader.part('high-scores').click();
    await page.locator('space-probe td bdi').waitFor();
    await translate(reader);
    assert.equal(await textOf(page.locator('space-probe td bdi')), 'Rose');
    for (const route of ['boards/space-probe', `watch/${(await server.scores())[0].run}`]) {
      await page.goto(`${server.url}/${route}`);
      await translate(reader);
      assert.equal(await textOf(page.locator('bdi')), 'Rose');
    }
  });
});

describe('in forced colours', () => {
  const FORCED = { forcedColors: 'active' };
  const styleOf = (locator, ...names) =>
    locator
      .first()
      .evaluate((element, wanted) => wanted.map((name) => getComputedStyle(element)[name]), names);

  it('rings the picked sweet', async (test) => {
    const reader = await readerFor(test, 'sweets-match', '<sweets-match></sweets-match>', FORCED);
    await reader.begin();
    await reader.part('cell').first().click();
    assert.match((await styleOf(reader.part('cell'), 'boxShadow'))[0], /3px inset/);
  });

  for (const tag of TAGS) {
    it(`keeps the colours of what <${tag}> draws over its canvas`, async (test) => {
      const [plain, forced] = [
        await readerFor(test, tag, `<${tag} seed="a"></${tag}>`),
        await readerFor(test, tag, `<${tag} seed="a"></${tag}>`, FORCED),
      ];
      async function coloursOf(reader) {
        await reader.begin();
        await reader.ticks(5);
        return reader
          .part('field')
          .evaluate((field) =>
            [...field.querySelectorAll('*')]
              .map(getComputedStyle)
              .map(({ color, backgroundColor }) => color + backgroundColor),
          );
      }
      assert.deepEqual(await coloursOf(forced), await coloursOf(plain));
    });
  }

  it('outlines its buttons, and marks one that is held or waiting for a key', async (test) => {
    const reader = await readerFor(test, 'vector-rocks', '<vector-rocks></vector-rocks>', {
      ...PHONE,
      ...FORCED,
    });
    await reader.begin();
    const button = reader.part('touch-button').first();
    const [border, resting] = await styleOf(button, 'borderTopWidth', 'backgroundColor');
    await button.hover();
    await reader.page.mouse.down();
    assert.equal(border, '1px');
    assert.notEqual((await styleOf(button, 'backgroundColor'))[0].slice(0, 12), resting.slice(0, 12));
    await reader.page.mouse.up();
    await reader.page.keyboard.press('p');
    await reader.part('settings').click();
    await reader.page.locator('.key').first().click();
    assert.deepEqual(
      await styleOf(reader.page.locator('.key[aria-pressed=true]'), 'outlineStyle', 'outlineWidth'),
      ['solid', '3px'],
    );
  });
});
