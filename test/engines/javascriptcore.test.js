import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { botRun } from 'arcade-elements/rules';
import { reasonToSkip } from '../../scripts/engines.js';
import { ALL_MODES } from '../../src/catalogue.js';

describe('JavaScriptCore', { skip: reasonToSkip('JavaScriptCore') }, () => {
  for (const { tag, mode, name } of ALL_MODES) {
    it(`ends each golden replay of <${tag}> in ${mode} where Node does, and its bot plays the same`, () => {
      const results = JSON.parse(readFileSync(`test/golden/corpus/${name}.json`, 'utf8')).runs.map(
        ({ result }) => result,
      );
      const settings = { seed: 'engines', maxTicks: 3600, options: { mode } };
      const input = JSON.stringify({ tag, settings, replays: results.map(({ replay }) => replay) });
      const output = execFileSync('jsc', ['-m', 'test/support/in-jsc.js'], {
        input: `${input}\n`,
        encoding: 'utf8',
        maxBuffer: Infinity,
      });
      assert.deepEqual(JSON.parse(output), [...results, botRun(tag, settings)]);
    });
  }
});
