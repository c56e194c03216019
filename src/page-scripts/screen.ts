// The script of the server's /boards/:board?screen. It never reloads the page, which an outage would leave as an error.
import { glideFrom } from '../scores/board/glide.js';
import { pauseAfter, POLL_MS, Poller } from '../scores/board/poller.js';
import type { RequestError } from '../scores/client.js';
import { fetchPage } from './fetch-page.js';
import { showOwnTime } from './own-time.js';

/** The style is among them, so that it still fits after the server is upgraded. */
const REGIONS = 'title, head > style, [data-region]';

const regionsOf = (page: Document): Element[] => [...page.querySelectorAll(REGIONS)];

/** Each as the server last wrote it. */
let written = regionsOf(document).map(({ innerHTML }) => innerHTML);
let failures = 0;
const poller = new Poller(
  () => void update(),
  () => !document.hidden,
);

function takeOver(page: Document): void {
  const fresh = regionsOf(page);
  const shown = regionsOf(document);
  if (!page.querySelector('[data-region]'))
    throw new Error('Something else answered, such as a sign-in page.');
  const before = written;
  written = fresh.map(({ innerHTML }) => innerHTML);
  const glide = glideFrom(document);
  for (const [at, region] of fresh.entries()) {
    if (written[at] === before[at]) continue;
    showOwnTime(region);
    shown[at]?.replaceChildren(...region.childNodes);
  }
  glide();
}

async function update(): Promise<void> {
  let retryAfterMs;
  try {
    takeOver(await fetchPage(location.href));
    failures = 0;
  } catch (error) {
    ({ retryAfterMs } = error as Partial<RequestError>);
    failures++;
  }
  document.body.classList.toggle('offline', failures > 0);
  poller.plan(pauseAfter(failures, retryAfterMs));
}

/** A browser lets go of the lock whenever the page is hidden, and has none to give without HTTPS. */
function keepAwake(): void {
  if (!document.hidden) navigator.wakeLock?.request().catch(() => {});
}

showOwnTime(document);
keepAwake();
poller.plan(POLL_MS);
document.addEventListener('visibilitychange', () => {
  poller.resume();
  keepAwake();
});
