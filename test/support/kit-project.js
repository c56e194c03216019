import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { createBuilder } from 'vite';
import { arcadeGame } from '../../dist/vite/index.js';

/** Builds a copy of a project's src/ in `root`, against this checkout, and gives its dist/. `files` replace some of its own. */
export async function buildKitGame(project, root, { files = {}, sources } = {}) {
  cpSync(path.join(project, 'src'), path.join(root, 'src'), { recursive: true });
  mkdirSync(path.join(root, 'node_modules'));
  symlinkSync(process.cwd(), path.join(root, 'node_modules/arcade-elements'), 'junction');
  for (const [file, text] of Object.entries(files)) writeFileSync(path.join(root, file), text);
  const plugins = [arcadeGame(sources)];
  await (await createBuilder({ root, plugins, configFile: false, logLevel: 'error' })).buildApp();
  return path.join(root, 'dist');
}
