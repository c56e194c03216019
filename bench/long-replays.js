import { botRun } from 'arcade-elements/rules';
import { BROWSER_FLAGS } from '../scripts/browser.js';
import { pressPlay, startSites } from '../test/support/host-page.js';
import { seekTo, twoHours } from '../test/support/long-replays.js';
import { median, rounded } from './figures.js';
import { runOfLength } from './scenarios.js';

const MAX_SHARE_OF_FIRST_SEEK = 1 / 3;
const MAX_TASK_MS = 50;
const SKIP_TICKS = 300;
const ROUNDS = 3;
const VIEW = { viewport: { width: 900, height: 700 }, realClock: true };

async function kilobytesInUse(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 1000;
}

/** Seeks to 5 s before the end, then to the end, and back again. */
async function timeSeeks(sites, { tag, mode }) {
  const { replay, ticks } = runOfLength(tag, 36_000, mode);
  const { page, close } = await sites.open(
    `${sites.scriptTag}<${tag} mode="${mode}" replay="${replay}"></${tag}>`,
    VIEW,
  );
  await pressPlay(page, tag, 'watching');
  // Software WebGL would paint each frame of a long seek on the script's own cores.
  await page.evaluate(() =>
    Object.assign(WebGLRenderingContext.prototype, { clear() {}, drawElements() {} }),
  );
  const timeSeek = async (tick) => {
    await page.waitForTimeout(300);
    return page.evaluate(`{
      const began = performance.now();
      (${seekTo})(document.querySelector('${tag}'), ${tick});
      performance.now() - began;
    }`);
  };
  const before = await kilobytesInUse(page);
  const first = await timeSeek(ticks - SKIP_TICKS);
  await timeSeek(ticks);
  const back = await timeSeek(ticks - SKIP_TICKS);
  const held = (await kilobytesInUse(page)) - before;
  await close();
  return { minutes: ticks / 3600, first, back, held };
}

export async function seeks(_tags, modes) {
  const rows = {};
  const sites = await startSites('dist', BROWSER_FLAGS);
  for (const game of modes) {
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await timeSeeks(sites, game));
    const middle = (part) => median(rounds.map((round) => round[part]));
    rows[game.name] = {
      minutes: rounded(middle('minutes')),
      'first seek': rounded(middle('first')),
      'back 5 s': rounded(middle('back')),
      'kB more held': Math.round(middle('held')),
    };
  }
  await sites.close();
  const broken = Object.keys(rows)
    .filter((name) => rows[name]['back 5 s'] > rows[name]['first seek'] * MAX_SHARE_OF_FIRST_SEEK)
    .map((name) => `the seek back in ${name}`);
  return { title: 'Seeking to 5 s before the end of a replay, ms', rows, broken };
}

/**
 * The longest task of the page's own thread during `act`, from Chromium's trace, and how long `act` took. An ending resizes
 * the canvas, which waits for software WebGL to finish its frame, so the thread's own work is given too.
 */
async function traced(page, act) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['toplevel', '__metadata'] });
  const began = performance.now();
  await act();
  const whole = performance.now() - began;
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threadOf = ({ pid, tid }) => `${pid} ${tid}`;
  const own = new Set(traceEvents.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const tasks = traceEvents.filter((event) => event.dur && own.has(threadOf(event)));
  if (!tasks.length) throw new Error('The trace has no task of the page.');
  const longestBy = (clock) =>
    rounded(tasks.reduce((most, task) => Math.max(most, task[clock] ?? 0), 0) / 1000);
  return { longest: longestBy('dur'), longestWork: longestBy('tdur'), whole };
}

/** Runs in the page. */
async function untilFigureIn(game, selector) {
  while (!/\d/.test(game.shadowRoot.querySelector(selector)?.textContent))
    await new Promise((resolve) => setTimeout(resolve, 20));
}

export async function challenges() {
  const rows = {};
  const sites = await startSites('dist', BROWSER_FLAGS);
  for (const [name, tag, replay] of [
    ['one tick', 'serpent-game', botRun('serpent-game', { seed: 'bench', maxTicks: 1 }).replay],
    ['the longest replay', 'serpent-game', twoHours()],
    ['the slowest rules, 10 minutes', 'bomb-descent', runOfLength('bomb-descent', 36_000).replay],
  ]) {
    const { page, close } = await sites.open(sites.scriptTag, VIEW);
    await page.evaluate((text) => void (location.hash = `challenge=${text}`), replay);
    await page.waitForTimeout(1000);
    const link = await traced(page, async () => {
      await page.evaluate((name) => document.body.append(document.createElement(name)), tag);
      await page.$eval(tag, untilFigureIn, '[part=note]');
    });
    await pressPlay(page, tag);
    await page.waitForTimeout(1000);
    const ending = await traced(page, async () => {
      await page.$eval(tag, (game) => game.end());
      await page.$eval(tag, untilFigureIn, '.news');
    });
    await close();
    rows[name] = {
      'poster: longest task': link.longest,
      'ending: longest task': ending.longest,
      'without its waits': ending.longestWork,
      'until the verdict': Math.round(ending.whole),
    };
  }
  await sites.close();
  const broken = Object.keys(rows)
    .filter((name) => rows[name]['ending: longest task'] > MAX_TASK_MS)
    .map((name) => `the ending against ${name}`);
  return { title: 'A run that ends at once against a long challenge, ms', rows, broken };
}
