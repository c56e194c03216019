import { readFileSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { pack } from 'tar-stream';
import { readFiles } from './folder.js';

/** npm adds these to a package's `files`. */
const ALWAYS_PACKED = ['package.json', 'README.md', 'LICENSE'];

/** The package at `root`, for npm to install. `npm pack` would run `prepare`, which an installed copy lacks. */
export async function tarballOf(root: string): Promise<Buffer> {
  const { files } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8')) as { files: string[] };
  const tar = pack();
  // With one time for all, the same package always gives the same bytes.
  for (const [name, contents] of readFiles(root, [...ALWAYS_PACKED, ...files]))
    tar.entry({ name: `package/${name}`, mtime: new Date(0) }, contents);
  tar.finalize();
  return gzipSync(await buffer(tar as AsyncIterable<Uint8Array>));
}
