import { writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';

/** Serves host pages from their query, and the plain scripts of `dist/` untouched. Under `/down/` a chunk fails until its URL changes. */
export async function hostPages(context, next) {
  const { path, query } = context;
  context.set('access-control-allow-origin', '*');
  if (path === '/host') {
    if (query.policy) context.set('content-security-policy', query.policy);
    context.type = 'html';
    context.body = `<!doctype html><html lang="en"><title>Host</title><link rel="stylesheet" href="/test/support/host.css">
      <script type="module" src="/test/support/instruments.js"></script><script defer src="${query.script}"></script>
      <main><h1>Host</h1>${query.body}</main>`;
  } else if (/^\/(dist|down)\/(?!module\/)/.test(path)) {
    const fails = path.startsWith('/down/') && !path.endsWith('arcade.js') && !context.querystring;
    context.type = 'js';
    context.body = fails ? '' : await readFile(`dist/${path.slice(6)}`);
    context.status = fails ? 503 : 200;
  } else {
    await next();
  }
}

/** Trusted touches, several at once, and the wheel. */
export function touchAndWheel() {
  const sessions = new WeakMap();
  return {
    name: 'touch-and-wheel',
    async executeCommand({ command, payload, session }) {
      if (!['touch', 'touch-screen', 'wheel'].includes(command)) return undefined;
      const page = session.browser.getPage(session.id);
      if (command === 'wheel') return page.mouse.wheel(payload).then(() => true);
      if (!sessions.has(page)) sessions.set(page, await page.createCDPSession());
      const devtools = sessions.get(page);
      if (command === 'touch') await devtools.send('Input.dispatchTouchEvent', payload);
      else
        await devtools.send('Emulation.setTouchEmulationEnabled', {
          enabled: payload.enabled,
          maxTouchPoints: 5,
        });
      return true;
    },
  };
}

/** Writes the totals in the form that Node's runner does, for `npm test` to add up. */
export function totalsReporter(file) {
  const testsOf = (suite) => (suite ? [...suite.tests, ...suite.suites.flatMap(testsOf)] : []);
  return {
    onTestRunFinished({ sessions }) {
      const tests = sessions
        .flatMap(({ testResults }) => testsOf(testResults))
        .filter(({ skipped }) => !skipped);
      const passed = tests.filter((test) => test.passed).length;
      if (file) writeFileSync(file, `# pass ${passed}\n# fail ${tests.length - passed}\n`);
    },
  };
}

/** Once a tab has had two fingers on it, Chromium sends no pointer events for touches on the next page that it loads. */
export function withFreshTabs(launcher) {
  const stopSession = launcher.stopSession.bind(launcher);
  launcher.stopSession = async (id) => {
    const result = await stopSession(id);
    for (const { puppeteerPage } of launcher.inactivePages.splice(0)) await puppeteerPage.close();
    return result;
  };
  return launcher;
}
