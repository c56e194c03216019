import { existsSync } from 'node:fs';
import path from 'node:path';
import { onPath } from './engines.js';
import { run } from './set-up.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];
const isRoot = process.getuid?.() === 0;

/** Software WebGL, so that every machine draws alike, and no traffic of the browser's own. */
export const BROWSER_FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--mute-audio',
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** Through software WebGL a page is painted more slowly than without it. Whatever is timed keeps the usual way. */
export const TEST_FLAGS = [...BROWSER_FLAGS, '--disable-gpu-compositing'];

function installedBrowser() {
  return NAMES.map(onPath).find(Boolean) ?? USUAL_PLACES.find(existsSync);
}

function debianBrowser() {
  if (!isRoot || !existsSync('/usr/bin/apt-get')) return undefined;
  const quiet = { DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], quiet);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium', 'fonts-dejavu-core'], quiet);
  return installedBrowser();
}

async function downloadedBrowser() {
  const { detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } =
    await import('@puppeteer/browsers');
  const cacheDir = path.resolve('.cache/browsers');
  const [cached] = await getInstalledBrowsers({ cacheDir });
  if (cached) return cached.executablePath;
  try {
    const buildId = await resolveBuildId('chrome', detectBrowserPlatform(), 'stable');
    return (await install({ browser: 'chrome', buildId, cacheDir })).executablePath;
  } catch (cause) {
    throw new Error('Found no Chrome and could not download one. Install it, or set CHROME_PATH.', { cause });
  }
}

/** The path of a Chrome or Chromium, which is installed first if need be. */
export async function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, where there is no file.`);
  return chosen || (installedBrowser() ?? debianBrowser() ?? (await downloadedBrowser()));
}
