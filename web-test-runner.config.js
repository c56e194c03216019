import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import {
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from '@web/test-runner-commands/plugins';
import { findBrowser, TEST_FLAGS } from './scripts/browser.js';
import { freePort } from './scripts/static-server.js';
import { hostPages, totalsReporter, touchAndWheel, withFreshTabs } from './test/support/runner-plugins.js';

const chromium = async () =>
  withFreshTabs(chromeLauncher({ launchOptions: { executablePath: await findBrowser(), args: TEST_FLAGS } }));

/** Headless, it has no WebGL, so it needs a display such as Xvfb's. */
function firefox(executablePath) {
  const extraPrefsFirefox = {
    'webgl.force-enabled': true,
    // Or Alt would move the focus to the menu bar.
    'ui.key.menuAccessKeyFocuses': false,
  };
  const launcher = chromeLauncher({
    launchOptions: { browser: 'firefox', executablePath, headless: false, extraPrefsFirefox },
  });
  return Object.assign(launcher, { name: 'Firefox' });
}

export default {
  files: 'test/browser/**/*.test.js',
  // Told "localhost" or "127.0.0.1", the runner listens on every interface.
  hostname: '127.1',
  // Left to themselves, two runners that start together both choose 8000.
  port: await freePort(),
  nodeResolve: true,
  // Hidden tabs get no focus and no frames.
  concurrency: 1,
  browsers: [process.env.FIREFOX_PATH ? firefox(process.env.FIREFOX_PATH) : await chromium()],
  middleware: [hostPages],
  plugins: [sendKeysPlugin(), sendMousePlugin(), emulateMediaPlugin(), setViewportPlugin(), touchAndWheel()],
  testFramework: { config: { timeout: 90_000 } },
  // For one file. The manners of all the games are one.
  testsFinishTimeout: 1_200_000,
  reporters: [defaultReporter({ reportTestProgress: true }), totalsReporter(process.env.TOTALS_FILE)],
};
