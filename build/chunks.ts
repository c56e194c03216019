import { createHash } from 'node:crypto';
import path from 'node:path';
import { build, type InlineConfig, normalizePath, type Plugin, type Rolldown } from 'vite';
import { TRANSLATION_IMPORT, translationsIn } from './translations.ts';

const LAZY_IMPORT = /\bimport\(["'](\.[^"']+)\.js["']\)/g;
const LOADER = normalizePath(path.resolve('src/dom/import-chunk.ts'));

/**
 * By path: a game's files are `bomb`, `bomb-poster` and `bomb-de`, a mode's are `bomb-freefall` and `bomb-freefall-de`,
 * and the poster's German is `de-poster`.
 */
const NAMES: [path: RegExp, name: string][] = [
  [/.*\/games\/([^/]+)\/view\/cartridge$/, '$1'],
  [/.*\/games\/([^/]+)\/view\/([^/]+)\/cartridge$/, '$1-$2'],
  [/.*\/games\/([^/]+)\/words\/([^/]+)\/([^/]+)$/, '$1-$2-$3'],
  [/.*\/games\/([^/]+)\/(?:.*\/)?([^/]+)$/, '$1-$2'],
  [/.*\/posters\/([^/]+)$/, '$1-poster'],
  [/.*\/strings\/menus\/([^/]+)$/, '$1-menus'],
  [/.*\/([^/]+)$/, '$1'],
];

function chunkName(file: string): string {
  const stem = normalizePath(file).replace(/\.ts$/, '');
  const [pattern, name] = NAMES.find(([each]) => each.test(stem)) ?? [];
  return pattern && name ? stem.replace(pattern, name) : stem;
}

const callFor = (name: string): string => `importChunk(\`${name}\`)`;

/** The three calls that fetch one mode's files. Every tag's are in arcade.js, where it pays to give their name once. */
const MODE_CALLS =
  /poster: \(\) => importChunk\(`([a-z\d-]+)-poster`\),\s*translation: \(language\) => importChunk\(`\1-\$\{language\}`\),\s*cartridge: \(\) => importChunk\(`\1`\)/g;

/** A mode that has nothing but those calls needs no object round them. */
const ONLY_IMPORTERS = /\{\s*\.\.\.(importersOf\("[a-z\d-]+"\))\s*\}/g;

/** Stands for the digest until every chunk is built. `import-chunk.ts` has it too. */
const DIGEST = '__DIGEST__';

/**
 * A plain script can't be split by the bundler. So each `import()` in the source is built here as a module that
 * shares no code, and the call becomes `importChunk(name)`. Every file's name ends in one digest of them all,
 * so that arcade.js needs no table of their names.
 */
export function separateChunks(configFor: (entry: string, plugin: Plugin) => InlineConfig): Plugin {
  /** Each by its name. */
  const entries = new Map<string, string>();
  const chunks = new Map<string, string>();

  async function sourceOf(entry: string): Promise<string> {
    const [{ output }] = (await build(configFor(entry, inChunks))) as Rolldown.RolldownOutput[];
    return output[0].code;
  }

  async function addChunk(entry: string): Promise<string> {
    const name = chunkName(entry);
    if ((entries.get(name) ?? entry) !== entry)
      throw new Error(`${entry} and ${entries.get(name)} would share a name.`);
    if (!entries.has(name)) {
      entries.set(name, entry);
      chunks.set(name, await sourceOf(entry));
    }
    return name;
  }

  async function addTranslations(folder: string, importer: string): Promise<string> {
    await Promise.all(translationsIn(folder, importer).map(({ file }) => addChunk(file)));
    return chunkName(path.resolve(path.dirname(importer), folder, '${language}'));
  }

  async function transform(code: string, id: string): Promise<string | null> {
    if (id.includes('node_modules')) return null;
    let replaced = code;
    for (const [call, specifier] of code.matchAll(LAZY_IMPORT)) {
      const name = await addChunk(path.resolve(path.dirname(id), `${specifier}.ts`));
      replaced = replaced.replace(call, () => callFor(name));
    }
    for (const [call, folder] of code.matchAll(TRANSLATION_IMPORT)) {
      const pattern = await addTranslations(folder, id);
      replaced = replaced.replace(call, () => callFor(pattern));
    }
    if (replaced === code) return null;
    const shortened = replaced.replace(MODE_CALLS, '...importersOf("$1")').replace(ONLY_IMPORTERS, '$1');
    return `import { importChunk, importersOf } from ${JSON.stringify(LOADER)};\n${shortened}`;
  }

  const inChunks: Plugin = { name: 'separate-inner-chunks', transform };

  return {
    name: 'separate-chunks',
    transform,
    generateBundle(_, bundle) {
      const digest = createHash('sha256')
        .update([...chunks].sort().join())
        .digest('hex')
        .slice(0, 8);
      for (const file of Object.values(bundle))
        if (file.type === 'chunk') file.code = file.code.replaceAll(DIGEST, digest);
      for (const [name, source] of chunks)
        this.emitFile({
          type: 'asset',
          fileName: `${name}-${digest}.js`,
          source: source.replaceAll(DIGEST, digest),
        });
    },
  };
}
