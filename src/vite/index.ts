// arcade-elements/vite. Every name here is promised for ever.
import path from 'node:path';
import type { Plugin, ViteBuilder } from 'vite';
import { gameEnvironments, sideFiles, summary } from './outputs.js';
import { inAscii, unnestTemplates } from './plain-script.js';
import { loadRules } from './project-rules.js';

/** Paths from the project's root. */
interface Sources {
  /** The module that exports `rules`. The default is `src/rules.ts`. */
  rules?: string;
  /** The module that calls `defineGame`. The default is `src/game.ts`. */
  game?: string;
}

/**
 * A Vite plug-in for a game that is made with `arcade-elements/kit`. With it, `vite build` writes `<tag>.js`, which is
 * the whole game as one plain script; `split/<tag>.js`, a module that fetches the engine and the images only on Play;
 * `rules.mjs`, for the score server; and `embed.html`, for an iframe. It needs Vite 8 or later.
 */
export function arcadeGame({ rules = 'src/rules.ts', game = 'src/game.ts' }: Sources = {}): Plugin {
  let loading: ReturnType<typeof loadRules> | undefined;
  return {
    name: 'arcade-game',
    async config({ root = '.', build, logLevel }, { command }) {
      // Lit's development build would fill the console with advice that is not the game's to follow.
      if (command !== 'build') return { resolve: { conditions: ['module', 'browser', 'production'] } };
      const sources = { rules: path.resolve(root, rules), game: path.resolve(root, game) };
      const { tag } = await (loading ??= loadRules(sources.rules, root));
      const outDir = build?.outDir ?? 'dist';
      const buildApp = async (builder: ViteBuilder): Promise<void> => {
        for (const environment of Object.values(builder.environments)) await builder.build(environment);
        if (!logLevel) console.log(summary(tag, root, outDir));
      };
      // Vite's own report would list the split module's sixty parts.
      return {
        base: './',
        logLevel: logLevel ?? 'warn',
        builder: { buildApp },
        environments: gameEnvironments(tag, sources, outDir),
      };
    },
    generateBundle: {
      order: 'post',
      async handler(_, bundle) {
        if (this.environment.name !== 'client' || !loading) return;
        for (const file of Object.values(bundle))
          if (file.type === 'chunk') file.code = inAscii(unnestTemplates(file.code));
        for (const [fileName, source] of Object.entries(sideFiles((await loading).tag)))
          this.emitFile({ type: 'asset', fileName, source });
      },
    },
  };
}
