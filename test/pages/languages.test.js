import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { after, describe, it } from 'node:test';
import { botRun } from 'arcade-elements/rules';
import { ALL_MODES } from '../../src/catalogue.js';
import { LANGUAGES } from '../../src/strings/languages.js';
import { startSqlite } from '../support/databases.js';
import { BYTE_LIMITS, fetchedBytes } from '../support/fetched-bytes.js';
import { playTicks, pressPlay, startSites } from '../support/host-page.js';
import { overflowsIn, speak } from '../support/languages.js';
import { runServer } from '../support/score-server.js';
import { addWideFont } from '../support/wide-font.js';

const TAG = 'serpent-game';
const sqlite = startSqlite();
const [sites, server] = await Promise.all([startSites(), runServer(sqlite.newDatabase())]);
after(() => Promise.all([sites.close(), server.stop().then(sqlite.remove)]));

describe('a language', () => {
  it('comes from the nearest lang, across shadow roots, and is fetched only as it is needed', async () => {
    const game = (attributes = '') => `<${TAG} style="height:99px" ${attributes}></${TAG}>`;
    const { page, fetched, logged, close } = await sites.open(
      `${sites.scriptTag}<div lang="pt-BR"><div><template shadowrootmode="open">${game()}</template></div>${game('lang=" DE_at"')}${game('lang="tlh"')}</div>`,
    );
    const files = () =>
      fetched
        .flatMap((response) => /\/((serpent-)?\w\w(-poster)?)-\w{8}\.js/.exec(response.url())?.[1] ?? [])
        .sort();
    await page.waitForLoadState('networkidle');
    assert.deepEqual(
      [
        await page
          .locator('[part=play]')
          .allInnerTexts()
          .then((all) => all.sort()),
        files(),
      ],
      [
        ['Jogar', 'Play', 'Spielen'],
        ['de-poster', 'pt-poster', 'serpent-de', 'serpent-pt'],
      ],
    );
    await page.$eval('[lang*=DE]', (element) =>
      Object.assign(element, { strings: { paused: 'Moment!' } })
        .start()
        .then(() => element.pause()),
    );
    const screen = await page.locator('[part=screen]').textContent();
    assert.deepEqual(
      [/Moment!.*Hilfe/s.test(screen), files(), logged],
      [true, ['de', 'de-poster', 'pt-poster', 'serpent-de', 'serpent-pt'], []],
    );
    await close();
  });

  it('falls back to English when its file fails, and is English in the single file', async () => {
    for (const script of [
      sites.scriptTag,
      `<script src="${sites.files}/arcade/standalone/${TAG}.js"></script>`,
    ]) {
      const { page, close } = await sites.open(`${script}<${TAG}></${TAG}>`);
      await page.route('**/*fr-*', (route) => route.abort());
      await page.evaluate(speak, 'fr');
      assert.equal(await page.locator('.poster:not(.wordless) [part=play]').innerText(), 'Play');
      await pressPlay(page, TAG);
      await close();
    }
  });

  it('runs right to left in Arabic, with the playfield and thumbs unmirrored', async () => {
    const { page, close } = await sites.open(
      `${sites.scriptTag}<vector-rocks lang="ar" dir="rtl"></vector-rocks>`,
      { hasTouch: true, isMobile: true },
    );
    await pressPlay(page, 'vector-rocks');
    await page.$eval('vector-rocks', (game) => game.pause());
    const directions = await page.$$eval('.hud, .field, .thumb, .screen', (nodes) =>
      nodes.map((node) => getComputedStyle(node).direction),
    );
    assert.deepEqual(directions, ['rtl', 'ltr', 'ltr', 'ltr', 'rtl']);
    await close();
  });

  it('names keys as the player’s keyboard does', async () => {
    const azerty = `<script>navigator.keyboard.getLayoutMap = async () => new Map([['KeyW', 'z'], ['KeyA', 'q'], ['KeyM', ',']])</script>`;
    const { page, close } = await sites.open(`${azerty}${sites.scriptTag}<${TAG}></${TAG}>`);
    await pressPlay(page, TAG);
    await page.getByText('Z Q S D lead').waitFor();
    await page.keyboard.press('p');
    await page.locator('[part~=help]').click();
    await page.locator('.page').waitFor();
    assert.match((await page.locator('kbd').allInnerTexts()).join(''), /ZQSD.*,$/);
    await close();
  });

  it('and a score server together add no more than their limit of bytes', async () => {
    // Arabic is the largest language, and Sweetly has the most words.
    const [plain, full] = [
      await fetchedBytes(sites, 'sweets-match'),
      await fetchedBytes(sites, 'sweets-match', `lang="ar" server="${server.url}"`),
    ];
    const added = full.playing - plain.playing;
    assert.ok(added > 0 && added <= BYTE_LIMITS.extras, `${added} B`);
  });

  it('is fetched for the page’s own game alone', async () => {
    const { page, fetched, close } = await sites.open(`${sites.scriptTag}<${TAG} lang="de"></${TAG}>`);
    await pressPlay(page, TAG);
    const text = (await Promise.all(fetched.map((response) => response.text()))).join();
    const wordsIn = async (game, code) => (await import(`../../src/games/${game}/words/${code}.js`)).words;
    for (const game of readdirSync('src/games').filter((name) => existsSync(`src/games/${name}/words`))) {
      const words = await Promise.all(['en', 'de', 'fr'].map((code) => wordsIn(game, code)));
      const isOwn = game === 'serpent';
      assert.deepEqual(
        words.map(({ story }) => text.includes(story)),
        [isOwn, isOwn, false],
        game,
      );
    }
    await close();
  });
});

describe('at 280 px, in every language and in a wide font too, no screen overflows', () => {
  for (const [{ tag, mode, name: board }, hasTouch] of ALL_MODES.flatMap((each) => [
    [each, false],
    [each, true],
  ])) {
    it(`<${tag}> in ${mode} by ${hasTouch ? 'touch' : 'keyboard'}`, async () => {
      const { page, close } = await sites.open(
        `<body style="margin:0">${sites.scriptTag}<${tag} mode="${mode}" modes="all" server="${server.url}"></${tag}><arcade-scores server="${server.url}" board="${board}"></arcade-scores>`,
        { viewport: { width: 280, height: 640 }, hasTouch, isMobile: hasTouch },
      );
      const part = (name) => page.locator(`${tag} [part~=${name}]`).first();
      const found = [];
      async function check(screen, selector = tag) {
        found.push(
          ...(await overflowsIn(page, selector, [...LANGUAGES, 'en'])).map((fault) => `${screen}, ${fault}`),
        );
      }
      async function open(...names) {
        for (const name of names) {
          await part(name).dispatchEvent('click');
          await part('back').waitFor();
          await check(name);
          await part('back').dispatchEvent('click');
        }
      }
      await addWideFont(page);
      await check('poster');
      await pressPlay(page, tag);
      await playTicks(page, tag, 30);
      await check('play');
      await page.$eval(tag, (game) => game.pause());
      await check('pause');
      await open('help');
      await page.$eval(tag, (game) => game.end());
      await part('submit').dispatchEvent('click');
      await check('name');
      await part('name').fill('Wolfeschlegelsteinha');
      await part('submit').dispatchEvent('click');
      await page.locator('arcade-scores [part~=row]').first().waitFor();
      await check('rank');
      await check('board', 'arcade-scores');
      await open('settings', 'high-scores', 'share', 'watch-replay');
      await page.$eval(tag, async (game) => {
        game.challenge = window.heard.find(({ type }) => type === 'game-over').detail.replay;
        game.reset();
      });
      await page.locator(`${tag} [part=note]:not(:empty)`).waitFor();
      await check('invitation');
      await page.$eval(tag, (game) => game.start().then(() => game.end()));
      await part('play-again').waitFor();
      await check('challenged');
      await close();
      assert.equal(found.join('\n'), '');
    });
  }
});

describe('at 280 px, the long score of a whole run leaves room for the other readouts', () => {
  for (const { tag, mode } of ALL_MODES.filter((each) => each.mode !== 'classic')) {
    it(`<${tag}> in ${mode}`, async () => {
      const { replay, score } = botRun(tag, { seed: 'a', options: { mode } });
      const { page, close } = await sites.open(
        `<body style="margin:0">${sites.scriptTag}<${tag} mode="${mode}" replay="${replay}"></${tag}>`,
        { viewport: { width: 280, height: 640 } },
      );
      await pressPlay(page, tag, 'watching');
      await page.getByRole('slider').press('End');
      await page.$eval(
        tag,
        (game, last) => window.manualFrames.until(() => game.snapshot().score === last),
        score,
      );
      await page.locator('.readouts [part=score]').waitFor();
      assert.equal(await page.$eval('.readouts', (row) => row.scrollWidth - row.clientWidth), 0);
      await close();
    });
  }
});
