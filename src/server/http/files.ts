import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { Hono } from 'hono';
import { accepts } from 'hono/accepts';
import { getMimeType } from 'hono/utils/mime';
import { digest } from '../codes.js';
import { type Games, kitScriptPath } from '../games/games.js';

const NAMED_FOR_ITS_CONTENT = /-[0-9a-f]{8}\.js$/;

function serveFile(routes: Hono, path: string, plain: Buffer<ArrayBuffer>, isImmutable = false): void {
  const compressed = gzipSync(plain, { level: 9 });
  const headers = {
    'Content-Type': getMimeType(path) ?? '',
    'Cache-Control': isImmutable ? 'public, max-age=31536000, immutable' : 'public, max-age=300',
    'Access-Control-Allow-Origin': '*',
    ETag: `W/"${digest(plain.toString())}"`,
    Vary: 'Accept-Encoding',
  };
  routes.get(`/${path}`, (c) =>
    accepts(c, { header: 'Accept-Encoding', supports: ['gzip', 'identity'], default: 'identity' }) === 'gzip'
      ? c.body(compressed, 200, { ...headers, 'Content-Encoding': 'gzip' })
      : c.body(plain, 200, headers),
  );
}

/** The library's own files and the kit games' scripts, read and compressed once. No path of a request reaches the disk. */
export function fileRoutes(dist: URL, games: Games): Hono {
  const routes = new Hono();
  for (const folder of ['', 'standalone/', 'pages/'])
    for (const name of readdirSync(new URL(folder || '.', dist)).filter((file) =>
      /\.(js|txt|html)$/.test(file),
    ))
      serveFile(
        routes,
        folder + name,
        readFileSync(new URL(folder + name, dist)),
        NAMED_FOR_ITS_CONTENT.test(name),
      );
  for (const { rules, script } of games.ofKit)
    if (script) serveFile(routes, kitScriptPath(rules.tag), script);
  return routes;
}
