import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { describe, it } from 'node:test';
import { workingCopy } from '../support/packed.js';

const value = (file) => `export * from '${file}';`;
const type = (file) => `export type * from '${file}';`;

/** The rule that must object, the file, and what is added to it. */
const BREACHES = [
  ['layers', 'core/hash.ts', type('../contract/sprite.js')],
  ['layers', 'contract/words.ts', "export type Leak = import('../storage/shelf.js').Shelf;"],
  ['layers', 'sound/tune.ts', value('../storage/shelf.js')],
  ['layers', 'scores/name.ts', value('../cabinet/view/buttons.js')],
  ['layers', 'kit/motion.ts', "export const later = () => import('../cabinet/clock.js');"],
  ['layers', 'cabinet/clock.ts', type('../games/serpent/rules/state.js')],
  ['layers', 'cabinet/rival.ts', type('../elements/settings.js')],
  ['layers', 'server/codes.ts', value('../testing/index.js')],
  ['no-layer', 'misc/tools.ts', value('../core/hash.js')],
  ['circle', 'core/digits.ts', type('./run.js')],
  ['contract-has-code', 'contract/sound.ts', value('../core/angles.js')],
  ['game-uses-another', 'games/bomb/view/layers.ts', value('../../rocks/view/layers.js')],
  ['game-skips-the-kit', 'games/serpent/view/layers.ts', type('../../../stage/stage.js')],
  ['rules-need-a-browser', 'games/probe/rules/bot.ts', value('../../../kit/paint.js')],
  ['game-is-named', 'server/titles.ts', value('../games/serpent/game.js')],
  ['game-is-named', 'elements/game-element.ts', value('../games/serpent/game.js')],
  ['loads-before-play', 'elements/poster.ts', value('../cabinet/clock.js')],
  ['loads-before-play', 'elements/serpent-game.ts', value('../games/serpent/rules/rules.js')],
  ['loads-before-play', 'elements/styles.ts', value('../strings/en.js')],
  ['second-lit', 'cabinet/plan.ts', "export { html } from 'lit';"],
  ['second-kaboom', 'kit/paint.ts', "export { default } from 'kaboom';"],
];

describe('the linter of imports', () => {
  const folder = workingCopy('layers');
  for (const [, file, code] of BREACHES) {
    mkdirSync(path.dirname(`${folder}/src/${file}`), { recursive: true });
    appendFileSync(`${folder}/src/${file}`, `\n${code}\n`);
  }
  const { stdout } = spawnSync('node_modules/.bin/depcruise', ['src', '--output-type', 'json'], {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const { violations } = JSON.parse(stdout).summary;

  for (const [name, file, code] of BREACHES) {
    it(`refuses ${code} in ${file}`, () => {
      const isIn = ({ from, cycle = [] }) =>
        [from, ...cycle.map((step) => step.name)].includes(`src/${file}`);
      assert.ok(violations.some((each) => each.rule.name === name && isIn(each)));
    });
  }
});
