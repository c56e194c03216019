// The files that a game's build writes. docs/kit-reference.md says what each is for.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { type EnvironmentOptions, normalizePath } from 'vite';
import { bannerFor, FULL_NOTICE } from './plain-script.js';

/** This file is built into dist/vite/. */
const OUR_DIST = new URL('..', import.meta.url);
const target = 'es2022';
const minified = { minify: true, comments: { legal: false, annotation: false } };

/** The kit's one entry also brings the element and Lit, which rules alone never use. */
const hasSideEffects = (id: string): boolean =>
  !id.startsWith(normalizePath(fileURLToPath(OUR_DIST))) &&
  !/\/node_modules\/(@lit[^/]*|lit|lit-\w+)\//.test(id);

export function gameEnvironments(
  tag: string,
  sources: Record<'rules' | 'game', string>,
  outDir: string,
): Record<string, EnvironmentOptions> {
  return {
    client: {
      build: {
        target,
        lib: { entry: sources.game, formats: ['iife'], name: 'unused', fileName: () => `${tag}.js` },
        rolldownOptions: {
          preserveEntrySignatures: false,
          output: { ...minified, postBanner: bannerFor([tag], FULL_NOTICE) },
        },
      },
    },
    split: {
      consumer: 'client',
      build: {
        target,
        outDir: `${outDir}/split`,
        assetsDir: 'parts',
        assetsInlineLimit: 0,
        copyPublicDir: false,
        modulePreload: false,
        rolldownOptions: { input: sources.game, output: { ...minified, entryFileNames: `${tag}.js` } },
      },
    },
    rules: {
      consumer: 'server',
      resolve: { noExternal: true },
      build: {
        target,
        emptyOutDir: false,
        copyPublicDir: false,
        rolldownOptions: {
          input: sources.rules,
          treeshake: { moduleSideEffects: hasSideEffects },
          output: { entryFileNames: 'rules.mjs', codeSplitting: false },
        },
      },
    },
  };
}

/** By name: the iframe's page and its script, and the licences. */
export function sideFiles(tag: string): Record<string, string> {
  const read = (name: string): string => readFileSync(new URL(name, OUR_DIST), 'utf8');
  return {
    'embed.html': read('embed.html')
      .replace('arcade.js', `${tag}.js`)
      .replace('<body', `<body data-game="${tag}"`),
    'embed.js': read('embed.js'),
    'LICENSES.txt': read('LICENSES.txt'),
  };
}

/** What was written, and what it weighs. */
export function summary(tag: string, root: string, outDir: string): string {
  const uses = {
    [`${tag}.js`]: 'the whole game, for <script src>',
    [`split/${tag}.js`]: 'fetches the rest on Play, for <script type="module" src>',
    'embed.html': 'for an <iframe>',
    'rules.mjs': 'for arcade-elements serve --game',
  };
  const lines = Object.entries(uses).map(([name, use]) => {
    const kB = gzipSync(readFileSync(path.resolve(root, outDir, name))).length / 1000;
    return `${`${outDir}/${name}`.padEnd(outDir.length + tag.length + 10)} ${kB.toFixed(1).padStart(6)} kB gzip   ${use}`;
  });
  return lines.join('\n');
}
