/** For a Playwright page and its DevTools session. Chromium holds removed nodes until it next draws, which a screenshot makes it do. */
export async function collectGarbage(page, devtools) {
  await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
  await devtools.send('HeapProfiler.collectGarbage');
}
