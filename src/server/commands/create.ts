import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { refuseUsedFolder, writeFiles } from '../create/folder.js';
import { namesFor } from '../create/naming.js';
import { tarballOf } from '../create/tarball.js';
import { filledTemplate } from '../create/template.js';
import { say } from './terminal.js';

/** The template's package.json depends on it. */
const TARBALL = 'vendor/arcade-elements.tgz';

/** As a shell needs it. Windows has no single quotes, and expands nothing that matters here in double ones. */
function quoted(folder: string): string {
  if (/^[\w./-]+$/.test(folder)) return folder;
  return process.platform === 'win32' ? `"${folder}"` : `'${folder.replaceAll("'", "'\\''")}'`;
}

async function create(typed: string, root: string): Promise<void> {
  if (!typed.trim()) throw new Error('The game needs a name, as in: arcade-elements create hop');
  const folder = path.resolve(typed.trim());
  const names = namesFor(folder);
  refuseUsedFolder(folder);
  const files = filledTemplate(path.join(root, 'starter'), names);
  writeFiles(folder, files.set(TARBALL, await tarballOf(root)));
  const way = path.isAbsolute(typed) ? folder : path.relative('.', folder);
  const lines = [
    `Made the game <${names.tag}> in ${folder}. To play it:`,
    '',
    ...(way ? [`  cd ${quoted(way)}`] : []),
    '  npm install',
    '  npm start',
    '',
    'Then change src/rules.ts and src/game.ts. README.md has the other commands.',
  ];
  lines.forEach(say);
}

export function createCommand(dist: URL): Command {
  return new Command('create')
    .description('start the project of a new game')
    .argument(
      '<tag>',
      'its name and its folder: "hop" makes <hop-game>, and "star-catcher" makes <star-catcher>',
    )
    .action((typed: string) => create(typed, fileURLToPath(new URL('..', dist))));
}
