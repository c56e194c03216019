import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { botRun, verify } from 'arcade-elements/rules';
import { expectNothingFromAxe } from '../support/axe.js';
import { startSqlite } from '../support/databases.js';
import { startSites, untilState } from '../support/host-page.js';
import { readerOf } from '../support/reader-page.js';
import { runServer, until } from '../support/score-server.js';

const [TAG, MODE] = ['vector-rocks', 'break'];
const sqlite = startSqlite();
const [sites, server] = await Promise.all([startSites(), runServer(sqlite.newDatabase())]);
after(() => Promise.all([sites.close(), server.stop().then(sqlite.remove)]));

const runIn = (mode) => botRun(TAG, { seed: 'modes', maxTicks: 90, options: { mode } });

async function open(test, attributes, { tag = TAG, more = '' } = {}) {
  const visit = await sites.open(`${sites.scriptTag}<${tag} ${attributes}></${tag}>${more}`);
  test.after(visit.close);
  const reader = readerOf(visit, tag);
  await reader.page.locator(`${tag} slot > svg path`).first().waitFor({ state: 'attached' });
  return {
    ...reader,
    logged: visit.logged,
    set: (properties) => reader.page.$eval(tag, (game, given) => void Object.assign(game, given), properties),
    /** The game's own files that have been fetched, without their digest. */
    files: () => visit.fetched.flatMap((response) => /\/(rocks.*)-\w{8}\.js/.exec(response.url())?.[1] ?? []),
    async playedMode() {
      const { options, replay } = await reader.endAfter(20);
      assert.deepEqual(verify(replay).options, options);
      return options.mode ?? 'classic';
    },
  };
}

describe('mode', () => {
  for (const [attributes, mode, files] of [
    ['', 'classic', ['rocks-poster', 'rocks']],
    ['data-mode=" “Break” "', MODE, ['rocks-break-poster', 'rocks-break']],
  ]) {
    it(`plays ${mode} for <${TAG} ${attributes}>, and fetches no other’s files`, async (test) => {
      const reader = await open(test, attributes);
      assert.deepEqual([reader.files(), await reader.part('modes').count()], [files.slice(0, 1), 0]);
      await reader.begin();
      assert.deepEqual([await reader.playedMode(), reader.files(), reader.logged], [mode, files, []]);
    });
  }

  for (const [tag, attributes, mode, warning] of [
    [TAG, 'mode="freefall"', 'classic', /ignores mode="freefall".*classic.*break/],
    [TAG, 'mode="break" wave="4"', MODE, /ignores wave="4": mode="break" has no use for it/],
    [TAG, 'modes="classic pool"', 'classic', /ignores "pool" in modes/],
    ['bomb-descent', 'mode="freefall" players="2"', 'classic', /plays classic.*players="2"/],
  ]) {
    it(`warns once of ${attributes}, and plays ${mode}`, async (test) => {
      const reader = await open(test, attributes, { tag });
      await until(() => reader.logged.length);
      await reader.set({ muted: true });
      await reader.begin();
      assert.equal(await reader.playedMode(), mode);
      assert.equal(reader.logged.length, 1);
      assert.match(reader.logged[0], warning);
    });
  }

  it('changes the poster at once, and a run only when the next begins', async (test) => {
    const reader = await open(test, 'lang="de"');
    const classicLine = await reader.part('tagline').filter({ hasText: /\w/ }).textContent();
    await reader.set({ mode: MODE });
    await reader
      .part('tagline')
      .filter({ hasText: /Billard/ })
      .waitFor();
    await reader.begin();
    await reader.set({ mode: null });
    assert.equal(await reader.playedMode(), MODE);
    await reader.begin('play-again');
    assert.equal(await reader.playedMode(), 'classic');
    await reader.part('to-poster').click();
    await reader.shows(classicLine);
    assert.deepEqual(reader.logged, []);
  });

  it('keeps each mode’s best apart', async (test) => {
    const reader = await open(test, `mode="${MODE}"`);
    await reader.begin();
    await reader.page.keyboard.press('Space');
    const { score } = await reader.endAfter(150);
    assert.ok(score > 0);
    const bests = [];
    for (const mode of ['classic', MODE]) {
      await reader.set({ mode });
      await reader.begin('play-again');
      bests.push((await reader.endAfter(1)).best);
    }
    assert.deepEqual(bests, [0, score]);
  });

  it('names a mode’s file that fails to load, and a retry works', async (test) => {
    const reader = await open(test, '');
    await reader.begin();
    await reader.endAfter(1);
    await reader.page.route(/rocks-break-\w{8}\.js$/, (route) => route.abort());
    await reader.set({ mode: MODE });
    await reader.begin('play-again', 'error');
    assert.equal((await reader.hears('game-error')).code, 'load');
    await reader.begin();
    assert.equal(await reader.playedMode(), MODE);
  });
});

describe('modes', () => {
  const pressed = (reader) => reader.page.locator('[part~=mode][aria-pressed=true]').textContent();

  it('lets the reader choose by pointer or keys, moves nothing, and leaves the attribute alone', async (test) => {
    const reader = await open(test, `mode="${MODE}"`);
    const place = await reader.part('play').boundingBox();
    await reader.set({ modes: 'Classic,' });
    assert.equal(await pressed(reader), 'Break');
    assert.deepEqual(await reader.part('play').boundingBox(), place);
    await expectNothingFromAxe(reader.page, TAG);
    await reader.part('mode').first().click();
    await reader.begin();
    assert.equal(await reader.playedMode(), 'classic');
    await reader.part('to-poster').click();
    await reader.part('mode').last().focus();
    await reader.page.keyboard.press('Enter');
    await reader.page.keyboard.press('Tab');
    await reader.page.keyboard.press('Enter');
    await reader.until('playing');
    assert.equal(await reader.playedMode(), MODE);
    assert.equal(await reader.page.$eval(TAG, (game) => game.mode), MODE);
  });

  it('drops a choice that the page no longer offers', async (test) => {
    const reader = await open(test, 'modes="all"');
    await reader.part('mode').last().click();
    await reader.set({ modes: null });
    await reader.part('modes').waitFor({ state: 'detached' });
    await reader.begin();
    assert.equal(await reader.playedMode(), 'classic');
  });

  it('has the demo follow the choice', async (test) => {
    const reader = await open(test, 'modes="all" demo');
    await reader.until('watching');
    await reader.part('mode').last().click();
    await until(() =>
      reader.page.$eval(TAG, (game) => game.state === 'watching' && 'streak' in game.snapshot()),
    );
  });
});

describe('a replay of another mode', () => {
  it('is watched, and challenged, in its own mode', async (test) => {
    const { replay, score } = runIn(MODE);
    const reader = await open(test, `replay="${replay}"`);
    await reader.begin('play', 'watching');
    assert.equal((await reader.ticks(Infinity)).score, score);
    await reader.set({ replay: null, challenge: replay });
    await reader.page.$eval(TAG, (game) => game.start());
    assert.equal(await reader.playedMode(), MODE);
    assert.deepEqual([(await reader.hears('game-over')).challenged, reader.logged], [true, []]);
  });

  for (const [attributes, state] of [
    ['', 'watching'],
    ['modes="all"', 'playing'],
  ]) {
    it(`from a link is ${state} on <${TAG} ${attributes}>`, async (test) => {
      const reader = await open(test, attributes);
      const { replay, score } = runIn(MODE);
      await reader.page.evaluate((text) => (location.hash = `challenge=${text}`), replay);
      await reader.shows(`Score to beat: ${score}`);
      await reader.begin('play', state);
      if (state === 'playing') assert.equal(await reader.playedMode(), MODE);
      else await reader.shows('replay only');
    });
  }
});

describe('a mode and a score server', () => {
  const served = (attributes) => `server="${server.url}" ${attributes}`;

  it('go to the standard board of the mode that the reader chose, and its run is watched from there', async (test) => {
    const more = `<arcade-scores server="${server.url}" board="${TAG}-${MODE}"></arcade-scores>`;
    const reader = await open(test, served('modes="all"'), { more });
    await reader.part('mode').last().click();
    await reader.begin();
    await reader.endAfter(20);
    server.clock.now += 5000;
    await reader.page.$eval(TAG, (game) => game.submit('Ada'));
    assert.equal((await reader.hears('game-submit')).board, `${TAG}-${MODE}`);
    await reader.page.locator('arcade-scores [part~=watch]').click();
    await reader.page.locator(`arcade-scores ${TAG}[state=watching]`).waitFor();
    assert.deepEqual(reader.logged, []);

    await reader.page.goto(`${server.url}/boards/${TAG}-${MODE}`);
    assert.equal(await reader.page.locator('h1').textContent(), 'Vector Rocks: Break');
    await reader.page.getByRole('link', { name: 'Watch Ada' }).click();
    await reader.shows('Billiards with a gun.');
    await reader.begin('play', 'watching');
  });

  it('let a named board decide the mode, and offer no choice', async (test) => {
    await server.addBoard('pool-cup', { game: TAG, options: { mode: MODE } });
    const reader = await open(test, served('board="pool-cup" modes="all"'));
    await reader.begin();
    assert.equal(await reader.playedMode(), MODE);
    assert.equal((await reader.hears('game-over')).ranked, true);
    await reader.part('to-poster').click();
    await untilState(reader.page, TAG, 'idle');
    assert.equal(await reader.part('modes').count(), 0);
  });

  it('leave a run unranked where an owner’s classic board has the standard name', async (test) => {
    const reader = await open(test, served(`mode="${MODE}"`));
    await reader.page.route('**/v1/runs', (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), board: TAG } }),
    );
    await reader.begin();
    assert.equal(await reader.playedMode(), MODE);
    assert.equal((await reader.hears('game-over')).ranked, false);
    assert.deepEqual(reader.logged, [`<${TAG}> is unranked. Its board is for the mode "classic".`]);
  });
});
