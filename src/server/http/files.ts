import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { Hono } from 'hono';
import { accepts } from 'hono/accepts';
import { getMimeType } from 'hono/utils/mime';
import { digest } from '../codes.js';

const NAMED_FOR_ITS_CONTENT = /-[0-9a-f]{8}\.js$/;

/** The library's own files, read and compressed once. No path of a request reaches the disk. */
export function fileRoutes(dist: URL): Hono {
  const routes = new Hono();
  for (const folder of ['', 'standalone/', 'pages/']) {
    for (const name of readdirSync(new URL(folder || '.', dist)).filter((file) =>
      /\.(js|txt|html)$/.test(file),
    )) {
      const plain = readFileSync(new URL(folder + name, dist));
      const compressed = gzipSync(plain, { level: 9 });
      const headers = {
        'Content-Type': getMimeType(name) ?? '',
        'Cache-Control': NAMED_FOR_ITS_CONTENT.test(name)
          ? 'public, max-age=31536000, immutable'
          : 'public, max-age=300',
        'Access-Control-Allow-Origin': '*',
        ETag: `W/"${digest(plain.toString())}"`,
        Vary: 'Accept-Encoding',
      };
      routes.get(`/${folder}${name}`, (c) =>
        accepts(c, { header: 'Accept-Encoding', supports: ['gzip', 'identity'], default: 'identity' }) ===
        'gzip'
          ? c.body(compressed, 200, { ...headers, 'Content-Encoding': 'gzip' })
          : c.body(plain, 200, headers),
      );
    }
  }
  return routes;
}
