// A sixth game is added to a copy of the source, built and released. Then it gains options and a mode, and is built again.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { describeOnBoth } from '../support/databases.js';
import { playTicks, pressPlay, startSites } from '../support/host-page.js';
import { run, workingCopy } from '../support/packed.js';
import { expectRefusal, spawnServerOf } from '../support/score-server.js';

const TAG = 'catch-22';
const folder = workingCopy('sixth-game');
const inCopy = (...names) => path.join(folder, ...names);

function addToCatalogue() {
  const imports = `import { game as catch22 } from './games/catch/game.js';
    import { rules as catchRules } from './games/catch/rules/rules.js';\n`;
  const catalogue = readFileSync(inCopy('src/catalogue.ts'), 'utf8');
  writeFileSync(
    inCopy('src/catalogue.ts'),
    imports + catalogue.replace('\n];', '\n  { ...catch22, rules: catchRules },\n];'),
  );
}

async function release(name, ...build) {
  cpSync(`test/sixth-game/${name}`, inCopy('src'), { recursive: true });
  run(folder, 'npm', 'run', 'manifest');
  run(folder, ...build);
  cpSync(inCopy('dist'), inCopy('releases', name), { recursive: true });
  const cli = inCopy('releases', name, 'server/cli.js');
  const rules = await import(pathToFileURL(inCopy('releases', name, 'module/rules.js')));
  return { name, cli, ...rules };
}

addToCatalogue();
// Only the later release's types, site and other games' single files are looked at.
const first = await release(
  'first',
  process.execPath,
  'test/support/build-only.js',
  'client',
  'bundlers',
  'server',
  'boardPage',
  'screenPage',
  'catch_22',
);
const grown = await release('grown', 'npm', 'run', 'build');
const sites = await startSites(inCopy('releases'));
after(sites.close);

const pageWith = ({ name }, attributes = '') =>
  `<script src="${sites.files}/arcade/${name}/arcade.js" crossorigin></script><${TAG} ${attributes}></${TAG}>`;
const part = (page, name) => page.locator(`${TAG} [part~=${name}]`);
const heard = (page, type) =>
  page.evaluate(
    (wanted) => window.heard.filter((event) => event.type === wanted).map(({ detail }) => detail),
    type,
  );

/** Holds Space for `ticks`, lets the run play out, and gives its `game-over`. */
async function playOut(page, ticks = 90) {
  await page.keyboard.down('Space');
  await playTicks(page, TAG, ticks);
  await page.keyboard.up('Space');
  await page.$eval(TAG, (game) => window.manualFrames.until(() => game.state !== 'playing'));
  return (await heard(page, 'game-over')).at(-1);
}

async function opened(test, body, options) {
  const visit = await sites.open(body, options);
  test.after(visit.close);
  return visit;
}

describe('a sixth game, with nothing but its heart', () => {
  it('compiles, and keeps to the layers', () => {
    run(folder, 'node_modules/.bin/tsc');
    assert.match(run(folder, 'node_modules/.bin/depcruise', 'src'), /no dependency violations/);
  });

  it('gets its export, single file, component, types, manifest and place on the site', () => {
    const { exports } = JSON.parse(readFileSync(inCopy('package.json'), 'utf8'));
    for (const file of [...Object.values(exports[`./${TAG}`]), `dist/standalone/${TAG}.js`])
      assert.ok(existsSync(inCopy(file)), file);
    for (const file of [
      'custom-elements.json',
      'dist/types/react.d.ts',
      'dist/types/react/components.d.ts',
      'docs/strings.md',
      'site/index.html',
    ])
      assert.ok(readFileSync(inCopy(file), 'utf8').includes(TAG), file);
  });

  it('plays by the default controls, and reports figures of its own', async (test) => {
    const { page, logged } = await opened(test, pageWith(first, 'goal="9" lang="de"'));
    await pressPlay(page, TAG);
    assert.equal(await part(page, 'status').innerText(), 'fish 9');
    const over = await playOut(page);
    assert.deepEqual([over.score, over.won, first.verify(over.replay).score, logged], [9, true, 9, []]);
    assert.deepEqual((await heard(page, 'game-status')).at(0), { game: TAG, fish: 8 });
    assert.equal(await part(page, 'heading').textContent(), 'You win');
  });
});

describe('once it has gained options and a mode', () => {
  const settings = { seed: 'old', options: { goal: 5, net: 'large' } };
  const old = first.botRun(TAG, settings);

  it('writes the same replays, reads the old ones, and gives an old prize to no newer option', () => {
    assert.ok(old.score > 0);
    assert.deepEqual(
      [grown.botRun(TAG, settings), grown.verify(old.replay, { options: old.options })],
      [old, old],
    );
    for (const newer of [{ magnet: true }, { mode: 'storm' }, { net: 'vast' }]) {
      const { replay, score } = grown.botRun(TAG, {
        seed: 'old',
        options: { ...settings.options, ...newer },
      });
      assert.ok(score > old.score);
      assert.throws(() => grown.verify(replay, { options: { goal: 5 } }), { code: 'mismatch' });
      assert.throws(() => first.verify(replay), { code: 'unsupported' });
    }
  });

  it('keeps the bests that were saved, and keeps a mode’s apart', async (test) => {
    const earlier = await opened(test, pageWith(first));
    await pressPlay(earlier.page, TAG);
    await playOut(earlier.page);
    const { page } = await opened(test, pageWith(grown), {
      storageState: await earlier.page.context().storageState(),
    });
    await pressPlay(page, TAG);
    const classic = await playOut(page, 15);
    await page.$eval(TAG, (game) => Object.assign(game, { mode: 'storm' }).start());
    const storm = await playOut(page, 15);
    assert.deepEqual([classic.score, classic.best, storm.score, storm.best], [1, 9, 3, 3]);
  });

  it('lets a reader choose nothing newer than the page', async (test) => {
    const { page } = await opened(test, pageWith(grown));
    const stored = { version: 1, settings: { net: 'vast', magnet: true, mode: 'storm' } };
    await page.evaluate(
      (text) => localStorage.setItem('arcade-elements:catch-22', text),
      JSON.stringify(stored),
    );
    await pressPlay(page, TAG);
    assert.deepEqual((await playOut(page)).options, { goal: 22, net: 'small' });
    await part(page, 'settings').click();
    const row = page.locator('.page [role=group] [part~=setting]');
    const shown = [];
    for (let press = 0; press < 2; press++) {
      await row.click();
      shown.push(await row.locator('b').innerText());
    }
    assert.deepEqual(shown, ['large', 'small']);
  });

  const storm = grown.botRun(TAG, { seed: 'old', options: { ...settings.options, mode: 'storm' } });
  const LINKS = [
    ['an old link on the new script', grown, '', old, 'playing'],
    ['an old link on a page of the new mode', grown, 'mode="storm"', old, 'watching'],
    ['a link of the new mode on an old page', grown, '', storm, 'watching'],
    ['a link of the new mode on its own page', grown, 'mode="storm"', storm, 'playing'],
    ['a link of the new mode on the old script', first, '', storm, 'error'],
  ];
  for (const [title, script, attributes, { replay }, state] of LINKS) {
    it(`is ${state} for ${title}`, async (test) => {
      const { page } = await opened(test, pageWith(script, `goal="5" net="large" ${attributes}`));
      await page.evaluate((hash) => (location.hash = hash), `#challenge=${replay}`);
      await pressPlay(page, TAG, state);
      if (state === 'playing') assert.equal((await playOut(page)).challenged, true);
      else assert.deepEqual(await heard(page, 'game-start'), []);
    });
  }
});

describeOnBoth('its boards', (engine) => {
  let database;
  before(() => (database = engine.newDatabase()));

  async function serving(test, { cli }) {
    const server = await spawnServerOf(cli, database);
    test.after(() => server.stop());
    return server;
  }

  /** Plays as a new player, and gives what the board made of it. */
  async function rankedRun(test, script, server, name, { ticks, attributes = '' }) {
    const { page } = await opened(test, pageWith(script, `server="${server.url}" ${attributes}`));
    await pressPlay(page, TAG);
    assert.equal((await playOut(page, ticks)).ranked, true);
    await part(page, 'name').fill(name);
    await part(page, 'submit').click();
    await part(page, 'rank').waitFor();
    const [{ board, score, rank }] = await heard(page, 'game-submit');
    return [board, score, rank];
  }

  it('rank the old and the new script on the old server', async (test) => {
    const server = await serving(test, first);
    assert.deepEqual(await rankedRun(test, first, server, 'Ada', { ticks: 45 }), [TAG, 4, 1]);
    assert.deepEqual(await rankedRun(test, grown, server, 'Bo', { ticks: 25, attributes: 'magnet' }), [
      TAG,
      2,
      2,
    ]);
  });

  it('keep those runs on the new server, and rank both scripts among them', async (test) => {
    const server = await serving(test, grown);
    assert.deepEqual(await rankedRun(test, first, server, 'Cy', { ticks: 35 }), [TAG, 3, 2]);
    assert.deepEqual(await rankedRun(test, grown, server, 'Di', { ticks: 55 }), [TAG, 5, 1]);
    const rows = await server.scores(TAG);
    assert.deepEqual(
      rows.map(({ name }) => name),
      ['Di', 'Ada', 'Cy', 'Bo'],
    );
    assert.equal(grown.verify((await server.get(`/v1/runs/${rows[1].run}`)).json.replay).score, 4);
  });

  it('give the mode a board of its own, and refuse its replays on the old one', async (test) => {
    const server = await serving(test, grown);
    const stormRun = await rankedRun(test, grown, server, 'Eve', { ticks: 15, attributes: 'mode="storm"' });
    assert.deepEqual(stormRun, [`${TAG}-storm`, 3, 1]);
    const { json: ticket } = await server.call('POST', '/v1/runs', { board: TAG, playerId: 'cheat' });
    const { replay } = grown.botRun(TAG, { seed: ticket.seed, options: { mode: 'storm' } });
    expectRefusal(await server.finish({ ...ticket, replay }), 422, 'replay-mismatch', /"mode"/);
  });

  it('tell the old script that the mode’s board needs a later one, and let it play unranked', async (test) => {
    const server = await serving(test, grown);
    const { page, logged } = await opened(
      test,
      pageWith(first, `server="${server.url}" board="${TAG}-storm"`),
    );
    await pressPlay(page, TAG);
    assert.equal((await playOut(page)).ranked, false);
    assert.match(logged.join(), /version 2 of the rules, which needs a later release/);
  });
});
