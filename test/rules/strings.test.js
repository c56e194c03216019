import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { describe, it } from 'node:test';
import { wordsFor } from '../../src/games/sweets/without-hero.js';
import * as runWords from '../../src/strings/en.js';
import { LANGUAGES } from '../../src/strings/languages.js';
import * as menuWords from '../../src/strings/menus/en.js';
import { poster } from '../../src/strings/posters/en.js';

/** Each key with its placeholders. An empty text counts as missing. */
const shapeOf = (words) =>
  Object.entries(words)
    .map(([key, text]) => text && `${key} ${(text.match(/{\w+}/g) ?? []).sort()}`)
    .sort();

const tablesIn = (file) =>
  Object.assign({}, ...Object.values(file).filter((table) => typeof table === 'object'));

const ENGLISH = {
  strings: tablesIn(runWords),
  'strings/menus': tablesIn(menuWords),
  'strings/posters': { ...poster, classic: 'Classic' },
};
for (const game of readdirSync('src/games').filter((name) => existsSync(`src/games/${name}/words`))) {
  const { title } = (await import(`../../src/games/${game}/game.js`)).game;
  const { tagline } = await import(`../../src/games/${game}/poster.js`);
  const modes = readdirSync(`src/games/${game}/words`).filter((name) => !/\.ts$|^own-hero$/.test(name));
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

describe('with a hero of the host’s own, Sweetly’s words say nothing of teeth', () => {
  const TEETH = {
    en: /tooth|teeth|plaque|yellow|gleam/i,
    de: /zahn|zähne|belag|gelb/i,
    es: /diente|muela|sarro|amarill/i,
    fr: /\bdents?\b|tartre|jaun/i,
    pt: /dente|placa|amarel/i,
    ja: /歯|黄/,
    ko: /치아|치태|치통|칫솔|이빨|노래|노랗|누렇/,
    zh: /牙|黄/,
    ar: /(^|[ ل])(سن|ضرس)|جير|صفر/,
  };
  for (const [code, teeth] of Object.entries(TEETH)) {
    it(code, async () => {
      for (const [mode, folder] of [
        ['classic', 'games/sweets/words'],
        ['sweet-tooth', 'games/sweets/words/sweet-tooth'],
      ]) {
        const usual =
          code === 'en' ? ENGLISH[folder] : (await import(`../../src/${folder}/${code}.js`)).words;
        const own = await wordsFor(mode, code === 'en' ? '' : code);
        const aboutTeeth = (words) => Object.values(words).filter((text) => teeth.test(text));
        assert.notDeepEqual(aboutTeeth(usual), []);
        assert.deepEqual(aboutTeeth({ ...usual, ...own }), []);
        assert.deepEqual(
          shapeOf({ ...usual, ...own }).filter((shape) => !/^mood/.test(shape)),
          shapeOf(usual).filter((shape) => !/^mood/.test(shape)),
        );
      }
    });
  }
});
