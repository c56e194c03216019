import assert from 'node:assert/strict';
import { after, afterEach, beforeEach, describe, it } from 'node:test';
import { verify } from 'arcade-elements/rules';
import { expectNothingFromAxe } from '../support/axe.js';
import { startSqlite } from '../support/databases.js';
import { playTicks, pressPlay, startSites, untilState } from '../support/host-page.js';
import { GAME, runServer, STEADY_SEED } from '../support/score-server.js';

const sites = await startSites();
const sqlite = startSqlite();
after(() => sites.close().then(sqlite.remove));

let server, visit, page;
beforeEach(async () => (server = await runServer(sqlite.newDatabase())));
afterEach(() => Promise.all([visit.close(), server.stop()]));

async function open(body, options) {
  visit = await sites.open(sites.scriptTag + body.replaceAll('SERVER', `server="${server.url}"`), {
    viewport: { width: 400, height: 900 },
    ...options,
  });
  ({ page } = visit);
}
const game = (attributes = '') => `<${GAME} SERVER ${attributes}></${GAME}>`;
const board = (attributes = `board="${GAME}"`) => `<arcade-scores SERVER ${attributes}></arcade-scores>`;
const part = (name, tag = GAME) => page.locator(`${tag} [part~=${name}]`);
const shows = (tag, text) => page.locator(tag).getByText(text).first().waitFor();
const heard = (type) =>
  page.evaluate(
    (wanted) => window.heard.filter((event) => event.type === wanted).map(({ detail }) => detail),
    type,
  );
const stored = () => page.evaluate(() => JSON.stringify(localStorage));
const isPut = (route) => route.request().method() === 'PUT';

async function hears(type, count = 1) {
  await page.waitForFunction(
    ([wanted, least]) => window.heard.filter((event) => event.type === wanted).length >= least,
    [type, count],
    { polling: 20 },
  );
  return (await heard(type)).at(-1);
}

async function playAndEnd() {
  await page.keyboard.down('ArrowLeft');
  await playTicks(page, GAME, 100);
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.press('p');
  await part('end-run').click();
  return (await heard('game-over')).at(-1);
}

async function sendName(name) {
  await part('name').fill(name);
  await page.keyboard.press('Enter');
}

async function openAndPlay(body = game()) {
  await open(body);
  await pressPlay(page, GAME);
  return playAndEnd();
}

describe('a game with a score server on another origin', () => {
  it('is played, named, listed, watched and challenged', async () => {
    await open(game('player-name="Offered" seed="ignored"') + board());
    await shows('arcade-scores', 'No scores yet');
    assert.equal(await stored(), '{}');
    await pressPlay(page, GAME);
    const over = await playAndEnd();
    assert.deepEqual(
      [over.ranked, over.challenged, over.seed === 'ignored', await part('name').inputValue()],
      [true, false, false, 'Offered'],
    );
    await expectNothingFromAxe(page, GAME);
    await sendName('<b>Zoë</b>');
    const submitted = await hears('game-submit');
    assert.deepEqual(submitted, {
      game: GAME,
      board: GAME,
      rank: 1,
      score: over.score,
      claim: submitted.claim,
      prize: null,
    });
    await shows(GAME, submitted.claim);
    assert.deepEqual(
      [await part('rank').innerText(), await part('name', 'arcade-scores').innerText()],
      ['Rank 1', '<b>Zoë</b>'],
    );
    await part('high-scores').click();
    await page.locator(`${GAME} tr[aria-current=true]`).getByText('<b>Zoë</b>').waitFor();
    await expectNothingFromAxe(page, `${GAME}, arcade-scores`);

    const eventsSoFar = await page.evaluate(() => window.heard.length);
    const inner = `arcade-scores ${GAME}`;
    await page.getByRole('button', { name: 'Watch <b>Zoë</b>' }).click();
    await page.locator(`${inner}[state=watching]`).waitFor();
    assert.deepEqual(
      await playTicks(page, inner, 100),
      await page.$eval(GAME, (element) => element.snapshot()),
    );
    await expectNothingFromAxe(page, 'arcade-scores');
    await part('challenge', 'arcade-scores').click();
    await page.locator(`${inner}[state=playing]`).waitFor();
    await playTicks(page, inner, 100);
    assert.equal(await part('rival', inner).locator('b').innerText(), String(over.score));
    await page.$eval(inner, (element) => element.end());
    await part('close', 'arcade-scores').click();
    assert.deepEqual([await page.evaluate(() => window.heard.length), visit.logged], [eventsSoFar, []]);
  });

  it('loads none of this, and contacts nobody, without `server`', async () => {
    const over = await openAndPlay(`<${GAME}></${GAME}>`);
    await part('high-scores').click();
    assert.deepEqual(
      [
        over.ranked,
        visit.fetched.map((response) => response.url()).filter((url) => /ranking|scoreboard|v1/.test(url)),
      ],
      [false, []],
    );
  });

  it('plays the board’s options, whatever its attributes say, and leaves a challenge unranked', async () => {
    await server.addBoard('cup', { seed: STEADY_SEED, options: { assist: true } });
    const { seed, options, replay } = await openAndPlay(game('board=" Cup " assist="off" particles="low"'));
    assert.deepEqual([seed, options.assist, options.particles], [STEADY_SEED, true, 'high']);
    await page.evaluate((link) => (location.hash = `challenge=${link}`), replay);
    await part('play-again').click();
    await untilState(page, GAME, 'playing');
    const again = await playAndEnd();
    assert.deepEqual([again.challenged, again.ranked, await part('submit').count()], [true, false, 0]);
  });

  it('asks again for a name that is refused', async () => {
    await openAndPlay();
    for (const [name, cause] of [
      [' ', 'Type a name'],
      ['shit', 'won’t do'],
    ]) {
      await sendName(name);
      await shows(GAME, cause);
    }
    await sendName('Ada');
    await hears('game-submit');
    assert.equal((await server.scores())[0].name, 'Ada');
  });

  it('lists nobody unasked, but sends for someone who has given a name and goes straight on', async () => {
    await openAndPlay();
    const accepted = () =>
      server.db.selectFrom('runs').select(['name', 'player']).where('status', '=', 'accepted').execute();
    const again = async () => {
      await part('play-again').click();
      await untilState(page, GAME, 'playing');
      await playAndEnd();
    };
    await again();
    await sendName('Ada');
    await hears('game-submit');
    await again();
    await again();
    await hears('game-submit', 2);
    const [first, ...rest] = await accepted();
    assert.deepEqual([first.name, rest], ['Ada', [first]]);
  });

  const troubles = {
    down: (route) => route.abort(),
    silent: () => {},
    'something else': (route) =>
      route.fulfill({ body: '<h1>Sign in</h1>', headers: { 'access-control-allow-origin': '*' } }),
  };
  for (const [trouble, handle] of Object.entries(troubles)) {
    it(`starts unranked, and says so, when the server is ${trouble}`, async () => {
      await open(game('seed="own"'), { realPatience: true });
      await page.route('**/v1/**', handle);
      await pressPlay(page, GAME);
      await shows(GAME, /^Unranked$/);
      const { ranked, seed } = await playAndEnd();
      assert.deepEqual([ranked, seed, await heard('game-error')], [false, 'own', []]);
      await shows(`${GAME} [part=screen]`, 'not available');
    });
  }

  it('starts unranked, with a warning, on a board of another game or another rules version', async () => {
    assert.equal((await openAndPlay(game('board="vector-rocks"'))).ranked, false);
    await server.db.updateTable('boards').set({ rules_version: 99 }).execute();
    await page.$eval(GAME, (element) => Object.assign(element, { board: null }).start());
    assert.equal((await playAndEnd()).ranked, false);
    assert.match(visit.logged.join(), /is for <vector-rocks>.*version 99/);
  });

  it('obeys reset(), pause() and a second start() while it waits for the server', async () => {
    await openAndPlay();
    const story = await page.$eval(GAME, async (element) => {
      const seen = [];
      window.heard.length = 0;
      for (const meanwhile of ['pause', 'start', 'reset']) {
        const started = element.start();
        seen.push(element.state);
        await Promise.all([element[meanwhile](), started]);
        seen.push(element.state);
      }
      return seen;
    });
    await page.waitForLoadState('networkidle');
    assert.deepEqual(
      [story, (await heard('game-start')).length],
      [['loading', 'paused', 'loading', 'playing', 'loading', 'idle'], 2],
    );
  });

  it('sends again when the answer is lost, and gets one row', async () => {
    const { score } = await openAndPlay();
    let puts = 0;
    await page.route('**/v1/runs/*', async (route) => {
      if (!isPut(route) || ++puts > 1) return route.continue();
      await route.fetch();
      await route.abort();
    });
    await sendName('Ada');
    await shows(GAME, 'tried again');
    assert.equal((await hears('game-submit')).score, score);
    assert.deepEqual(
      [puts, (await server.scores()).length, (await stored()).includes('token')],
      [2, 1, false],
    );
  });

  it('keeps a run while the server is down, and sends it once after a reload, with no Play', async () => {
    const { score } = await openAndPlay(game());
    await page.route('**/v1/**', (route) => route.abort());
    await sendName('shit');
    await shows(GAME, 'tried again');
    await page.reload();
    await page.evaluate(
      (markup) => document.body.insertAdjacentHTML('beforeend', markup),
      game().replace('SERVER', `server="${server.url}"`),
    );
    await page.unrouteAll();
    const { claim } = await hears('game-submit');
    await page.waitForLoadState('networkidle');
    assert.deepEqual(
      [(await server.scores()).map((row) => [row.name, row.score]), (await heard('game-submit')).length],
      [[['Player', score]], 1],
    );
    assert.ok((await stored()).includes(claim));
  });

  it('loses no run of a player who has sent a name: with the server down, a bad name, or a reload', async () => {
    await openAndPlay();
    await sendName('Ada');
    await hears('game-submit');
    await page.route('**/v1/runs/*', (route) => route.abort());
    for (const name of ['shit', 'Ada']) {
      await part('play-again').click();
      await untilState(page, GAME, 'playing');
      await playAndEnd();
      await part('name').fill(name);
    }
    await page.reload();
    await page.unrouteAll();
    await hears('game-submit', 2);
    const runs = await server.db.selectFrom('runs').select('name').execute();
    assert.deepEqual(runs.map(({ name }) => name).sort(), ['Ada', 'Ada', 'Player']);
    await pressPlay(page, GAME);
    await playAndEnd();
    assert.equal(await part('name').inputValue(), 'Ada');
  });

  it('goes on sending when its element is replaced in the middle', async () => {
    await openAndPlay();
    const held = new Promise((resolve) => void page.route('**/v1/runs/*', resolve, { times: 1 }));
    await page.waitForLoadState('networkidle');
    await sendName('Ada');
    const route = await held;
    await page.$eval(GAME, (element) => element.replaceWith(element.cloneNode()));
    await route.abort();
    assert.equal((await hears('game-submit')).rank, 1);
  });

  it('sends what release 1 left in storage', async () => {
    const { id, token, replay } = await server.play();
    await open(game());
    const parcels = [
      { server: `${server.url}/`, board: GAME, id, token, name: 'Kept', replay, at: Date.now() },
      7,
    ];
    await page.evaluate(
      (text) => localStorage.setItem('arcade-elements:outbox', text),
      JSON.stringify({ version: 1, parcels }),
    );
    await page.reload();
    await hears('game-submit');
    assert.equal(verify((await server.get(`/v1/runs/${id}`)).json.replay).ticks, 120);
  });

  it('says so when the board has closed meanwhile, and keeps nothing with storage="off"', async () => {
    await server.addBoard('cup', { closesAt: server.clock.now + 1 });
    await openAndPlay(game('board="cup" storage="off"'));
    server.clock.now += 3_600_000;
    await sendName('Late');
    await shows(GAME, 'has closed');
    assert.deepEqual([(await hears('game-error')).code, await stored()], ['submit', '{}']);
    await part('play-again').click();
    await untilState(page, GAME, 'playing');
    assert.equal((await playAndEnd()).ranked, false);
    await shows(GAME, 'has closed');
  });
});

describe('<arcade-scores>', () => {
  async function enter(name, settings) {
    await server.finish(await server.play({ playerId: name, ...settings }), { name });
  }
  const rowCount = (count) =>
    page.waitForFunction(
      (wanted) =>
        document.querySelector('arcade-scores').shadowRoot.querySelectorAll('[part~=row]').length === wanted,
      count,
      { polling: 20 },
    );

  it('follows its attributes, and goes from loading to an error to rows', async () => {
    for (const name of 'ABC') await enter(name);
    server.clock.now += 86_400_000;
    await enter('D');
    await open(board(`board="${GAME}" limit=" 2.0"`));
    await rowCount(2);
    const held = [];
    await page.route('**/v1/**', (route) => held.push(route));
    await Promise.all([
      page.waitForRequest('**/v1/**'),
      page.$eval('arcade-scores', (element) => element.setAttribute('period', 'DAY')),
    ]);
    await shows('arcade-scores', 'Loading…');
    await held[0].abort();
    await shows('arcade-scores', 'did not load');
    await expectNothingFromAxe(page, 'arcade-scores');
    await page.unrouteAll();
    await part('retry', 'arcade-scores').click();
    await rowCount(1);
  });

  it('names a missing attribute and an unknown board', async () => {
    await open(board('') + board('board="typo"'));
    await shows('arcade-scores', 'needs a "board"');
    await shows('arcade-scores', 'no board "typo"');
  });

  it('says why a replay is withheld, and takes a theme', async () => {
    await server.addBoard('today', { seed: 'daily' });
    await enter('A', { board: 'today' });
    await open(board('board="today" style="--arcade-accent: rgb(1, 2, 3)"'));
    await part('watch', 'arcade-scores').click();
    await shows('arcade-scores', 'stays hidden');
    assert.equal(
      await part('rank', 'arcade-scores')
        .locator('span')
        .evaluate((badge) => getComputedStyle(badge).backgroundColor),
      'rgb(1, 2, 3)',
    );
  });

  it('links to the server’s page when it is alone in its single file', async () => {
    await enter('A');
    visit = await sites.open(
      `<script src="${server.url}/standalone/arcade-scores.js"></script><arcade-scores server="${server.url.slice(7)}/" board="${GAME}"></arcade-scores>`,
    );
    ({ page } = visit);
    await part('watch', 'arcade-scores').click();
    await page.goto(await page.getByRole('link', { name: 'Watch replay' }).getAttribute('href'));
    await pressPlay(page, GAME, 'watching');
    await page.getByRole('link', { name: 'Challenge this run' }).click();
    await pressPlay(page, GAME);
    assert.deepEqual(visit.logged, []);
  });
});

describe('the high-score page', () => {
  it('reads without script, and gives axe nothing', async () => {
    await server.finish(await server.play(), { name: '<i>李</i>' });
    const plain = await sites.visit(server.url, { javaScriptEnabled: false });
    await plain.page.getByRole('link', { name: 'Oort Probe', exact: true }).click();
    assert.match(await plain.page.locator('tbody').innerText(), /^1\s+<i>李<\/i>/);
    visit = await sites.visit(plain.page.url());
    await plain.close();
    await expectNothingFromAxe(visit.page);
  });
});
