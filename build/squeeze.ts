import { minify } from '@swc/core';
import type { Plugin } from 'vite';
import { inAscii, unnestTemplates } from './plain-scripts.ts';

const SETTINGS = { ecma: 2022, mangle: true, format: { comments: 'some' } } as const;
/** What is turned down here makes the code shorter, but its gzip longer. */
const COMPRESS = { passes: 3, inline: 1, sequences: false, evaluate: false } as const;

async function squeezed(source: string, module: boolean): Promise<string> {
  const { code } = await minify(source, { ...SETTINGS, module, compress: COMPRESS });
  if (module) return code;
  // Compressing again would put the templates back inside each other.
  return inAscii((await minify(unnestTemplates(code), { ...SETTINGS, module, compress: false })).code);
}

/** A second minifier, after Vite's own. It picks names that gzip well, which saves about 2% more. */
export function squeeze(): Plugin {
  return {
    name: 'squeeze',
    applyToEnvironment: ({ config }) => config.consumer === 'client' && config.build.minify !== false,
    async generateBundle({ format }, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk') file.code = await squeezed(file.code, format === 'es');
    },
  };
}
