import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { comfortsFrom } from '../../src/cabinet/comforts.js';
import { InputBuffer } from '../../src/cabinet/controls/input-buffer.js';
import { KeyMap } from '../../src/cabinet/controls/key-map.js';
import { StrayPresses } from '../../src/cabinet/controls/stray-presses.js';
import { DEFAULT_CONTROLS } from '../../src/kit/default-controls.js';
import { BUTTONS } from '../../src/kit/define-rules.js';

const SEEDED = { seed: 13, numRuns: 200 };

describe('a map of keys', () => {
  const own = new KeyMap(DEFAULT_CONTROLS, {}).rows.flatMap(([codes]) => codes);
  const eachHasItsKey = (keys) => own.every((code) => keys.ownCodeOf(keys.keyFor(code)) === code);

  it('leaves every move one key of its own, whatever is assigned', () => {
    const assignment = fc.tuple(
      fc.constantFrom(...own),
      fc.constantFrom(...own, 'KeyJ', 'KeyA', 'Digit1', 'Tab', 'Escape'),
    );
    const property = fc.property(fc.array(assignment), (assignments) => {
      let keys = new KeyMap(DEFAULT_CONTROLS, {});
      for (const [code, key] of assignments) {
        const stored = keys.assigning(code, key);
        assert.equal(!stored, ['Tab', 'Escape'].includes(key));
        if (stored) keys = new KeyMap(DEFAULT_CONTROLS, JSON.parse(JSON.stringify(stored)));
        if (stored) assert.equal(keys.keyFor(code), key);
      }
      return eachHasItsKey(keys);
    });
    fc.assert(property, SEEDED);
  });

  it('does so whatever is in storage, where the other settings fall back to their defaults too', () => {
    const value = fc.oneof(fc.jsonValue(), fc.constantFrom(...own, 'Tab'));
    const stored = fc.dictionary(fc.constantFrom(...own, 'gameSpeed'), value);
    const property = fc.property(stored, (record) => {
      assert.ok([100, 75, 50].includes(comfortsFrom(record, {}).gameSpeed));
      return eachHasItsKey(new KeyMap(DEFAULT_CONTROLS, record));
    });
    fc.assert(property, SEEDED);
  });
});

describe('switches in place of holding', () => {
  it('go on and off by presses, with no heed to a key’s repeats, and off at an opposite or a pause', () => {
    const { left, right, action } = BUTTONS;
    const input = Object.assign(new InputBuffer(DEFAULT_CONTROLS, () => {}), { switches: true });
    const after = (bit) => {
      for (let repeat = 0; repeat < 2; repeat++) input.press('key', bit);
      input.release('key');
      return [input.read(), input.read()];
    };
    const expected = [left, left | action, right | action, action].map((bits) => [bits, bits]);
    assert.deepEqual([left, action, right, right].map(after), expected);
    input.releaseAll();
    assert.equal(input.read(), 0);
  });
});

describe('a stray press', () => {
  function afterFiring(isSudden, msAgo = 0) {
    const strays = new StrayPresses();
    strays.isStray({ source: 'touch', at: -msAgo, x: 300, y: 500 });
    strays.afterPlay(100, isSudden);
    return (at, x = 300) => strays.isStray({ source: 'touch', at, x, y: 500 });
  }

  it('is stray for as long as the player keeps it up, and no longer', () => {
    const isStray = afterFiring(true);
    assert.deepEqual(
      [600, 1100, 1600, 2100, 2900].map((at) => isStray(at, at % 300)),
      [true, true, true, true, false],
    );
  });

  it('may be anywhere in the first moment of a sudden ending, but of no other', () => {
    const isStray = afterFiring(true, 2000);
    assert.deepEqual([isStray(400, 50), isStray(850, 50), afterFiring(false)(400, 50)], [true, false, false]);
  });
});
