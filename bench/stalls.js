import { botRun } from 'arcade-elements/rules';
import { BROWSER_FLAGS } from '../scripts/browser.js';
import { PHONE, pressPlay, startSites } from '../test/support/host-page.js';
import { percentile, rounded } from './figures.js';
import { busiestOf } from './scenarios.js';

const FRAME_MS = 1000 / 60;
const SLOWED = { rate: 4, frames: 3600 };

/**
 * Runs in the page: plays a frame to a task, and times each with its style and layout. WebGL is told to paint nothing,
 * since in software that alone takes longer than a frame. Sprites are painted and uploaded as ever.
 */
async function timeTasks([tag, count]) {
  const game = document.querySelector(tag);
  const gl = game.shadowRoot.querySelector('.picture canvas').getContext('webgl');
  const { prototype } = WebGLRenderingContext;
  const { texSubImage2D } = prototype;
  let painted = 0;
  Object.assign(prototype, {
    clear() {},
    drawElements() {},
    texSubImage2D(...given) {
      if (given.at(-1) instanceof HTMLCanvasElement) painted++;
      texSubImage2D.apply(this, given);
    },
  });
  const tasks = [];
  while (tasks.length < count && window.manualFrames.waiting) {
    await scheduler.postTask(() => {}, { priority: 'background' });
    // Frames come faster than in play, so the GPU's process is given time to catch up.
    gl.getError();
    painted = 0;
    const start = performance.now();
    window.manualFrames.next();
    game.getBoundingClientRect();
    tasks.push({ ms: performance.now() - start, painted });
  }
  return tasks;
}

async function tasksOf(sites, { tag, mode }, { rate, frames }) {
  const { replay } = botRun(tag, busiestOf(tag, mode));
  const { page, close } = await sites.open(
    `<body style="margin:0">${sites.scriptTag}<${tag} mode="${mode}" replay="${replay}" style="height: 100vh"></${tag}>`,
    { ...PHONE, realClock: true },
  );
  await pressPlay(page, tag, 'watching');
  await page.waitForTimeout(1000);
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
  return page.evaluate(timeTasks, [tag, frames]).finally(close);
}

export async function stalls(_tags, modes) {
  const rows = {};
  const sites = await startSites('dist', BROWSER_FLAGS);
  for (const game of modes) {
    const whole = await tasksOf(sites, game, { rate: 1, frames: Infinity });
    const slowed = await tasksOf(sites, game, SLOWED);
    const times = whole.map(({ ms }) => ms);
    rows[game.name] = {
      frames: whole.length,
      'that paint a sprite': whole.filter(({ painted }) => painted).length,
      '99.9th': rounded(percentile(times, 0.999)),
      longest: rounded(Math.max(...times)),
      'slowed: dropped in a minute': slowed.reduce((sum, { ms }) => sum + Math.floor(ms / FRAME_MS), 0),
    };
  }
  await sites.close();
  return {
    title:
      'The tasks of a whole run on a phone’s screen, in ms, and frames dropped with the CPU slowed 4 times',
    rows,
  };
}
