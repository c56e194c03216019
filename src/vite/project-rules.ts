import { existsSync } from 'node:fs';
import { runnerImport } from 'vite';
import { type GameRules, readRules } from '../core/kit-rules.js';
import { rulesWith } from '../rules/games.js';

/** Runs a project's rules in Node, as the score server will, so that the build refuses whatever the server would. */
export async function loadRules(file: string, root: string): Promise<GameRules> {
  if (!existsSync(file))
    throw new Error(
      `There is no ${file}. Name the game's files, as in arcadeGame({ rules: 'src/rules.js', game: 'src/game.js' }).`,
    );
  const { module } = await runnerImport<{ rules?: unknown }>(file, { root }).catch((cause: Error) => {
    throw new Error(`${file} must also run in Node, and there it fails: ${cause.message}`, { cause });
  });
  if (!module.rules) throw new Error(`${file} must have: export const rules = defineRules({ … }).`);
  rulesWith([module.rules]);
  return readRules(module.rules);
}
