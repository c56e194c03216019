import type { Plugin } from 'vite';

/** Gives each script that a page names a twin, `.min.js`, which optimisers take to need no minifying. */
export function minNames(): Plugin {
  return {
    name: 'min-names',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk' && /^(arcade|standalone\/[^/]+)\.js$/.test(file.fileName))
            this.emitFile({
              type: 'asset',
              fileName: file.fileName.replace(/js$/, 'min.js'),
              source: file.code,
            });
      },
    },
  };
}
