import assert from 'node:assert/strict';
import path from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { verify } from 'arcade-elements/rules';
import { reasonToSkip } from '../../scripts/engines.js';
import { serveFolders } from '../../scripts/static-server.js';
import { decodeReplay } from '../../src/core/replay.js';
import { ALL_MODES, ALL_RULES } from '../../src/catalogue.js';
import { buildKitGame } from '../support/kit-project.js';
import { scratch } from '../support/packed.js';
import { startWebKit, until } from '../support/webkit.js';

const [RIGHT, UP] = ['\ue014', '\ue013'];
const KIT_TAG = 'hop-game';

function hostPage(pathname, response) {
  const [, tag, mode] = /^\/page\/(.*)\/(.*)/.exec(pathname) ?? [];
  const body = `<!doctype html><meta charset="utf-8"><body style="width: 420px"><${tag} mode="${mode}" seed="webkit"></${tag}>
    <script type="module" src="/test/instruments.js"></script><script defer src="${tag === KIT_TAG ? `/kit/${tag}` : '/arcade'}.js"></script>`;
  return tag && response.writeHead(200, { 'content-type': 'text/html' }).end(body);
}

/** Runs in the page. */
function playAndCountColours() {
  const game = document.body.firstChild;
  window.manualFrames.ticks(game, 40);
  window.manualFrames.next();
  const context = Object.assign(document.createElement('canvas'), { width: 200, height: 200 }).getContext(
    '2d',
  );
  context.drawImage(game.shadowRoot.querySelector('.picture canvas'), 0, 0, 200, 200);
  return new Set(new Uint32Array(context.getImageData(0, 0, 200, 200).data.buffer)).size;
}

describe('WebKit', { skip: reasonToSkip('WebKit') }, () => {
  let webkit, site, games;
  before(async () => {
    const kitDist = await buildKitGame('starter', path.join(scratch, KIT_TAG));
    games = [(await import(pathToFileURL(path.join(kitDist, 'rules.mjs')))).rules];
    site = await serveFolders(
      { '/test/': 'test/support', '/kit/': kitDist, '/': 'dist' },
      { intercept: hostPage },
    );
    webkit = await startWebKit();
  });
  after(() => Promise.all([site.close(), webkit?.close()]));

  const untilState = (state) =>
    until(() => webkit.evaluate((wanted) => document.body.firstChild.state === wanted, state), state);
  async function click(part) {
    const centreOf = (name) => {
      const { x, y, width, height } = document.body.firstChild.shadowRoot
        .querySelector(`[part~=${name}]`)
        .getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    };
    await webkit.click(await webkit.evaluate(centreOf, part));
  }

  for (const { tag, mode } of [...ALL_MODES, { tag: KIT_TAG, mode: 'classic' }]) {
    it(`plays <${tag}> in ${mode} by mouse and keys, draws it, and Node verifies the run`, async () => {
      await webkit.send('url', { url: `${site.url}/page/${tag}/${mode}` });
      // The driver may answer before deferred scripts have run.
      await until(() => webkit.evaluate((name) => document.querySelector(name)?.state === 'idle', tag), tag);
      await click('play');
      await untilState('playing');
      for (const key of [UP, ' ', RIGHT, ' ']) await webkit.press(key);
      assert.ok((await webkit.evaluate(playAndCountColours)) > 30, 'The picture is blank.');
      await webkit.press('p');
      await untilState('paused');
      await click('end-run');
      await untilState('over');
      const { over, logged } = await webkit.evaluate(() => ({
        over: window.probe.events.at(-1).detail,
        logged: window.probe.logged,
      }));
      assert.deepEqual([verify(over.replay, {}, { games }).score, logged], [over.score, []]);
      assert.ok(
        decodeReplay(over.replay, [...ALL_RULES, ...games]).changes.length,
        'No key reached the run.',
      );
    });
  }
});
