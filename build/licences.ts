import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const BUNDLED = ['lit', 'kaboom', 'pure-rand'];

/** Writes the licences of all the code in `dist/` beside it, once, in place of a comment in every file. */
export function licences(): Plugin {
  return {
    name: 'licences',
    generateBundle() {
      const files = [
        ['arcade-elements', 'LICENSE'],
        ...BUNDLED.map((name) => [name, `node_modules/${name}/LICENSE`]),
      ];
      const source = files
        .map(([name, file]) => `== ${name} ==\n\n${readFileSync(file, 'utf8').trim()}\n`)
        .join('\n');
      this.emitFile({ type: 'asset', fileName: 'LICENSES.txt', source });
    },
  };
}
