// For the tests of <arcade-scores> and of the server's pages.
import { request } from 'node:http';
import { serveFolders } from '../../scripts/static-server.js';
import { createBoard } from '../../src/server/manage/boards.js';
import { GAME, STEADY_SEED } from './score-server.js';

/** On the cup's seed the bot scores more for each of these than for the one before. */
const SECONDS = [1, 2, 3, 5, 6, 7, 8, 9];

export const addCup = (server, fields) =>
  createBoard(server.desk, 'cup', { game: GAME, seed: STEADY_SEED, ...fields });

/** Lists a run on the cup, and gives its id. A higher `level`, from 1 to 8, has a higher score. */
export async function enterCup(server, name, level, who = { playerId: encodeURIComponent(name) }) {
  const seconds = SECONDS[level - 1];
  const run = await server.play({ board: 'cup', ticks: seconds * 60, ...who });
  server.clock.now += seconds * 1000;
  await server.finish(run, { name });
  return run.id;
}

/** As a game does when the server has accepted one of this browser's runs. It is what the first release stored. */
export const keepRun = (page, serverUrl, board, run) =>
  page.evaluate(
    (text) => localStorage.setItem('arcade-elements:servers', text),
    JSON.stringify({ version: 1, [`${serverUrl}/`]: { boards: { [board]: { claim: '', runs: [run] } } } }),
  );

/**
 * A proxy that puts a server under /scores. It notes each answer in `passed`, and while `standIn` is set, that
 * answers in the server's place. Playwright's own routing would turn off the browser's cache, and so its ETags.
 */
export async function startProxy() {
  const proxy = { upstream: '', passed: [], standIn: undefined };
  function intercept(path, response, incoming) {
    if (!path.startsWith('/scores/')) return false;
    const { method, headers, url } = incoming;
    if (proxy.standIn) proxy.standIn(response);
    else
      incoming.pipe(
        request(proxy.upstream + url.slice('/scores'.length), { method, headers, agent: false }, (answer) => {
          proxy.passed.push({ path, status: answer.statusCode });
          answer.pipe(response.writeHead(answer.statusCode, answer.headers));
        }).on('error', () => response.writeHead(502).end('Bad Gateway')),
      );
    return true;
  }
  const { url, close } = await serveFolders({}, { intercept });
  return Object.assign(proxy, { url: `${url}/scores`, close });
}

/** Runs in a page. Once `fetching` is back at 0, the page has done all that the answers lead to. */
function watchFetches() {
  const { fetch } = window;
  Object.assign(window, { fetching: 0, fetches: [] });
  window.fetch = async (address, options) => {
    window.fetches.push(String(address));
    window.fetching++;
    try {
      const response = await fetch(address, options);
      const text = await response.text();
      return Object.assign(response, { text: async () => text, json: async () => JSON.parse(text) });
    } finally {
      window.fetching--;
    }
  };
}

/** Stops the clock of the pages that are opened from now on. `pass` moves it and the server's, and gives what was fetched. */
export async function takeTime(page, clock, skewMs = 0) {
  await page.clock.install({ time: clock.now + skewMs - 3_600_000 });
  await page.clock.pauseAt(clock.now + skewMs);
  await page.addInitScript(watchFetches);
  await page.reload();
  return async function pass(ms) {
    clock.now += ms;
    await page.clock.fastForward(ms);
    while (await page.evaluate(() => window.fetching));
    return page.evaluate(() => window.fetches.splice(0));
  };
}
