import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { BROWSER_FLAGS } from '../scripts/browser.js';
import { serveFolders } from '../scripts/static-server.js';
import { PHONE, startSites } from '../test/support/host-page.js';
import { median } from './figures.js';

const ROUNDS = 3;
/** Lighthouse's slow 4G: 1.6 Mbit/s down and 150 ms a round trip, on a CPU that is slowed 4 times. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const CPU_SLOWDOWN = 4;

/** As a static host serves `dist/`. */
function sendGzipped(path, response) {
  const headers = { 'content-type': 'text/javascript', 'content-encoding': 'gzip' };
  response.writeHead(200, { ...headers, 'access-control-allow-origin': '*' });
  return response.end(gzipSync(readFileSync(`dist${path}`)));
}

/** Runs in the page. Reading a pixel waits until all that was asked of the GPU is done. */
function timeFromTap(game) {
  let tappedAt;
  game.addEventListener('pointerup', ({ timeStamp }) => (tappedAt = timeStamp));
  window.timed = new Promise((resolve) =>
    game.addEventListener('game-start', () => {
      const gl = game.shadowRoot.querySelector('.picture canvas').getContext('webgl');
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      const whole = performance.now() - tappedAt;
      const arrivals = performance.getEntriesByType('resource').map(({ responseEnd }) => responseEnd);
      game.pause();
      resolve({ whole, fetching: Math.max(tappedAt, ...arrivals) - tappedAt });
    }),
  );
}

async function timeOnce(sites, files, { tag, mode }, rate) {
  const { page, close } = await sites.open(
    `<body style="margin:0"><script src="${files.url}/arcade.js" crossorigin></script><${tag} mode="${mode}" seed="bench"></${tag}>`,
    { ...PHONE, realFrames: true },
  );
  await page.waitForLoadState('networkidle');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
  await page.$eval(tag, timeFromTap);
  await page.locator('[part=play]').tap();
  return page.evaluate(() => window.timed).finally(close);
}

export async function phone(_tags, modes) {
  const rows = {};
  const [sites, files] = [
    await startSites('dist', BROWSER_FLAGS),
    await serveFolders({}, { intercept: sendGzipped }),
  ];
  for (const game of modes) {
    const [usual, slowed] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      usual.push(await timeOnce(sites, files, game, 1));
      slowed.push(await timeOnce(sites, files, game, CPU_SLOWDOWN));
    }
    const middle = (times, part) => Math.round(median(times.map((time) => time[part])));
    rows[game.name] = {
      'until the files have come': middle(usual, 'fetching'),
      'until the first frame': middle(usual, 'whole'),
      'with the CPU slowed': middle(slowed, 'whole'),
    };
  }
  files.close();
  await sites.close();
  return { title: 'From a tap on Play, on a phone’s screen and a slow 4G connection, ms', rows };
}
