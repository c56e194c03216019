import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { after, afterEach, beforeEach, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { arcadeGame } from 'arcade-elements/vite';
import { createBuilder } from 'vite';
import { signedIn } from '../support/admin.js';
import { startSqlite } from '../support/databases.js';
import { playTicks, pressPlay, startSites } from '../support/host-page.js';
import { folderMaker } from '../support/kit-modules.js';
import { GAME, runServer, until } from '../support/score-server.js';

const TAG = 'hop-game';
/** Eight silent samples. */
const WAV = Buffer.from('UklGRiwAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQgAAACAgICAgICAgA==', 'base64');

const root = folderMaker()({
  'package.json': '{ "type": "module" }',
  'src/hop.wav': WAV,
  'src/hero.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64"><circle cx="32" cy="32" r="30" fill="gold"/></svg>',
  'src/rules.ts': `
    import { defineRules } from 'arcade-elements/kit';
    export const rules = defineRules({
      tag: '${TAG}',
      title: '<b>Hop</b>',
      options: { gain: { default: 1, min: 1, max: 9 } },
      create: (options) => ({ ...options }),
      step(state) { state.score += state.gain; },
    });`,
  'src/game.ts': `
    import { defineGame } from 'arcade-elements/kit';
    import hero from './hero.svg';
    import hop from './hop.wav';
    import { rules } from './rules.js';
    defineGame({
      rules, poster: hero, images: { hero }, sounds: { hop },
      scenes: (k) => k.scene('play', () => k.add([k.sprite('hero'), k.pos(100, 100)])),
    });`,
});
mkdirSync(path.join(root, 'node_modules'));
symlinkSync(path.resolve(), path.join(root, 'node_modules/arcade-elements'), 'junction');
await (
  await createBuilder({ root, configFile: false, logLevel: 'error', plugins: [arcadeGame()] })
).buildApp();
const games = [(await import(pathToFileURL(path.join(root, 'dist/rules.mjs')))).rules];

const sites = await startSites();
const sqlite = startSqlite();
after(() => sites.close().then(sqlite.remove));

let server, visit, page;
beforeEach(async () => (server = await runServer(sqlite.newDatabase(), { games: [root] })));
afterEach(() => Promise.all([visit.close(), server.stop()]));

const element = (tag, more = '') => `<${tag} server="${server.url}" ${more}></${tag}>`;
const kitScript = () => `<script src="${server.url}/games/${TAG}.js" crossorigin></script>`;
const table = () => element('arcade-scores', `board="${TAG}"`);
const part = (name, tag = TAG) => page.locator(`${tag} [part~=${name}]`);
const unsentTags = () =>
  page.evaluate(() =>
    JSON.parse(localStorage['arcade-elements:outbox']).parcels.map(({ replay }) => replay.split('.')[0]),
  );

async function open(opening) {
  visit = await opening;
  ({ page } = visit);
}

async function playAndSend(tag) {
  await pressPlay(page, tag);
  await playTicks(page, tag, 100);
  await page.keyboard.press('p');
  await part('end-run', tag).click();
  await part('name', tag).fill('Ada');
  await page.keyboard.press('Enter');
}

async function rankedRun() {
  const run = await server.play({ board: TAG, games });
  await server.finish(run);
  return run;
}

async function watchToTheEnd(selector) {
  await page.locator(`${selector}[state=watching]`).waitFor();
  assert.equal((await playTicks(page, selector, 100)).score, 100);
  assert.deepEqual(visit.logged, []);
}

describe('a kit game on the server’s own pages', () => {
  it('is played and ranked in the iframe’s page', async () => {
    await open(sites.visit(`${server.url}/play/${TAG}`));
    assert.equal(await page.title(), '<b>Hop</b>');
    await playAndSend(TAG);
    await part('rank').waitFor();
    assert.deepEqual([(await server.scores(TAG))[0].score, visit.logged], [100, []]);
  });

  it('is shown and watched with its pictures and sounds, which no policy blocks', async () => {
    const { id } = await rankedRun();
    await open(sites.visit(`${server.url}/boards/${TAG}?screen`));
    await part('title').waitFor();
    const { cookies } = await signedIn(server);
    await page.context().addCookies([...cookies].map(([name, value]) => ({ name, value, url: server.url })));
    for (const address of [`watch/${id}`, `admin/run?run=${id}`]) {
      await page.goto(`${server.url}/${address}`);
      await part('play').click();
      await watchToTheEnd(TAG);
    }

    await page.goto(`${server.url}/admin/new-board`);
    assert.equal(await page.getByLabel('Gain').isVisible(), false);
    await page.getByLabel('Game', { exact: true }).selectOption({ label: '<b>Hop</b>' });
    assert.deepEqual([await page.getByLabel('Gain').isVisible(), visit.logged], [true, []]);
  });
});

describe('<arcade-scores> of a kit game', () => {
  it('shows a run as it is sent, and plays it', async () => {
    await open(sites.open(sites.scriptTag + kitScript() + element(TAG) + table()));
    await playAndSend(TAG);
    await page.locator('arcade-scores [part~=own]').getByRole('button', { name: 'Watch Ada' }).click();
    await watchToTheEnd(`arcade-scores ${TAG}`);
  });

  it('links to the server’s page where the game’s script is not loaded', async () => {
    const { id } = await rankedRun();
    await open(sites.open(sites.scriptTag + table()));
    await page.getByRole('button', { name: 'Watch Ada' }).click();
    assert.equal(
      await page.getByRole('link', { name: 'Watch' }).getAttribute('href'),
      `${server.url}/watch/${id}`,
    );
  });
});

describe('a kit game’s script beside ours', () => {
  const isOf = (tag) => (request) => request.method() === 'PUT' && request.postData().includes(`"${tag}.`);

  /** Both games finish a run that can't be sent. `isBlocked` says which requests fail. */
  async function leaveBothUnsent(isBlocked, beforePlay = () => {}) {
    await open(sites.open(sites.scriptTag + kitScript() + element(TAG) + element(GAME)));
    await page.route('**/v1/runs/*', (route) =>
      isBlocked(route.request()) ? route.abort() : route.continue(),
    );
    await page.evaluate(beforePlay);
    for (const tag of [TAG, GAME]) {
      const failed = page.waitForEvent('requestfailed', isOf(tag));
      await playAndSend(tag);
      await failed;
    }
  }

  it('sends each unsent run once, as one player', async () => {
    await leaveBothUnsent(() => true);
    assert.deepEqual(await unsentTags(), [TAG, GAME]);
    const address = page.url();
    await page.goto('about:blank');
    await page.unrouteAll();
    const sent = [];
    page.on('request', (request) => request.method() === 'PUT' && sent.push(request.postDataJSON()));
    await page.goto(address);
    await until(async () => !(await unsentTags()).length);
    assert.deepEqual(sent.map(({ replay }) => replay.split('.')[0]).sort(), [TAG, GAME]);
    assert.equal(sent[0].playerId, sent[1].playerId);
    assert.deepEqual([(await server.scores(TAG)).length, (await server.scores(GAME)).length], [1, 1]);
  });

  it('keeps the other’s unsent run after its own found no room in storage', async () => {
    let isBlocked = () => true;
    await leaveBothUnsent(
      (request) => isBlocked(request),
      () => {
        const { setItem } = Storage.prototype;
        Storage.prototype.setItem = function (key, value) {
          if (value.includes('"hop-game.')) throw new DOMException('Full', 'QuotaExceededError');
          setItem.call(this, key, value);
        };
      },
    );
    assert.deepEqual(await unsentTags(), [GAME]);
    isBlocked = isOf(GAME);
    await until(() =>
      page.evaluate(
        () => dispatchEvent(new Event('online')) && window.heard.some(({ type }) => type === 'game-submit'),
      ),
    );
    assert.deepEqual(await unsentTags(), [GAME]);
  });
});
