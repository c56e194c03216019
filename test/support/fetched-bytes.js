import { gzipSync } from 'node:zlib';
import { playTicks, pressPlay } from './host-page.js';

/** In bytes, gzip. `extras` is what a language and a score server together may add. */
export const BYTE_LIMITS = { beforePlay: 15_000, playing: 85_000, extras: 8000 };

/** The gzip size of all that a real page with one game in view has fetched, before Play and once playing. */
export async function fetchedBytes(sites, tag, attributes = '') {
  const { page, fetched, close } = await sites.open(`${sites.scriptTag}<${tag} ${attributes}></${tag}>`);
  const total = async () => {
    await page.waitForLoadState('networkidle');
    const bodies = await Promise.all(fetched.map((response) => response.body()));
    return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  };
  await page.locator(`${tag} slot > svg :is(path, g)`).first().waitFor({ state: 'attached' });
  const beforePlay = await total();
  await pressPlay(page, tag);
  await playTicks(page, tag, 60);
  const playing = await total();
  await close();
  return { beforePlay, playing };
}
