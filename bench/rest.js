import { BROWSER_FLAGS } from '../scripts/browser.js';
import { startSites } from '../test/support/host-page.js';

/** Long enough for a screen's entrance and a run's finale to end. */
const SETTLE_MS = 3500;
const WATCH_MS = 2000;

/** Runs in the page: counts the frames asked for and the draw calls made, in real time, in each state in turn. */
async function countWork([tag, settleMs, watchMs]) {
  const game = document.querySelector(tag);
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  let calls = 0;
  for (const [owner, name] of [
    [window, 'requestAnimationFrame'],
    [WebGLRenderingContext.prototype, 'drawElements'],
  ]) {
    const real = owner[name];
    owner[name] = function (...args) {
      calls++;
      return real.apply(this, args);
    };
  }
  const row = {};
  for (const act of [() => {}, () => game.start(), () => game.pause(), () => game.end()]) {
    await act();
    if (game.state !== 'playing') await wait(settleMs);
    const state = game.state;
    calls = 0;
    await wait(watchMs);
    row[state] = calls;
  }
  return row;
}

export async function rest(_tags, modes) {
  const rows = {};
  const sites = await startSites('dist', BROWSER_FLAGS);
  for (const { tag, mode, name } of modes) {
    const { page, close } = await sites.open(
      `${sites.scriptTag}<${tag} mode="${mode}" seed="bench"></${tag}>`,
      {
        realFrames: true,
        realPatience: true,
      },
    );
    rows[name] = await page.evaluate(countWork, [tag, SETTLE_MS, WATCH_MS]);
    await close();
  }
  await sites.close();
  const broken = Object.keys(rows)
    .filter((name) => ['idle', 'paused', 'over'].some((state) => rows[name][state] !== 0))
    .map((name) => `the rest of ${name}`);
  return { title: `Frames asked for and draw calls made in ${WATCH_MS / 1000} s`, rows, broken };
}
