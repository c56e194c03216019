import { botRun } from 'arcade-elements/rules';
import { BROWSER_FLAGS } from '../scripts/browser.js';
import { playTicks, pressPlay, startSites } from '../test/support/host-page.js';
import { replaceCartridge } from '../test/support/replace-cartridge.js';
import { median, percentile, rounded } from './figures.js';
import { busiestOf } from './scenarios.js';

export const MAX_FRAME_MS = 4;
const FRAMES = 600;

/**
 * Runs in the page: times `count` frames of one tick. Software WebGL paints on the same cores as the script, and
 * would be timed with it, so each frame waits until the last is painted.
 */
async function timeFrames([tag, count]) {
  const { manualFrames } = window;
  const gl = document.querySelector(tag).shadowRoot.querySelector('.picture canvas').getContext('webgl');
  const times = [];
  for (let frame = 0; frame < count; frame++) {
    await manualFrames.realFrame();
    await manualFrames.realFrame();
    gl.getError();
    const start = performance.now();
    manualFrames.next();
    times.push(performance.now() - start);
  }
  return times;
}

/** The same game with nothing to step, draw or play. */
const EMPTIED = `({ rules: { ...real.rules, step() {} }, scenes: (k) => k.scene('play', () => {}), soundtrack: undefined })`;

/** A page 900 px wide, whose replay is at the start of its busiest stretch. `prepare` runs there, on the element, before Play. */
export async function openBusiest(sites, { tag, mode }, isEmpty, prepare) {
  const { replay, ticks } = botRun(tag, busiestOf(tag, mode));
  const visit = await sites.open(
    `<body style="margin:0">${sites.scriptTag}<${tag} mode="${mode}" replay="${replay}"></${tag}>`,
    { viewport: { width: 900, height: 700 }, realClock: true },
  );
  const { page } = visit;
  if (isEmpty) await replaceCartridge(page, EMPTIED);
  if (prepare) await page.$eval(tag, prepare);
  await pressPlay(page, tag, 'watching');
  const setHeight = async (height) => {
    await page.$eval(tag, (game, value) => (game.style.height = value), height);
    await page.waitForTimeout(200);
  };
  // Without a playfield nothing is drawn, which gets to the busy part quickly. A second of drawing then warms the scene.
  await setHeight('88px');
  await playTicks(page, tag, ticks - FRAMES - 60);
  await setHeight('');
  await page.evaluate(timeFrames, [tag, 59]);
  return {
    ...visit,
    devtools: await page.context().newCDPSession(page),
    run: () => page.evaluate(timeFrames, [tag, FRAMES]),
  };
}

async function times(sites, game, isEmpty, rate) {
  const { devtools, run, close } = await openBusiest(sites, game, isEmpty);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate });
  return run().finally(close);
}

/** Bytes a frame that the library's own code allocates, garbage included. */
async function allocation(sites, game, isEmpty) {
  const { devtools, run, close } = await openBusiest(sites, game, isEmpty);
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 1024,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await run();
  const { profile } = await devtools.send('HeapProfiler.stopSampling');
  await close();
  const sizeOf = ({ callFrame, selfSize, children }, isOurs) => {
    const counts = isOurs || callFrame.url.includes('/arcade/');
    return children.reduce((sum, child) => sum + sizeOf(child, counts), counts ? selfSize : 0);
  };
  return sizeOf(profile.head) / FRAMES;
}

export async function frames(_tags, modes) {
  const rows = {};
  const sites = await startSites('dist', BROWSER_FLAGS);
  for (const [name, ...scene] of [
    ...modes.map((game) => [game.name, game, false]),
    ['an empty scene', { tag: 'serpent-game', mode: 'classic' }, true],
  ]) {
    const [normal, slowed] = [await times(sites, ...scene, 1), await times(sites, ...scene, 4)];
    rows[name] = {
      median: rounded(median(normal)),
      '95th': rounded(percentile(normal, 0.95)),
      'slowed, median': rounded(median(slowed)),
      'slowed, 95th': rounded(percentile(slowed, 0.95)),
      'kB allocated': rounded((await allocation(sites, ...scene)) / 1000),
    };
  }
  await sites.close();
  const broken = modes
    .filter(({ name }) => rows[name]['95th'] > MAX_FRAME_MS)
    .map(({ name }) => `the frames of ${name}`);
  return {
    title: 'Script a frame at the busiest moment, in ms, also with the CPU slowed 4 times',
    rows,
    broken,
  };
}
