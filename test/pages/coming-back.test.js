import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, describe, it } from 'node:test';
import { expectNothingFromAxe } from '../support/axe.js';
import { playTicks, startSites, untilState } from '../support/host-page.js';
import { overflowsIn } from '../support/languages.js';
import { medalsOf } from '../support/medals.js';
import { readerOf } from '../support/reader-page.js';
import { LANGUAGES } from '../../src/strings/languages.js';

const sites = await startSites();
after(sites.close);

const PROBE = 'space-probe';

async function open(test, tag, attributes, { more = '', ...options } = {}) {
  const visit = await sites.open(`${sites.scriptTag}<${tag} ${attributes}></${tag}>${more}`, options);
  test.after(visit.close);
  const reader = readerOf(visit, tag);
  const textOf = async (part) => (await reader.part(part).innerText()).trim();
  return { ...reader, logged: visit.logged, textOf };
}

describe('medals', () => {
  const [bronze, silver] = medalsOf(PROBE, 'classic');
  /** A probe that presses nothing lasts long enough here for bronze. */
  const CALM_SEED = 'calm0';

  it('name the next one on the ending, and the one that was earned in game-over', async (test) => {
    const reader = await open(test, PROBE, `seed="${CALM_SEED}"`, { viewport: { width: 280, height: 400 } });
    await reader.begin();
    assert.equal((await reader.endAfter(1)).medal, null);
    assert.equal(await reader.textOf('medals'), `Bronze at ${bronze}`);
    await reader.begin('play-again');
    const { score, medal } = await reader.endAfter(Math.ceil((60 * bronze) / 3.6) + 1);
    assert.deepEqual([score >= bronze, medal], [true, 'bronze']);
    assert.equal(await reader.textOf('medals'), `Bronze! Silver at ${silver}`);
    assert.equal(await reader.part('medals').locator('.earned').count(), 1);
    assert.match(await reader.page.locator('[role=status]').textContent(), /Bronze! Silver at/);
  });

  it('are not to be had with other options', async (test) => {
    const reader = await open(test, PROBE, `seed="${CALM_SEED}" rock-collisions="off"`);
    await reader.begin();
    const { score, medal } = await reader.endAfter(8 * 60);
    await reader.part('play-again').waitFor();
    assert.deepEqual([score >= bronze, medal, await reader.part('medals').count()], [true, null, 0]);
  });
});

describe('the daily game', () => {
  const setDate = ({ page }, time) => page.evaluate((ms) => void (Date.now = () => ms), Date.parse(time));
  async function playOn(reader, time) {
    await setDate(reader, time);
    await reader.begin((await reader.state()) === 'idle' ? 'play' : 'play-again');
    await reader.endAfter(30);
    return reader.textOf('daily');
  }

  it('counts the days running, across visits, and the time to the next', async (test) => {
    const reader = await open(test, PROBE, 'seed="daily"');
    assert.equal(await playOn(reader, '2030-12-31T21:30Z'), 'Daily streak: 1 · Next game in 2 h 30 min');
    assert.match(await playOn(reader, '2030-12-31T23:59:30Z'), /: 1 · Next game in 0 h 1 min/);
    await reader.page.reload();
    assert.match(await playOn(reader, '2031-01-01T00:00Z'), /: 2 · Next game in 24 h 0 min/);
    assert.match(await playOn(reader, '2031-01-03T08:00Z'), /: 1 · /);
  });

  it('says when the next game is ready, with no input', async (test) => {
    const reader = await open(test, PROBE, 'seed="daily"');
    await playOn(reader, '2030-05-01T23:59:59.900Z');
    await setDate(reader, '2030-05-02T00:00Z');
    await reader.shows('A new game is ready');
  });

  it('has a result that is short, holds no replay and links to the page', async (test) => {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const reader = await open(test, 'vector-rocks', 'mode="break" seed="daily"', { permissions });
    await playOn(reader, '2030-05-01T12:00Z');
    await playOn(reader, '2030-05-02T12:00Z');
    await reader.part('share').click();
    await reader.part('picture').locator('canvas').waitFor();
    await expectNothingFromAxe(reader.page, 'vector-rocks');
    await reader.part('copy-result').click();
    await reader.shows('Copied.');
    assert.equal(
      await reader.page.evaluate(() => navigator.clipboard.readText()),
      `Vector Rocks: Break · 2030-05-02\n0 ▁▁▁▁▁▁▁▁ 🔥2\n${reader.page.url()}`,
    );
  });

  it('fits its ending and its result at 280 px, in every language', async (test) => {
    const viewport = { width: 296, height: 640 };
    const reader = await open(test, 'sweets-match', 'seed="daily"', { viewport });
    const faults = () => overflowsIn(reader.page, 'sweets-match', [...LANGUAGES, 'en']);
    await playOn(reader, '2030-05-01T00:01Z');
    assert.deepEqual(await faults(), []);
    await reader.part('share').click();
    await reader.part('picture').locator('canvas').waitFor();
    assert.deepEqual(await faults(), []);
  });

  it('is not what another seed gives', async (test) => {
    const reader = await open(test, PROBE, 'seed="mine"');
    await reader.begin();
    await reader.endAfter(1);
    await reader.part('share').click();
    await reader.part('link').waitFor();
    assert.equal(await reader.part('result').count(), 0);
    assert.doesNotMatch(await reader.page.evaluate(() => JSON.stringify(localStorage)), /streak/);
  });
});

describe('the picture of a run', () => {
  it('shows the game, is saved as a PNG, and leaves the ending as it was', async (test) => {
    const reader = await open(test, 'vector-rocks', 'mode="break" seed="picture"');
    await reader.begin();
    await reader.page.keyboard.press('Space');
    const { score } = await reader.endAfter(240);
    const before = await reader.ticks(0);
    await reader.part('share').click();
    const colours = await reader
      .part('picture')
      .locator('canvas')
      .evaluate((card) => {
        const { data } = card.getContext('2d').getImageData(0, 0, card.width, card.height / 2);
        return new Set(new Uint32Array(data.buffer)).size;
      });
    assert.ok(colours > 500, `${colours} colours`);
    const [download] = await Promise.all([
      reader.page.waitForEvent('download'),
      reader.part('save-picture').click(),
    ]);
    assert.equal(download.suggestedFilename(), `vector-rocks-${score}.png`);
    assert.equal(readFileSync(await download.path()).toString('latin1', 1, 4), 'PNG');
    assert.deepEqual([await reader.ticks(0), (await reader.heard('game-over')).length], [before, 1]);
    assert.deepEqual(reader.logged, []);
  });
});

describe('a file that comes later, and fails', () => {
  it('leaves an ending with the score and Play again, and a retry brings the rest', async (test) => {
    const reader = await open(test, PROBE, 'seed="a"');
    await reader.page.route(/ending-view-/, (route) => route.abort());
    await reader.begin();
    const { score } = await reader.endAfter(130);
    await reader.shows('did not load');
    await reader.shows(`Score ${score}.`);
    await reader.begin('play-again');
    await reader.endAfter(130);
    await reader.part('retry').waitFor();
    await reader.page.unrouteAll();
    await reader.part('retry').click();
    await reader.part('name').waitFor();
  });

  it('says so on the ending for a replay, and a second press works', async (test) => {
    const reader = await open(test, PROBE, 'seed="a"');
    await reader.page.route(/replays-\w{8}\.js$/, (route) => route.abort());
    await reader.begin();
    await reader.endAfter(30);
    await reader.part('watch-replay').click();
    await reader.shows('did not load');
    await reader.begin('watch-replay', 'watching');
  });
});

describe('a demo beside a game', () => {
  it('rests while that is played, and goes on when it is paused', async (test) => {
    const DEMO = 'vector-rocks';
    const reader = await open(test, PROBE, 'style="height: 280px"', {
      more: `<${DEMO} demo style="height: 280px"></${DEMO}>`,
    });
    const demoTick = async () => (await playTicks(reader.page, DEMO, 0)).tick;
    await untilState(reader.page, DEMO, 'watching');
    await reader.begin();
    const rested = await demoTick();
    await reader.ticks(30);
    assert.equal(await demoTick(), rested);
    await reader.page.keyboard.press('p');
    assert.equal((await playTicks(reader.page, DEMO, 30)).tick, rested + 30);
  });
});
