import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { TAGS } from '../../build/tags.js';
import { ALL_MODES } from '../../src/catalogue.js';
import { startSqlite } from '../support/databases.js';
import { PHONE, startSites } from '../support/host-page.js';
import { overflowsIn } from '../support/languages.js';
import { article, readerOf } from '../support/reader-page.js';
import { runServer } from '../support/score-server.js';

const sqlite = startSqlite();
const [sites, server] = await Promise.all([startSites(), runServer(sqlite.newDatabase())]);
after(() => Promise.all([sites.close(), server.stop().then(sqlite.remove)]));

async function open(
  test,
  tag,
  markup = `<${tag} seed="phone"></${tag}>`,
  options = { ...PHONE, deviceScaleFactor: 1 },
) {
  const visit = await sites.open(sites.scriptTag + article(markup), options);
  test.after(visit.close);
  const reader = readerOf(visit, tag);
  await reader.part('play')[options.hasTouch ? 'tap' : 'click']();
  await reader.until('playing');
  return reader;
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Gives a function that takes where all the fingers now are. */
async function touchesFor(page) {
  const devtools = await page.context().newCDPSession(page);
  return (type, ...points) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
}

async function swipeUp(touch, [x, y]) {
  await touch('touchStart', [x, y + 60]);
  for (const step of [1, 2, 3, 4]) await touch('touchMove', [x, y + 60 - 30 * step]);
  await touch('touchEnd');
}

async function expectAllInView({ page }, tag) {
  const { y, height } = await page.locator(`${tag} .stage`).boundingBox();
  assert.ok(y >= 55 && y + height <= page.viewportSize().height + 1, `${y} to ${y + height}`);
}

describe('on a phone, in an article with a sticky header', () => {
  for (const tag of TAGS) {
    it(`<${tag}> pauses when the phone is turned, and goes on with everything in view`, async (test) => {
      const reader = await open(test, tag);
      await expectAllInView(reader, tag);
      await reader.page.setViewportSize({ width: 640, height: 360 });
      await reader.until('paused');
      await reader.part('resume').tap();
      await reader.page.evaluate(() => window.manualFrames.realFrame().then(window.manualFrames.realFrame));
      await expectAllInView(reader, tag);
      assert.equal(await reader.state(), 'playing');
    });

    it(`<${tag}> keeps its ending from a thumb that taps on, until it rests`, async (test) => {
      const reader = await open(test, tag, `<${tag} seed="phone" lives="1" time="10"></${tag}>`);
      const { page } = reader;
      const controls = await reader.part('touch-button').all();
      const places = await Promise.all(
        (controls.length ? controls : [reader.part('cell').last()]).map(centreOf),
      );
      if (tag === 'serpent-game') await page.keyboard.press('ArrowUp');
      const isDying = () =>
        page.$eval(tag, (game) => {
          // Nothing is drawn without a size, so the run goes quickly.
          const { style } = game.shadowRoot.querySelector('.picture');
          style.display = 'none';
          return window.manualFrames
            .realFrame()
            .then(window.manualFrames.realFrame)
            .then(() => {
              window.manualFrames.ticks(game, Infinity);
              return game.state;
            });
        });
      assert.equal(await isDying(), 'playing');
      for (let round = 0, seen = 0; seen < 2 * places.length + 3; round++) {
        await page.touchscreen.tap(...places[round % places.length]);
        await page.evaluate(() => [1, 2, 3].forEach(() => window.manualFrames.next(100)));
        if ((await reader.state()) !== 'playing') seen++;
        assert.ok(round < 50);
      }
      assert.deepEqual([await reader.state(), await reader.part('play-again').count()], ['over', 1]);
      await reader.wait();
      await reader.part('play-again').tap();
      await reader.until('playing');
    });
  }

  it('lets no swipe that was meant for the run scroll its ending away', async (test) => {
    const tag = 'serpent-game';
    const reader = await open(test, tag);
    const { page } = reader;
    const touch = await touchesFor(page);
    const scrolled = () => page.evaluate(() => scrollY);
    const [before, place] = [await scrolled(), await centreOf(reader.part('field'))];
    for (let seen = 0; seen < 4; seen += Number((await reader.state()) === 'over')) {
      await swipeUp(touch, place);
      await page.evaluate(() => [1, 2, 3].forEach(() => window.manualFrames.next(100)));
    }
    assert.equal(await scrolled(), before);
    await reader.wait();
    await swipeUp(touch, place);
    await page.waitForFunction((top) => scrollY > top, before, { polling: 20 });
  });

  it('cancels the fling of a swipe, so that the next tap pauses, as does a second finger’s', async (test) => {
    const tag = 'serpent-game';
    const reader = await open(test, tag);
    const { page } = reader;
    const touch = await touchesFor(page);
    const [[x, y], pause] = await Promise.all(['field', 'pause'].map((name) => centreOf(reader.part(name))));
    for (let swipe = 0; swipe < 4; swipe++) {
      await swipeUp(touch, [x, y]);
      await page.touchscreen.tap(...pause);
      await reader.until('paused');
      await page.$eval(tag, (game) => game.resume());
    }
    await touch('touchStart', [x, y]);
    await touch('touchStart', [x, y], pause);
    await touch('touchEnd');
    await reader.until('paused');
  });
});

describe('with a mouse and keys', () => {
  const DESK = { viewport: { width: 800, height: 640 } };

  it('pauses when leaving full screen cuts it off', async (test) => {
    const tag = 'vector-rocks';
    const reader = await open(test, tag, undefined, DESK);
    await reader.part('full-screen').click();
    await reader.page.locator(`${tag} [part~=full-screen][aria-pressed=true]`).waitFor();
    assert.equal(await reader.state(), 'playing');
    await reader.page.evaluate(() => {
      document.querySelector('div').style.height = '1500px';
      document.body.style.overflowAnchor = 'none';
      return document.exitFullscreen();
    });
    await reader.until('paused');
  });

  it('takes a screen reader’s click, which has no press, and says when the help’s file fails', async (test) => {
    const reader = await open(test, 'vector-rocks', undefined, DESK);
    await reader.page.keyboard.press('p');
    await reader.page.route('**/menus-*', (route) => route.abort(), { times: 1 });
    await reader.part('help').dispatchEvent('click', { detail: 1 });
    await reader.shows('did not load');
    await reader.part('retry').click();
    await reader.shows('Saucers shoot back');
    assert.equal(await reader.state(), 'paused');
  });

  it('lets no double click or second press pass from one screen to the next', async (test) => {
    const tag = 'vector-rocks';
    const reader = await open(test, tag, undefined, { viewport: { width: 300, height: 640 } });
    const { page } = reader;
    await page.keyboard.press('Space');
    await page.keyboard.press('p');
    await page.keyboard.press('Space');
    assert.equal(await reader.state(), 'paused');
    await page.evaluate(() => {
      window.clicks = [];
      addEventListener('click', (event) =>
        window.clicks.push(event.composedPath().find(({ type }) => type === 'button')?.title),
      );
    });
    for (const name of ['help', 'back', 'end-run', 'to-poster']) {
      await reader.wait();
      await reader.part(name).dblclick();
    }
    assert.deepEqual(
      [(await page.evaluate(() => window.clicks)).filter(Boolean), await reader.state()],
      [['Help', 'Back', 'End run', 'Title screen'], 'idle'],
    );
  });
});

describe('from 280 px up', () => {
  const REWARD = `<template slot="over">${'Your code is SAVE10, for any bun in the shop. '.repeat(6)}</template>`;
  const FRAMES = [
    [280, ''],
    [360, ''],
    [480, ''],
    [640, ''],
    [640, '360px'],
    [900, ''],
  ];

  for (const { tag, mode } of ALL_MODES) {
    it(`<${tag}> in ${mode} shows its goal, labels Restart and End run, and fits its ending beside the scene`, async (test) => {
      const markup = `<${tag} mode="${mode}" server="${server.url}">${REWARD}</${tag}>`;
      const reader = await open(test, tag, markup, {
        ...PHONE,
        deviceScaleFactor: 1,
        viewport: { width: 280, height: 800 },
      });
      const { page } = reader;
      const widthOf = async (locator) => (await locator.boundingBox())?.width ?? 0;
      for (const goal of await page.locator(`${tag} .goal`).all())
        assert.ok(
          await goal.evaluate((text) => text.offsetWidth > 20 && text.scrollWidth <= text.clientWidth),
        );
      await page.keyboard.press('p');
      for (const name of ['restart', 'end-run'])
        assert.ok((await widthOf(reader.part(name).locator('span'))) > 30);
      await reader.part('end-run').click();
      await reader.part('play-again').waitFor();
      for (const [width, height] of FRAMES) {
        await page.setViewportSize({ width, height: 800 });
        await page.$eval(tag, (game, value) => (game.style.height = value), height);
        // Boxes are a hair off while the ending slides in.
        await reader.part('screen').evaluate((screen) => {
          for (const animation of screen.getAnimations({ subtree: true })) animation.finish();
        });
        const [field, screen, frame] = await Promise.all(
          [reader.part('field'), reader.part('screen'), page.locator(tag)].map((each) => each.boundingBox()),
        );
        assert.deepEqual(await overflowsIn(page, tag, ['en']), [], `${width} px`);
        assert.equal((await reader.part('play-again').boundingBox()).height, 44, `${width} px`);
        assert.ok(field.y + field.height <= screen.y + 1 || field.x + field.width <= screen.x + 1);
        if (width >= 360)
          assert.ok(field.width * field.height >= 0.2 * frame.width * frame.height, `${width} px`);
      }
    });
  }
});
