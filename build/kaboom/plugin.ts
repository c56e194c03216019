import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { applyPatch, parsePatch } from 'diff';
import { normalizePath, parseSync, type Plugin, Visitor } from 'vite';

const SOURCE = normalizePath(path.join(createRequire(import.meta.url).resolve('kaboom'), '../../src'));
const LEFT_OUT_FILE = 'src/contract/left-out.ts';

export const PATCHES = parsePatch(readFileSync('build/kaboom/kaboom.patch', 'utf8'));

/** `name` is a file in Kaboom's `src/`. */
export function patched(name: string, source: string): string {
  const patch = PATCHES.find(({ newFileName }) => newFileName === `b/src/${name}`);
  const result = patch ? applyPatch(source, patch) : source;
  if (result === false) throw new Error(`build/kaboom/kaboom.patch does not fit Kaboom's src/${name}.`);
  return result;
}

export function leftOutNames(): string[] {
  const names: string[] = [];
  new Visitor({
    Literal: ({ value }) => void names.push(String(value)),
  }).visit(parseSync(LEFT_OUT_FILE, readFileSync(LEFT_OUT_FILE, 'utf8')).program);
  return names;
}

/** Takes names out of the object that `kaboom()` returns. The bundler then drops the code that only they reach. */
export function withoutNames(source: string, names: string[]): string {
  const start = source.indexOf('const ctx: KaboomCtx = {');
  const members = names.reduce((text, name) => {
    const line = new RegExp(`^\\t\\t${name}(: .*)?,\\n`, 'm');
    if (!line.test(text)) throw new Error(`${LEFT_OUT_FILE} names "${name}", which Kaboom does not have.`);
    return text.replace(line, '');
  }, source.slice(start));
  return source.slice(0, start) + members;
}

/** Builds `kaboom` from the source in its package, with our patch and without the parts that are left out. */
export function patchedKaboom(): Plugin {
  return {
    name: 'patched-kaboom',
    enforce: 'pre',
    resolveId(id, importer) {
      if (id === 'kaboom') return `${SOURCE}/kaboom.ts`;
      if (!importer?.startsWith(SOURCE)) return null;
      return { id: `${SOURCE}/${id.slice(2)}.ts`, moduleSideEffects: false };
    },
    load(id) {
      if (!id.startsWith(SOURCE)) return null;
      const name = path.basename(id);
      const source = patched(name, readFileSync(id, 'utf8'));
      return name === 'kaboom.ts' ? withoutNames(source, leftOutNames()) : source;
    },
  };
}
