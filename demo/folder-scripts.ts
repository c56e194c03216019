import path from 'node:path';
import { build } from 'vite';
import { FULL_NOTICE } from '../src/vite/plain-script.ts';
import { GAME_TAGS } from '../src/catalogue.ts';

/**
 * The script of each folder that the builder downloads: one game and `<arcade-scores>`, in every language. A page on
 * disk may import no module, and the single files have English alone.
 */
export async function buildFolderScripts(outDir: string): Promise<void> {
  for (const tag of GAME_TAGS) {
    const entry = path.resolve(`${tag}-folder.js`);
    const source = [tag, 'arcade-scores'].map((name) => `import './dist/module/${name}.js';`).join('\n');
    await build({
      configFile: false,
      logLevel: 'warn',
      publicDir: false,
      plugins: [
        {
          name: 'folder-entry',
          resolveId: (id) => (id === entry ? id : null),
          load: (id) => (id === entry ? source : null),
        },
      ],
      build: {
        target: 'es2022',
        outDir,
        emptyOutDir: false,
        lib: { entry, formats: ['iife'], name: 'unused', fileName: () => `${tag}.js` },
        rolldownOptions: {
          output: { minify: true, comments: false, postBanner: FULL_NOTICE },
          checks: { pluginTimings: false },
        },
      },
    });
  }
}
