import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';

const KIT = pathToFileURL('dist/module/kit.js');

/** The source of a game that scores its `gain` on each tick. `more` adds to its definition, or replaces a part. */
export const rulesSource = (tag, more = '') => `
  import { defineRules } from '${KIT}';
  export const rules = defineRules({
    tag: '${tag}',
    options: { gain: { default: 1, min: 1, max: 9 }, mode: { default: 'classic', choices: ['classic', 'icy'] } },
    create: (options) => ({ ...options }),
    step(state) { state.score += state.gain; },
    ${more}
  });`;

/** Returns a function that writes files to a new folder, which lasts until the suite ends. */
export function folderMaker() {
  const root = mkdtempSync(path.join(tmpdir(), 'arcade-games-'));
  after(() => rmSync(root, { recursive: true }));
  return (files) => {
    const folder = mkdtempSync(path.join(root, 'game-'));
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
      writeFileSync(path.join(folder, name), content);
    }
    return folder;
  };
}

/** The rules in a source, for a test to play in its own process. */
export const rulesIn = async (source) =>
  (await import(`data:text/javascript,${encodeURIComponent(source)}`)).rules;
