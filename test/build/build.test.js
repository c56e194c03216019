import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { ESLint } from 'eslint';
import { satisfies, subset } from 'semver';
import { GENERATED } from '../../build/generated.js';
import { isInRange } from '../../scripts/node-version.js';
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

  it('names each member’s attribute as it is written, and gives each event its type', () => {
    for (const { attributes, members, events = [] } of JSON.parse(text).modules.flatMap(
      ({ declarations }) => declarations,
    )) {
      const pairs = members
        .filter(({ attribute }) => attribute)
        .map(({ name, attribute }) => [name, attribute]);
      assert.deepEqual(pairs.sort(), attributes.map(({ fieldName, name }) => [fieldName, name]).sort());
      for (const { name, type } of events) assert.equal(type.text, `GameEventMap['${name}']`);
    }
    assert.match(text, /"attribute": "player-name"/);
  });
});

describe('the range of Node versions', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const range = JSON.parse(readFileSync('package.json', 'utf8')).engines.node;

  it('is one that every package supports', () => {
    const narrower = Object.entries(packages).filter(
      ([, { engines }]) => !subset(range, engines?.node ?? '*'),
    );
    assert.deepEqual(
      narrower.map(([name]) => name),
      [],
    );
  });

  it('is read as npm reads it', () => {
    for (let major = 18; major < 28; major++)
      for (const version of [0, 11, 12, 13, 18, 19, 20].map((minor) => `${major}.${minor}.1`))
        assert.equal(isInRange(version, range), satisfies(version, range), version);
  });

  it('is checked before anything is installed or built', () => {
    const tooOld =
      'data:text/javascript,Object.defineProperty(process.versions, "node", { value: "22.11.0" })';
    const script = 'import { installPackages } from "./scripts/set-up.js"; installPackages();';
    const { status, stderr } = spawnSync(
      process.execPath,
      ['--import', tooOld, '--input-type=module', '-e', script],
      { encoding: 'utf8' },
    );
    assert.equal(status, 1);
    assert.ok(stderr.startsWith(`This is Node 22.11.0, but the project needs ${range}.`), stderr);
  });
});

for (const [file, textOf] of Object.entries(GENERATED)) {
  it(`${file} is up to date (run \`npm run manifest\` if not)`, async () => {
    assert.ok(readFileSync(file, 'utf8') === (await textOf()));
  });
}

describe('the linter', () => {
  const eslint = new ESLint();
  const FORBIDDEN = [
    ['src/cabinet/clock.ts', 'export const x = Array.from({ length: 2 }, () => 0);'],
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
