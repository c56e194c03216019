import { gzipSync } from 'node:zlib';
import { BROWSER_FLAGS } from '../scripts/browser.js';
import { startSites } from '../test/support/host-page.js';
import { median, percentile, rounded } from './figures.js';
import { MAX_FRAME_MS, openBusiest } from './frames.js';

/** Runs in the page: puts a photo of 12 megapixels in every slot, and times the tasks from then until the run begins. */
async function fillSlots(game) {
  const context = new OffscreenCanvas(4000, 3000).getContext('2d');
  for (let patch = 0; patch < 30_000; patch++) {
    context.fillStyle = `hsl(${patch * 47} 60% ${30 + (patch % 41)}%)`;
    context.fillRect((patch % 200) * 20, Math.floor(patch / 200) * 20, 20, 20);
  }
  const photo = await context.canvas.convertToBlob({ type: 'image/jpeg' });
  game.innerHTML = ['piece-1', 'piece-2', 'piece-3', 'piece-4', 'piece-5', 'hero', 'hazard', 'backdrop']
    .map((slot) => `<img slot="${slot}" src="${URL.createObjectURL(photo)}" loading="lazy">`)
    .join('');
  const began = {};
  game.addEventListener('game-state', ({ detail }) => {
    began[detail.state] = performance.now();
    window.loadingMs = began.watching - began.loading;
  });
}

export async function pictures(_tags, modes) {
  const rows = {};
  const sites = await startSites('dist', BROWSER_FLAGS);
  for (const game of modes) {
    const plain = await openBusiest(sites, game);
    const usual = await plain.run().finally(plain.close);
    const { page, run, fetched, close } = await openBusiest(sites, game, false, fillSlots);
    const times = await run();
    const gallery = await fetched.find((response) => response.url().includes('/gallery-')).body();
    rows[game.name] = {
      'loading, ms': Math.round(await page.evaluate(() => window.loadingMs)),
      median: rounded(median(times)),
      '95th': rounded(percentile(times, 0.95)),
      longest: rounded(Math.max(...times)),
      'our art: median': rounded(median(usual)),
      'our art: 95th': rounded(percentile(usual, 0.95)),
      'our art: longest': rounded(Math.max(...usual)),
      'bytes of code': gzipSync(gallery).length,
    };
    await close();
  }
  await sites.close();
  const broken = modes
    .filter(({ name }) => rows[name]['95th'] > MAX_FRAME_MS)
    .map(({ name }) => `the frames of ${name} with a host's pictures`);
  return { title: 'Script a frame in ms, with a 12-megapixel photo in every slot', rows, broken };
}
