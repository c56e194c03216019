import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, it } from 'node:test';
import { cabinet, entryForm, goals, invitation, refusals, replays, results } from '../../src/strings/en.js';
import { LANGUAGES } from '../../src/strings/languages.js';
import { menus, scoreboard, scoreTable, sharing } from '../../src/strings/menus/en.js';
import { poster } from '../../src/strings/posters/en.js';

/** Each key with its placeholders. An empty text counts as missing. */
const shapeOf = (words) =>
  Object.entries(words)
    .map(([key, text]) => text && `${key} ${(text.match(/{\w+}/g) ?? []).sort()}`)
    .sort();

const ENGLISH = {
  strings: { ...cabinet, ...results, ...entryForm, ...goals, ...refusals, ...invitation, ...replays },
  'strings/menus': { ...menus, ...scoreTable, ...scoreboard, ...sharing },
  'strings/posters': { ...poster, classic: 'Classic' },
};
for (const game of readdirSync('src/games').filter((name) => existsSync(`src/games/${name}/words`))) {
  const { title } = (await import(`../../src/games/${game}/game.js`)).game;
  const { tagline } = await import(`../../src/games/${game}/poster.js`);
  const modes = readdirSync(`src/games/${game}/words`).filter((name) => !name.endsWith('.ts'));
  for (const folder of ['', ...modes].map((mode) => path.posix.join('games', game, 'words', mode))) {
    const { words } = await import(`../../src/${folder}/en.js`);
    ENGLISH[folder] = { title, tagline, ...words };
  }
}

describe('every language has every string, with the same placeholders', () => {
  for (const code of LANGUAGES) {
    it(code, async () => {
      for (const [folder, english] of Object.entries(ENGLISH)) {
        const { words } = await import(`../../src/${folder}/${code}.js`);
        assert.deepEqual(shapeOf(words), shapeOf(english), folder);
      }
    });
  }
});
