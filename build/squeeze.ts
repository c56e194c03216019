import { minify } from '@swc/core';
import { minify as uglify } from 'uglify-js';
import type { Plugin } from 'vite';
import { inAscii, unnestTemplates } from '../src/vite/plain-script.ts';

const SETTINGS = { ecma: 2022, mangle: true, format: { comments: 'some' } } as const;
/** What is turned down here makes the code shorter, but its gzip longer. */
const COMPRESS = { passes: 3, inline: 1, sequences: false, evaluate: false } as const;

/** Members of the classes in `src/elements/` that no other file uses, and so may have short names in arcade.js. */
const INNER_NAMES = [
  ...['settingsChanged', 'readSetting', 'elementHost', 'definition', 'defineTag', 'readAttribute'],
  ...['callOff', 'isInside', 'moveToPlayButton', 'isNear', 'spend', 'useOwn', 'isAwaited', 'language'],
  ...[
    'fetchArt',
    'filesOf',
    'files',
    'show',
    'request',
    'translation',
    'buttonWord',
    'onPlay',
    'onOpen',
    'failure',
    'notes',
    'theme',
  ],
];

/** It is too slow for every file, so it has only the one that all pages fetch before Play. */
function squeezedFurther(script: string): string {
  const { code, error } = uglify(script, {
    module: false,
    compress: { passes: 2, sequences: false, varify: false, join_vars: false, evaluate: false },
    mangle: { properties: { regex: new RegExp(`^(${INNER_NAMES.join('|')})$`), domprops: true } },
    output: { comments: /^!/ },
  });
  if (error) throw error;
  return code;
}

async function squeezed(source: string, module: boolean, fileName: string): Promise<string> {
  const { code } = await minify(source, { ...SETTINGS, module, compress: COMPRESS });
  if (module) return code;
  const script = fileName === 'arcade.js' ? squeezedFurther(code) : code;
  // Compressing again would put the templates back inside each other.
  return inAscii((await minify(unnestTemplates(script), { ...SETTINGS, module, compress: false })).code);
}

/** A second minifier, after Vite's own. It picks names that gzip well, which saves about 2% more. */
export function squeeze(): Plugin {
  return {
    name: 'squeeze',
    applyToEnvironment: ({ config }) => config.consumer === 'client' && config.build.minify !== false,
    async generateBundle({ format }, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk') file.code = await squeezed(file.code, format === 'es', file.fileName);
    },
  };
}
