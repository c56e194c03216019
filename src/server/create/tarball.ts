import { readFileSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { pack } from 'tar-stream';
import { readFiles } from './folder.js';

/** npm adds these to a package's `files`. */
const ALWAYS_PACKED = ['README.md', 'LICENSE'];

/** The package at `root`, for npm to install. `npm pack` would run `prepare`, which an installed copy lacks. */
export async function tarballOf(root: string): Promise<Buffer> {
  const manifest = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8')) as { files: string[] };
  const files = readFiles(root, [...ALWAYS_PACKED, ...manifest.files]);
  // The scripts only work in a clone, and npm would ask its user to approve of them.
  files.set('package.json', Buffer.from(JSON.stringify({ ...manifest, scripts: undefined }, null, 2)));
  const tar = pack();
  // With one time for all, the same package always gives the same bytes.
  for (const [name, contents] of files) tar.entry({ name: `package/${name}`, mtime: new Date(0) }, contents);
  tar.finalize();
  return gzipSync(await buffer(tar as AsyncIterable<Uint8Array>));
}
