import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { startSqlite } from '../test/support/databases.js';
import { BYTE_LIMITS, fetchedBytes } from '../test/support/fetched-bytes.js';
import { startSites } from '../test/support/host-page.js';
import { buildKitGame } from '../test/support/kit-project.js';
import { spawnServer } from '../test/support/score-server.js';
import { bundle } from './bundle.js';

/** Each with its element, and its ready-made files. None fetches more of its own on input. */
const RIVALS = {
  '2048-webcomponent@1.1.0': ['game-2048', 'dist/custom-element.js'],
  'chessboard-element@1.2.0': ['chess-board', 'bundled/chessboard-element.bundled.js'],
  'minesweeper-for-web@3.0.4': ['minesweeper-game', 'dist/custom-element.js'],
  'lite-youtube-embed@0.3.4': ['lite-youtube', 'src/lite-yt-embed.js', 'src/lite-yt-embed.css'],
};

async function measureRivals(folder, rows) {
  writeFileSync(path.join(folder, 'package.json'), '{}');
  execFileSync('npm', ['install', '--ignore-scripts', '--prefer-offline', ...Object.keys(RIVALS)], {
    cwd: folder,
    stdio: 'pipe',
  });
  const sites = await startSites(path.join(folder, 'node_modules'));
  for (const [rival, [tag, ...files]] of Object.entries(RIVALS)) {
    const { page, fetched, close } = await sites.open('');
    // lite-youtube would fetch its thumbnail from YouTube.
    await page.route(
      ({ hostname }) => hostname !== '127.0.0.1',
      (route) => route.abort(),
    );
    const urlOf = (file) => `${sites.files}/arcade/${rival.split('@')[0]}/${file}`;
    const markup = files.map((file) =>
      file.endsWith('.css')
        ? `<link rel="stylesheet" href="${urlOf(file)}">`
        : `<script type="module" src="${urlOf(file)}"></script>`,
    );
    await page.setContent(`${markup.join('')}<${tag}></${tag}>`, { waitUntil: 'networkidle' });
    if (!(await page.evaluate((name) => !!customElements.get(name), tag)))
      throw new Error(`${rival} did not define <${tag}>.`);
    const bodies = await Promise.all(fetched.map((response) => response.body()));
    const size = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    rows[rival] = { 'before input': size, 'in all': tag === 'lite-youtube' ? 'and YouTube’s player' : size };
    await close();
  }
  await sites.close();
}

/** Each with its project. */
const KIT_GAMES = { 'hop-game': 'starter', 'lantern-tower': 'examples/lantern-tower' };

async function measureKitGames(folder, rows) {
  for (const [tag, project] of Object.entries(KIT_GAMES)) {
    const dist = await buildKitGame(project, path.join(folder, tag));
    const sites = await startSites(dist);
    const scriptTag = `<script type="module" src="${sites.files}/arcade/split/${tag}.js"></script>`;
    const { beforePlay, playing } = await fetchedBytes({ ...sites, scriptTag }, tag).finally(sites.close);
    const single = gzipSync(readFileSync(path.join(dist, `${tag}.js`))).length;
    rows[`${project}, split`] = { 'before input': beforePlay, 'in all': playing, 'single file': single };
  }
}

export async function bytes(_tags, modes) {
  const rows = {};
  const broken = [];
  const sqlite = startSqlite();
  const [sites, server] = await Promise.all([startSites(), spawnServer(sqlite.newDatabase())]);
  for (const { tag, mode, name } of modes) {
    const { beforePlay, playing } = await fetchedBytes(sites, tag, `mode="${mode}"`);
    const extras =
      (await fetchedBytes(sites, tag, `mode="${mode}" lang="ar" server="${server.url}"`)).playing - playing;
    rows[name] = {
      'before input': beforePlay,
      'in all': playing,
      'Arabic and a server add': extras,
      'single file': gzipSync(readFileSync(`dist/standalone/${tag}.js`)).length,
    };
    if (Object.entries({ beforePlay, playing, extras }).some(([part, size]) => size > BYTE_LIMITS[part]))
      broken.push(`the bytes of ${name}`);
  }
  await Promise.all([sites.close(), server.stop().then(sqlite.remove)]);
  const folder = mkdtempSync(path.join(tmpdir(), 'arcade-rivals-'));
  await measureKitGames(folder, rows)
    .then(() => measureRivals(folder, rows))
    .finally(() => rmSync(folder, { recursive: true }));
  const stock = gzipSync(
    await bundle(`export { LitElement, css, html } from 'lit'; export { default } from 'kaboom';`),
  ).length;
  rows['Lit and stock Kaboom, no game'] = { 'before input': stock, 'in all': stock };
  return { title: 'Bytes fetched, gzip', rows, broken };
}
