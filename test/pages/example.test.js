// The example is used as a stranger would use it: outside the checkout, with only the packed package.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { after, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { parseSync } from 'vite';
import { findBrowser } from '../../scripts/browser.js';
import { PHONE, playTicks, pressPlay, startSites } from '../support/host-page.js';
import { npmInstall, pack, run, runWith, scratch } from '../support/packed.js';
import { spawnServerOf, until } from '../support/score-server.js';

const TAG = 'lantern-tower';
/** What the bot plays on the seed "pinned". */
const PINNED = {
  classic: {
    score: 3230,
    won: false,
    ticks: 6833,
    replay:
      'lantern-tower.1.1.x1GAGwDpDuDuDlDkDABlCBBApDBBApDBBArDBBAkDBBArDBBArDBBAiDBBAhDBBA7CBBA9CBBA6CBBAzCBBA8CBBA7CBBA-CBBAwCBBA2CBBA1CBBAxCBBAwCBBAyCBBArCBBArCBBAqCBBAkCBBApCBBApCBBAsCBBAmCBBAoCBBAuCBBAiCBBAmCBBAmCBBAjCBBA_BBBA_BBBAiCBBAjCBBAjCBBAiCBBAiCBBA-BBBA5BBBAgCBBA6BBBA8BBBA7BBBA_BBBA7BBBA6BBBA4BBBA5BBBA4BBBA9BBBA0BBBA9BBBA0BBBA0BBBAyBBBA6BBBA3BBBA3BBBA3BBBAxBBBAzBBBAvBBBA-BBBAvBBBA3BBBA4BBBAyBBBAwBBBA0BBBAuBBBAzBBBAxBBBAyBBBA0BBBAyBBBAwBBBAtBBBArBBBAwBBBAuBBBAtBBBAwBBBArBBBAwBBBAuBBBApBBBAwBBBAsBBBAvBBBAtBBBArBBBArBBBAqBBBAtBBBAnBBBAvBBBApBBBAtBBBArBBBAsBBBAmBBBA.78d115f9',
  },
  midnight: {
    score: 1810,
    won: true,
    ticks: 1273,
    replay:
      'lantern-tower.1.1.5nBAGwDpDuDuDlDkDBBlCBBApDBBApDBBArDBBAkDBBArDBBArDBBAiDBBAhDBBA7CBBA9CBBA6CBBAzCBBA.c6078181',
  },
};

const folder = path.join(scratch, TAG);
const installed = path.join(folder, 'node_modules/arcade-elements');
const importFile = (...parts) => import(pathToFileURL(path.join(...parts)));
let sites, games, verify, botRun;

before(async () => {
  const isSource = (file) => !['node_modules', 'dist'].includes(path.basename(file));
  cpSync(path.join('examples', TAG), folder, { recursive: true, filter: isSource });
  const manifestFile = path.join(folder, 'package.json');
  writeFileSync(
    manifestFile,
    readFileSync(manifestFile, 'utf8').replace('"file:../.."', JSON.stringify(`file:${pack()}`)),
  );
  npmInstall(folder);
  run(folder, 'npm', 'run', 'build');
  games = [(await importFile(folder, 'dist/rules.mjs')).rules];
  ({ verify, botRun } = await importFile(installed, 'dist/module/rules.js'));
  sites = await startSites(path.join(folder, 'dist'));
});
after(() => sites?.close());

async function open(t, body, options) {
  const visit = await sites.open(body, { viewport: { width: 360, height: 640 }, ...options });
  t.after(visit.close);
  return visit;
}

const game = (attributes) =>
  `<script src="${sites.files}/arcade/${TAG}.js"></script><${TAG} ${attributes}></${TAG}>`;

const lastHeard = (page, type) =>
  page.evaluate((wanted) => window.heard.findLast((event) => event.type === wanted)?.detail, type);

/** Presses when the hanging storey is about `offset` from a perfect fit, and lets it land. */
async function dropAt(page, offset, press) {
  await page.$eval(
    TAG,
    (element, wanted) => {
      for (let steps = 0; steps < 500; steps++) {
        const away = Math.abs((element.snapshot().offset ?? Infinity) - wanted);
        if (away < 2) return;
        window.manualFrames.ticks(element, away > 24 ? 7 : 1);
      }
      throw new Error(`The storey never came to ${wanted}.`);
    },
    offset,
  );
  await press();
  return playTicks(page, TAG, 12);
}

describe('the example game', () => {
  it('imports only its own files, the public package and Kaboom’s types', () => {
    const source = path.join(folder, 'src');
    const fromOutside = new Set();
    for (const name of readdirSync(source, { recursive: true }).filter((file) => file.endsWith('.ts'))) {
      const file = path.join(source, name);
      const { staticImports, dynamicImports } = parseSync(file, readFileSync(file, 'utf8')).module;
      assert.deepEqual(dynamicImports, []);
      for (const {
        moduleRequest: { value },
        entries,
      } of staticImports) {
        const isOwn = value.startsWith('.') && path.join(file, '..', value).startsWith(source + path.sep);
        const isKaboomType = value === 'kaboom' && entries.length && entries.every(({ isType }) => isType);
        if (!isOwn && !isKaboomType) fromOutside.add(value);
      }
    }
    assert.deepEqual([...fromOutside], ['arcade-elements/kit']);
  });

  it('asks for the versions of tools that we use', () => {
    const [its, ours] = [folder, '.'].map(
      (place) => JSON.parse(readFileSync(path.join(place, 'package.json'), 'utf8')).devDependencies,
    );
    for (const [name, version] of Object.entries(its)) assert.equal(version, ours[name], name);
  });

  it('passes its own checkGame', async () => {
    const report = runWith(
      { CHROME_PATH: await findBrowser() },
      folder,
      'npx',
      '--offline',
      'web-test-runner',
    );
    assert.match(report, /\b1 passed, 0 failed/);
  });

  for (const [mode, { replay, ...pinned }] of Object.entries(PINNED)) {
    it(`still plays a replay of the mode ${mode}, which its bot still makes`, () => {
      const settings = { seed: 'pinned', options: { mode } };
      const { score, won, ticks } = verify(replay, settings, { games });
      assert.deepEqual({ score, won, ticks }, pinned);
      assert.equal(botRun(TAG, { ...settings, games }).replay, replay);
    });
  }

  it('fits, shears and topples storeys at a real key', async (t) => {
    const { page, logged } = await open(t, game('seed="keys"'));
    await pressPlay(page, TAG);
    const towers = [];
    for (const offset of [0, 20, 0, 0, 100]) {
      const { score, storeys, width } = await dropAt(page, offset, () => page.keyboard.press('Space'));
      towers.push([score, storeys, Math.round(width)]);
    }
    assert.deepEqual(towers, [
      [20, 1, 160],
      [30, 2, 138],
      [50, 3, 138],
      [80, 4, 146],
      [80, 4, 146],
    ]);
    assert.deepEqual(logged, []);
  });

  it('lights a storey at a touch on a phone, in German', async (t) => {
    const { page, logged } = await open(t, game('seed="touch" mode="midnight" lang="de"'), PHONE);
    await page.getByText('Laternenturm').first().waitFor();
    await page.locator(`${TAG} [part=play]`).tap();
    await page.locator(`${TAG}[state=playing]`).waitFor();
    const { score } = await dropAt(page, 0, () => page.touchscreen.tap(80, 200));
    assert.deepEqual([score, (await lastHeard(page, 'game-status')).toLight], [20, 11]);
    await page.getByText('Dunkel 11').first().waitFor();
    assert.deepEqual(logged, []);
  });

  it('is ranked by the installed server, listed, watched and verified', async (t) => {
    const cli = path.join(installed, 'dist/server/cli.js');
    const server = await spawnServerOf(cli, path.join(scratch, 'scores.db'), '--game', folder);
    t.after(() => server.stop());
    const { page, logged } = await open(
      t,
      `<script src="${server.url}/games/${TAG}.js" crossorigin></script>
      <script src="${server.url}/arcade.min.js" crossorigin></script>
      <${TAG} server="${server.url}"></${TAG}>
      <arcade-scores server="${server.url}" board="${TAG}"></arcade-scores>`,
    );
    const part = (name, tag = TAG) => page.locator(`${tag} [part~=${name}]`);
    await pressPlay(page, TAG);
    await dropAt(page, 0, () => page.keyboard.press('Space'));
    const played = await dropAt(page, 0, () => page.keyboard.press('Space'));
    await page.keyboard.press('p');
    await part('end-run').click();
    // The server refuses a run that arrives sooner than it could have been played.
    await sleep((played.tick * 1000) / 60);
    await part('name').fill('Zoë');
    await page.keyboard.press('Enter');
    await until(() => lastHeard(page, 'game-submit'));

    const { ranked, replay, seed } = await lastHeard(page, 'game-over');
    const [{ name, score }] = await server.scores(TAG);
    assert.deepEqual([ranked, name, score], [true, 'Zoë', 50]);
    const verified = verify(replay, { game: TAG, seed }, { games });
    assert.deepEqual([verified.score, verified.ticks], [50, played.tick]);

    await page.getByRole('button', { name: 'Watch Zoë' }).click();
    await page.locator(`arcade-scores ${TAG}[state=watching]`).waitFor();
    assert.deepEqual(await playTicks(page, `arcade-scores ${TAG}`, played.tick), played);
    assert.deepEqual(logged, []);
  });
});
