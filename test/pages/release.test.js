import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import typescript from 'typescript';
import { serveFolders } from '../../scripts/static-server.js';
import { startSqlite } from '../support/databases.js';
import { findSwap, kindsOf } from '../support/find-swap.js';
import { playTicks, pressPlay, startSites } from '../support/host-page.js';
import { readKept, restoreScores, unpackRelease, withoutAdditions } from '../support/release.js';
import { runServer, signToken, spawnServerOf } from '../support/score-server.js';

/** The release's games, each with a key that does something in it and can't end a short run. */
const KEYS = {
  'serpent-game': 'ArrowUp',
  'sweets-match': null,
  'vector-rocks': 'Space',
  'bomb-descent': 'ArrowUp',
  'space-probe': 'ArrowLeft',
};
const TAGS = Object.keys(KEYS);
/** A server takes a run of up to 2 s at once. */
const SHORT_RUN_TICKS = 80;

const release = unpackRelease();
const { verify: releasedVerify } = await import(pathToFileURL(path.join(release, 'dist/module/rules.js')));
const sqlite = startSqlite();
const sites = await startSites();
const releasedFiles = await serveFolders(
  { '/': path.join(release, 'dist') },
  { intercept: (_, response) => void response.setHeader('access-control-allow-origin', '*') },
);
after(() => sites.close().then(releasedFiles.close).then(sqlite.remove));

const PRESENT = `${sites.files}/arcade`;
const RELEASED = releasedFiles.url;

function openWith(dist, options) {
  const viewport = { width: 360, height: 720 };
  return sites.open(`<script src="${dist}/arcade.js" crossorigin></script><body>`, {
    viewport,
    ...options,
  });
}

const show = (page, markup) => page.evaluate((html) => (document.body.innerHTML = html), markup);
const part = (page, tag, name) => page.locator(`${tag} [part~=${name}]`);

/** The detail of a game's latest event of a type, once there is one. */
async function hears(page, tag, type) {
  const latest = ([game, wanted]) =>
    window.heard.findLast((event) => event.type === wanted && event.detail.game === game)?.detail;
  return (await page.waitForFunction(latest, [tag, type], { polling: 20 })).jsonValue();
}

async function endRun(page, tag) {
  await page.$eval(tag, (element) => element.end());
  return hears(page, tag, 'game-over');
}

async function playShortRun(page, tag) {
  await pressPlay(page, tag);
  if (KEYS[tag]) await page.keyboard.down(KEYS[tag]);
  else {
    const snapshot = await playTicks(page, tag, 0);
    const { from, to } = findSwap(kindsOf(snapshot));
    for (const [row, col] of [from, to])
      await part(page, tag, 'cell')
        .nth(row * snapshot.cols + col)
        .click();
  }
  await playTicks(page, tag, SHORT_RUN_TICKS);
  if (KEYS[tag]) await page.keyboard.up(KEYS[tag]);
  return endRun(page, tag);
}

const pairings = {
  'the script of 0.1.0 with the present server': [RELEASED, runServer],
  'the present script with the server of 0.1.0': [
    PRESENT,
    (database) => spawnServerOf(path.join(release, 'dist/server/cli.js'), database, '--workers', '1'),
  ],
};
for (const [title, [dist, startServer]] of Object.entries(pairings)) {
  describe(title, () => {
    let server, visit;
    before(async () => {
      server = await startServer(sqlite.newDatabase());
      visit = await openWith(dist);
    });
    after(() => Promise.all([visit.close(), server.stop()]));

    for (const tag of TAGS) {
      it(`ranks and lists a run of <${tag}>, which 0.1.0 verifies`, async () => {
        const { page, logged } = visit;
        const place = `server="${server.url}" board="${tag}"`;
        await show(page, `<${tag} ${place}></${tag}><arcade-scores ${place}></arcade-scores>`);
        const over = await playShortRun(page, tag);
        assert.deepEqual([over.ranked, over.ticks], [true, SHORT_RUN_TICKS]);
        await part(page, tag, 'name').fill('Zoë');
        await page.keyboard.press('Enter');
        const { rank, score } = await hears(page, tag, 'game-submit');
        const [row] = await server.scores(tag);
        const { replay } = (await server.get(`/v1/runs/${row.run}`)).json;
        assert.deepEqual([rank, score, row.score, replay], [1, over.score, over.score, over.replay]);
        assert.equal(await part(page, 'arcade-scores', 'name').innerText(), 'Zoë');
        const verified = releasedVerify(replay);
        assert.deepEqual([withoutAdditions(over, verified), logged], [verified, []]);
      });
    }

    it('ranks a run on a page that is written for a contest', async () => {
      const { page } = visit;
      const [tag, token] = ['space-probe', await signToken({ sub: '17', name: 'Ada' })];
      await page.evaluate(() => (window.heard.length = 0));
      await show(page, `<${tag} server="${server.url}" ranked-only player-token="${token}"></${tag}>`);
      const { ranked, score } = await playShortRun(page, tag);
      // The script of 0.1.0 knows no tokens, and asks for a name.
      if (dist === RELEASED) await part(page, tag, 'submit').click();
      assert.deepEqual([ranked, (await hears(page, tag, 'game-submit')).score], [true, score]);
    });
  });
}

/** Runs in a page. Gives the result and every event, for a plain run and for each way that a listener can cut in. */
async function driveElement([testing, tag]) {
  const { playRun } = await import(testing);
  async function storyOf(settings, method) {
    const game = Object.assign(document.createElement(tag), { seed: 'release' });
    document.body.replaceChildren(game);
    window.heard.length = 0;
    if (method) game.addEventListener('game-score', () => game[method](), { once: true });
    game.addEventListener(
      'game-state',
      ({ detail }) => detail.state === 'paused' && setTimeout(() => game.resume()),
    );
    const result = await playRun(game, settings);
    return { result, events: [...window.heard], state: game.state, score: game.score };
  }
  const stories = { bot: await storyOf({ maxTicks: 600 }) };
  for (const method of ['pause', 'end', 'reset'])
    stories[method] = await storyOf({ replay: stories.bot.result.replay }, method);
  return stories;
}

describe('playRun', () => {
  const visits = {};
  before(async () => {
    for (const dist of [RELEASED, PRESENT]) visits[dist] = await openWith(dist);
  });
  after(() => Promise.all(Object.values(visits).map((visit) => visit.close())));
  const drive = (tag, { elements, driver }) =>
    visits[elements].page.evaluate(driveElement, [`${driver}/module/testing.js`, tag]);

  for (const tag of TAGS) {
    it(`of either release drives the other’s <${tag}>, with the events of 0.1.0`, async () => {
      const expected = await drive(tag, { elements: RELEASED, driver: RELEASED });
      const statesOf = ({ events }) => events.flatMap(({ detail }) => detail.state ?? []).join();
      assert.deepEqual(Object.values(expected).map(statesOf), [
        'playing,over',
        'playing,paused,playing,over',
        'playing,over',
        'playing,idle',
      ]);
      for (const mix of [
        { elements: PRESENT, driver: RELEASED },
        { elements: RELEASED, driver: PRESENT },
      ]) {
        const stories = await drive(tag, mix);
        assert.deepEqual(withoutAdditions(stories, expected), expected);
        assert.deepEqual(releasedVerify(stories.bot.result.replay), expected.bot.result);
      }
    });
  }
});

describe('a browser in which 0.1.0 saved its records', () => {
  const kept = readKept('local-storage');

  /** The records name their server by its URL, whose port is another each time. */
  async function openAsSaved(test, serverUrl = kept.server) {
    const localStorage = kept.records.map(({ name, value }) => ({
      name,
      value: value.replaceAll(kept.server, serverUrl),
    }));
    const storageState = { cookies: [], origins: [{ origin: sites.blog, localStorage }] };
    const { page, close } = await openWith(PRESENT, { storageState });
    test.after(close);
    // An unsent run is dropped after 8 days.
    await page.evaluate((savedAt) => void (Date.now = () => savedAt), Date.parse(kept.savedAt));
    return page;
  }

  async function serveAsSaved(test) {
    const database = sqlite.newDatabase();
    const { savedAt } = await restoreScores(database);
    const server = await runServer(database, { startsAt: savedAt });
    test.after(server.stop);
    return server;
  }

  const rowsOnShow = (page, tag) =>
    page
      .locator(`${tag} table:first-of-type tbody tr`)
      .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim())));

  it('shows each best and top ten', async (test) => {
    const page = await openAsSaved(test);
    for (const { tag, attributes, best, rows } of kept.tables) {
      await show(page, `<${tag} ${attributes}></${tag}>`);
      await pressPlay(page, tag);
      const over = await endRun(page, tag);
      await part(page, tag, 'high-scores').click();
      await page.locator(`${tag} .page`).waitFor();
      assert.deepEqual([tag, over.best, await rowsOnShow(page, tag)], [tag, best, rows]);
    }
  });

  it('keeps the name, the mute and the probe’s settings', async (test) => {
    const page = await openAsSaved(test);
    const tag = 'space-probe';
    await show(page, `<${tag}></${tag}>`);
    const { options } = await playShortRun(page, tag);
    assert.deepEqual(options, kept.probe.options);
    assert.equal(await part(page, tag, 'name').inputValue(), kept.name);
    assert.equal(await part(page, tag, 'mute').getAttribute('aria-pressed'), 'true');
    await part(page, tag, 'settings').click();
    await page.locator(`${tag} .page`).waitFor();
    const rows = await page.locator(`${tag} .page [role=group] [part~=setting]`).allInnerTexts();
    assert.deepEqual(
      rows.map((text) => text.replace(/\s+/g, ' ')),
      kept.probe.settings,
    );
  });

  it('sends the run that was left unsent, and then lets it go', async (test) => {
    const server = await serveAsSaved(test);
    const page = await openAsSaved(test, server.url);
    const { game: tag, score } = kept.unsent;
    await show(page, `<${tag} server="${server.url}"></${tag}>`);
    const { rank } = await hears(page, tag, 'game-submit');
    const row = (await server.scores(tag))[rank - 1];
    assert.deepEqual([row.name, row.score], [kept.name, score]);
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /token/);
  });

  it('is the same player to its server, with the same claim code', async (test) => {
    const server = await serveAsSaved(test);
    const page = await openAsSaved(test, server.url);
    const { game: tag, rank, claim } = kept.sent;
    const rowsBefore = await server.scores(tag);
    await show(page, `<${tag} server="${server.url}"></${tag}>`);
    await playShortRun(page, tag);
    await part(page, tag, 'high-scores').click();
    await page.locator(tag).getByText(claim).waitFor();
    assert.equal(await page.locator(`${tag} tr[aria-current=true] td`).first().innerText(), String(rank));
    await part(page, tag, 'back').click();
    await part(page, tag, 'submit').click();
    await hears(page, tag, 'game-submit');
    // The new run is shorter than their best, so only a stranger would have got a row for it.
    assert.deepEqual(await server.scores(tag), rowsBefore);
  });
});

describe('the package still has, of 0.1.0,', () => {
  const NAMED_FOR_ITS_CONTENT = /^[^/]+-[0-9a-f]{8}\.js$|^module\/chunks\/|^server\/src-[\w-]{8}\.js$/;
  const releasedPaths = readdirSync(path.join(release, 'dist'), { recursive: true })
    .map((file) => file.replaceAll(path.sep, '/'))
    .filter((file) => path.extname(file) && !NAMED_FOR_ITS_CONTENT.test(file));

  /** Checks the list against one name that it must hold, or an empty one would pass. */
  function expectNoneLost(listOf, sample) {
    const [released, present] = [listOf(release), new Set(listOf('.'))];
    assert.ok(released.includes(sample), `The release's list lacks "${sample}".`);
    assert.deepEqual(
      released.filter((name) => !present.has(name)),
      [],
    );
  }

  it('every file that isn’t named for its content', () => {
    const filesIn = (root) => releasedPaths.filter((file) => existsSync(path.join(root, 'dist', file)));
    expectNoneLost(filesIn, 'standalone/space-probe.js');
  });

  it('every name that a file of types exports', () => {
    function exportsIn(root) {
      const files = releasedPaths.filter((file) => file.endsWith('.d.ts'));
      const inDist = (file) => path.resolve(root, 'dist', file);
      const options = { module: typescript.ModuleKind.NodeNext, noLib: true, types: [] };
      const program = typescript.createProgram(files.map(inDist), options);
      const checker = program.getTypeChecker();
      // A name passed on from a file that has gone is still listed, but stands for nothing.
      const isReal = (symbol) =>
        !(symbol.flags & typescript.SymbolFlags.Alias) ||
        !checker.isUnknownSymbol(checker.getAliasedSymbol(symbol));
      return files.flatMap((file) => {
        const source = program.getSourceFile(inDist(file));
        const module = source && checker.getSymbolAtLocation(source);
        const exported = module ? checker.getExportsOfModule(module) : [];
        return exported.filter(isReal).map(({ name }) => `${file} ${name}`);
      });
    }
    expectNoneLost(exportsIn, 'types/react.d.ts SerpentGame');
  });

  it('every attribute, property, method, event, slot, part and CSS property', () => {
    const LISTS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties'];
    const featuresIn = (root) =>
      JSON.parse(readFileSync(path.join(root, 'custom-elements.json'), 'utf8'))
        .modules.flatMap(({ declarations }) => declarations)
        .flatMap((element) =>
          LISTS.flatMap((list) =>
            (element[list] ?? []).map(({ kind = list, name }) => `${element.tagName} ${kind} ${name}`),
          ),
        );
    expectNoneLost(featuresIn, 'space-probe method start');
  });
});
