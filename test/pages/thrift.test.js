import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { ALL_MODES } from '../../src/catalogue.js';
import { collectGarbage } from '../support/collect-garbage.js';
import { startSqlite } from '../support/databases.js';
import { playTicks, pressPlay, startSites } from '../support/host-page.js';
import { GAME, runServer } from '../support/score-server.js';

const sites = await startSites();
const sqlite = startSqlite();
const server = await runServer(sqlite.newDatabase());
after(() => sites.close().then(server.stop).then(sqlite.remove));

describe('a page that sets an attribute again and again', () => {
  /** Runs in the page. */
  async function readsWhileSetting(game) {
    const { getItem } = Storage.prototype;
    const read = [];
    Storage.prototype.getItem = (key) => (read.push(key), getItem.call(localStorage, key));
    for (let round = 0; round < 100; round++) {
      game.strings = { title: `Round ${round}` };
      await new Promise((resolve) => setTimeout(resolve));
    }
    Storage.prototype.getItem = getItem;
    return read;
  }

  for (const more of ['', 'ranked-only']) {
    it(`doesn’t make a game with a server ${more && `and ${more} `}read its storage each time`, async (test) => {
      const { page, close } = await sites.open(
        `${sites.scriptTag}<${GAME} server="${server.url}" ${more}></${GAME}>`,
      );
      test.after(close);
      const expectFewReads = async () => {
        const read = await page.$eval(GAME, readsWhileSetting);
        // A file or an answer that arrives meanwhile has its own reason to read.
        assert.ok(read.length < 25, `${read.length} reads for 100 changes: ${[...new Set(read)]}`);
      };
      await expectFewReads();
      await pressPlay(page, GAME);
      await playTicks(page, GAME, 61);
      await expectFewReads();
      await page.$eval(GAME, (game) => game.end());
      await page.locator('[part~=play-again]').waitFor();
      await expectFewReads();
    });
  }
});

describe('a poster that has been drawn and removed', () => {
  // Chromium has kept elements alive for an SVG filter in their picture.
  it('is collected as garbage, in every mode', async (test) => {
    const { page, close } = await sites.open(sites.scriptTag, { realFrames: true, listens: false });
    test.after(close);
    await page.evaluate(
      async (modes) => {
        window.removed = [];
        for (const { tag, mode, name } of modes) {
          const game = document.body.appendChild(Object.assign(document.createElement(tag), { mode }));
          while (!game.shadowRoot.querySelector('.poster slot > svg *'))
            await new Promise(requestAnimationFrame);
          for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
          game.remove();
          window.removed.push([name, new WeakRef(game)]);
        }
      },
      ALL_MODES.map(({ tag, mode, name }) => ({ tag, mode, name })),
    );
    const devtools = await page.context().newCDPSession(page);
    const alive = async () => {
      await collectGarbage(page, devtools);
      return page.evaluate(() => window.removed.flatMap(([name, game]) => (game.deref() ? name : [])));
    };
    for (let pass = 0; pass < 10 && (await alive()).length; pass++);
    assert.deepEqual(await alive(), []);
  });
});
