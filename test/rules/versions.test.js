import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { hash } from '../../src/core/hash.js';
import { ONLY_CLASSIC } from '../../src/core/modes.js';
import { sameOptions } from '../../src/core/options.js';
import { decodeReplay } from '../../src/core/replay.js';
import { Run } from '../../src/core/run.js';
import { latestVersion } from '../../src/core/versions.js';
import { rules as withModes } from '../../src/games/serpent/rules/rules.js';
import { checkExpected } from '../../src/rules/verify.js';
import { anyInputs, anyOptions, anySeed, holds, play } from '../support/properties.js';

/** The serpent as it was first released, before it had a second mode. */
const inEveryMode = Object.entries(withModes.options).map(([name, spec]) => [
  name,
  { ...spec, usedIn: undefined },
]);
const serpent = { ...withModes, options: { ...Object.fromEntries(inEveryMode), mode: ONLY_CLASSIC } };

/** The serpent as a later release might have it, with a new option at each end of its table and a new choice. */
const grown = {
  ...serpent,
  options: {
    walls: { default: true, since: 2 },
    ...serpent.options,
    pace: { default: 'normal', choices: ['normal', 'relaxed', 'crawling'], choicesSince: { crawling: 3 } },
    mode: { default: 'classic', choices: ['classic', 'maze'], since: 2 },
  },
};

const resultOf = (options) => play(grown, 'seed', options, []).result();
const versionIn = ({ replay }) => Number(replay.split('.')[2]);
const resigned = (replay, version) => {
  const text = replay.slice(0, -9).replace(/\.1\.\d\./, `.1.${version}.`);
  return `${text}.${hash(text).toString(16).padStart(8, '0')}`;
};

describe('rules that have grown', () => {
  it('give the very same result and replay text for released settings', () => {
    holds([anySeed, anyOptions(serpent), anyInputs(serpent)], (seed, options, inputs) => {
      const withDefaults = { ...options, walls: true, mode: 'classic' };
      assert.equal(
        JSON.stringify(play(grown, seed, withDefaults, inputs).result()),
        JSON.stringify(play(serpent, seed, options, inputs).result()),
      );
    });
  });

  it('give a run the lowest version that can express its options', () => {
    const chosen = [{ lives: 9, pace: 'relaxed' }, { walls: false }, { mode: 'maze' }, { pace: 'crawling' }];
    assert.deepEqual(chosen.map(resultOf).map(versionIn), [1, 2, 2, 3]);
    assert.deepEqual([serpent.options, grown.options].map(latestVersion), [1, 3]);
  });

  it('read back any run’s options, and hand the rules every option', () => {
    holds([anyOptions(grown)], (options) => {
      const result = resultOf(options);
      assert.deepEqual(decodeReplay(result.replay, [grown]).options, result.options);
      assert.ok(sameOptions(grown.options, result.options, options));
    });
    assert.equal(new Run(grown, 'seed').state.mode, 'classic');
  });

  it('give one run one spelling', () => {
    const [second, third] = [{ mode: 'maze' }, { pace: 'crawling' }].map(resultOf);
    for (const forged of [resigned(second.replay, 3), resigned(third.replay, 2)])
      assert.throws(() => decodeReplay(forged, [grown]), {
        code: 'corrupt',
        message: /not those of version/,
      });
  });

  it('are named as too new by the release before', () => {
    assert.throws(() => decodeReplay(resultOf({ mode: 'maze' }).replay, [serpent]), {
      code: 'unsupported',
      message: /version 2 of the rules.*later release/,
    });
  });

  it('never win a prize that was set before them', () => {
    const check = (options, expected) => () =>
      checkExpected(decodeReplay(resultOf(options).replay, [grown]), expected);
    for (const newer of [{ walls: false }, { mode: 'maze' }, { pace: 'crawling' }]) {
      const [name] = Object.keys(newer);
      for (const options of [{}, { lives: 3 }, { [name]: undefined }])
        assert.throws(check(newer, { options }), { code: 'mismatch', message: new RegExp(`"${name}"`) });
      assert.doesNotThrow(check(newer, { options: newer }));
      assert.doesNotThrow(check(newer, { seed: 'seed' }));
      assert.throws(check({}, { options: newer }), { code: 'mismatch' });
    }
    assert.doesNotThrow(check({ pace: 'relaxed' }, { options: { lives: 3, mode: 'classic' } }));
  });

  it('compare the options of both sides of a challenge', () => {
    const [first, second] = [{}, { mode: 'maze' }].map((options) => resultOf(options).options);
    assert.equal(sameOptions(grown.options, first, { ...first, mode: 'classic' }), true);
    for (const table of [grown.options, serpent.options])
      assert.deepEqual(
        [sameOptions(table, first, second), sameOptions(table, second, first)],
        [false, false],
      );
  });
});
