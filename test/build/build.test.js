import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { ESLint } from 'eslint';
import { GENERATED } from '../../build/generated.js';
import { COMMON_SETTINGS } from '../../src/elements/settings.js';
import { GAMES } from '../../src/catalogue.js';

describe('custom-elements.json', () => {
  const text = readFileSync('custom-elements.json', 'utf8');

  for (const { rules } of GAMES) {
    it(`lists every attribute of <${rules.tag}>`, () => {
      const { attributes } = JSON.parse(text)
        .modules.flatMap(({ declarations }) => declarations)
        .find(({ tagName }) => tagName === rules.tag);
      const names = ['state', 'score', ...Object.keys({ ...COMMON_SETTINGS, ...rules.options })];
      assert.deepEqual(attributes.map(({ fieldName }) => fieldName).sort(), names.sort());
    });
  }
});

for (const [file, textOf] of Object.entries(GENERATED)) {
  it(`${file} is up to date (run \`npm run manifest\` if not)`, async () => {
    assert.ok(readFileSync(file, 'utf8') === (await textOf()));
  });
}

describe('the linter', () => {
  const eslint = new ESLint();
  const FORBIDDEN = [
    ['src/core/hash.ts', 'export const x = Math.sin(1);'],
    ['src/rules/verify.ts', 'export const x = 2 ** 0.5;'],
    ['src/rules/verify.ts', 'export const x = Date.now();'],
    ['src/games/serpent/rules/step.ts', 'export const x = Math.random();'],
  ];
  for (const [filePath, code] of FORBIDDEN) {
    it(`refuses ${code} in ${filePath}`, async () => {
      const [{ messages }] = await eslint.lintText(code, { filePath });
      assert.match(messages.map(({ ruleId }) => ruleId).join(), /no-restricted/);
    });
  }
});
