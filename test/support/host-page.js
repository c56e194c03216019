import { chromium } from 'playwright-core';
import { findBrowser, TEST_FLAGS } from '../../scripts/browser.js';
import { serveFolders } from '../../scripts/static-server.js';
import { installManualFrames } from './manual-frames.js';

const EVENTS = ['state', 'request', 'start', 'score', 'status', 'over', 'submit', 'error'].map(
  (name) => `game-${name}`,
);

export const PHONE = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

/** Runs in a page. A game waits 2 s for its score server and 4 s for a host's pictures, which a busy machine could miss. */
function waitLongerForServers() {
  const { setTimeout } = window;
  window.setTimeout = (callback, ms, ...rest) =>
    setTimeout(callback, ms === 2000 || ms === 4000 ? 60_000 : ms, ...rest);
}

/** A browser, a host for `dist` with CORS headers, and a blog on another origin whose pages are given as text. */
export async function startSites(dist = 'dist', flags = TEST_FLAGS) {
  const pages = new Map();
  const files = await serveFolders(
    { '/arcade/': dist, '/no-cors/': dist },
    {
      intercept(path, response) {
        if (!path.startsWith('/no-cors/')) response.setHeader('access-control-allow-origin', '*');
        if (path !== '/moved/arcade.js') return false;
        response.writeHead(302, { location: '/arcade/arcade.js' }).end();
        return true;
      },
    },
  );
  const blog = await serveFolders(
    {},
    {
      intercept(path, response) {
        response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(pages.get(path) ?? '');
        return true;
      },
    },
  );
  const browser = await chromium.launch({ executablePath: await findBrowser(), args: flags });

  /** Opens `url`. The page's game events gather in `heard`, and whatever it logs in the result's `logged`. */
  async function visit(
    url,
    { realFrames, realClock = realFrames, realPatience, listens = true, ...options } = {},
  ) {
    const context = await browser.newContext({ viewport: { width: 520, height: 600 }, ...options });
    const page = await context.newPage();
    const logged = [];
    const fetched = [];
    page.on(
      'console',
      (message) => /GPU stall|GL Driver/.test(message.text()) || logged.push(message.text()),
    );
    page.on('pageerror', (error) => logged.push(String(error)));
    page.on('response', (response) => response.url().startsWith(blog.url) || fetched.push(response));
    if (!realPatience) await page.addInitScript(waitLongerForServers);
    if (!realFrames) await page.addInitScript(installManualFrames);
    if (!realClock) await page.addInitScript(() => window.manualFrames.takeClock());
    await page.addInitScript(
      (types) => {
        window.heard = [];
        for (const type of types) addEventListener(type, ({ detail }) => window.heard.push({ type, detail }));
      },
      listens ? EVENTS : [],
    );
    await page.goto(url);
    return { page, logged, fetched, close: () => context.close() };
  }

  return {
    files: files.url,
    scriptTag: `<script src="${files.url}/arcade/arcade.js" crossorigin></script>`,
    blog: blog.url,
    visit,
    open(body, options) {
      const path = `/page-${pages.size}`;
      pages.set(
        path,
        `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Blog</title>${body}`,
      );
      return visit(blog.url + path, options);
    },
    async close() {
      await browser.close();
      files.close();
      blog.close();
    },
  };
}

/** Waits on a timer, since the page's frames are the test's own. */
export function untilState(page, tag, state) {
  const hasState = ([name, wanted]) => document.querySelector(name).state === wanted;
  return page.waitForFunction(hasState, [tag, state], { polling: 20 });
}

export async function pressPlay(page, tag, state = 'playing') {
  await page.locator(`${tag} [part=play]`).click();
  await untilState(page, tag, state);
}

export function playTicks(page, tag, count) {
  return page.$eval(
    tag,
    (element, ticks) => {
      window.manualFrames.ticks(element, ticks);
      return element.snapshot();
    },
    count,
  );
}
