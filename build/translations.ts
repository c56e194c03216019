import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Plugin } from 'vite';
import { LANGUAGES } from '../src/strings/languages.ts';

/** How the source asks for a folder's file in some language. */
export const TRANSLATION_IMPORT = /\bimport\(`(\.[^`$]+)\/\$\{language\}\.js`\)/g;

/** The languages that a folder, as `importer` names it, has a file for. */
export function translationsIn(folder: string, importer: string): { language: string; file: string }[] {
  return LANGUAGES.map((language) => ({
    language,
    file: path.resolve(path.dirname(importer), folder, `${language}.ts`),
  })).filter(({ file }) => existsSync(file));
}

/** Spells out each such import, so that any bundler can follow it. The single files fetch nothing, and get no languages. */
export function spelledOutTranslations(): Plugin {
  return {
    name: 'spelled-out-translations',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name !== 'client',
    transform(code, id) {
      const isSingleFile = this.environment.config.define?.SINGLE_FILE === 'true';
      const replaced = code.replace(TRANSLATION_IMPORT, (_, folder: string) => {
        const loaders = (isSingleFile ? [] : translationsIn(folder, id)).map(
          ({ language }) => `${language}: () => import('${folder}/${language}.js')`,
        );
        return `({ ${loaders.join(', ')} })[language]?.()`;
      });
      return replaced === code ? null : replaced;
    },
  };
}
