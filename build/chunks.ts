import { createHash } from 'node:crypto';
import path from 'node:path';
import { build, type InlineConfig, normalizePath, type Plugin, type Rolldown } from 'vite';
import { TRANSLATION_IMPORT, translationsIn } from './translations.ts';

const LAZY_IMPORT = /\bimport\(["'](\.[^"']+)\.js["']\)/g;
const LOADER = normalizePath(path.resolve('src/elements/import-chunk.ts'));

/** By path: a game's files are `serpent`, `serpent-poster` and `serpent-de`, and the poster's German is `de-poster`. */
const NAMES: [path: RegExp, name: string][] = [
  [/.*\/games\/([^/]+)\/view\/cartridge$/, '$1'],
  [/.*\/games\/([^/]+)\/(?:.*\/)?([^/]+)$/, '$1-$2'],
  [/.*\/posters\/([^/]+)$/, '$1-poster'],
  [/.*\/([^/]+)$/, '$1'],
];

function chunkName(file: string): string {
  const stem = normalizePath(file).replace(/\.ts$/, '');
  const [pattern, name] = NAMES.find(([each]) => each.test(stem)) ?? [];
  return pattern && name ? stem.replace(pattern, name) : stem;
}

const digestOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 8);

/**
 * A plain script can't be split by the bundler. So each `import()` in the source is built here as a module that
 * shares no code, named for its content. In arcade.js the call becomes `importChunk(name)`.
 */
export function separateChunks(configFor: (entry: string, plugin: Plugin) => InlineConfig): Plugin {
  const chunks = new Map<string, string>();

  async function sourceOf(entry: string): Promise<string> {
    const [{ output }] = (await build(configFor(entry, inChunks))) as Rolldown.RolldownOutput[];
    return output[0].code;
  }

  async function addChunk(entry: string): Promise<string> {
    const source = await sourceOf(entry);
    const fileName = `${chunkName(entry)}-${digestOf(source)}.js`;
    chunks.set(fileName, source);
    return fileName;
  }

  /** One folder's languages share a digest, so that arcade.js needs no table of their names. */
  async function addTranslations(folder: string, importer: string): Promise<string> {
    const translations = translationsIn(folder, importer);
    const sources = await Promise.all(translations.map(({ file }) => sourceOf(file)));
    const nameFor = (language: string): string =>
      `${chunkName(path.resolve(path.dirname(importer), folder, language))}-${digestOf(sources.join())}.js`;
    translations.forEach(({ language }, at) => chunks.set(nameFor(language), sources[at]));
    return nameFor('${language}');
  }

  async function replaceImports(
    code: string,
    id: string,
    callFor: (name: string) => string,
  ): Promise<string> {
    if (id.includes('node_modules')) return code;
    let replaced = code;
    for (const [call, specifier] of code.matchAll(LAZY_IMPORT)) {
      const fileName = await addChunk(path.resolve(path.dirname(id), `${specifier}.ts`));
      replaced = replaced.replace(call, () => callFor(fileName));
    }
    for (const [call, folder] of code.matchAll(TRANSLATION_IMPORT)) {
      const pattern = await addTranslations(folder, id);
      replaced = replaced.replace(call, () => callFor(pattern));
    }
    return replaced;
  }

  const inChunks: Plugin = {
    name: 'separate-inner-chunks',
    resolveId: (id) => (chunks.has(id.slice(2)) ? { id, external: 'absolute' } : null),
    transform: (code, id) => replaceImports(code, id, (name) => `import(\`./${name}\`)`),
  };

  return {
    name: 'separate-chunks',
    async transform(code, id) {
      const replaced = await replaceImports(code, id, (name) => `importChunk(\`${name}\`)`);
      return replaced === code ? null : `import { importChunk } from ${JSON.stringify(LOADER)};\n${replaced}`;
    },
    generateBundle() {
      for (const [fileName, source] of chunks) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
