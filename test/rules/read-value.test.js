import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readValue } from '../../src/core/read-value.js';

const NUMBER = { default: 100, min: 0, max: 100000 };
const SWITCH = { default: false };
const ON_OFF = { default: 'on', choices: ['on', 'off'] };
const TEXT = { default: null, maxLength: 4 };

const CASES = [
  [
    NUMBER,
    50,
    [
      50,
      '50',
      ' 50\r\n',
      '50.0',
      '50,00',
      '“50”',
      '„ 50 “',
      "'50'",
      '50″',
      '+50',
      '050',
      '５０',
      '\u00a050',
      '\ufeff50',
    ],
  ],
  [NUMBER, 1000, ['1,000', '1 000', '1\u202f000', '1,000.00']],
  [NUMBER, 100, ['', ' ']],
  [
    NUMBER,
    undefined,
    ['1.000', '50.5', '-1', '100001', '1e3', '0x10', '50px', 'fifty', '1,00,0', NaN, {}, true],
  ],
  [SWITCH, true, ['', true, 'TRUE', 'on', 'Yes', '1', 'muted', '“true”']],
  [SWITCH, false, [false, 'false', ' False ', 'off', 'no', 0]],
  [SWITCH, undefined, ['maybe']],
  [ON_OFF, 'off', ['off', 'OFF', false, 'false', '‘off’']],
  [ON_OFF, 'on', ['', true, 'On']],
  [ON_OFF, undefined, ['hidden']],
  [TEXT, 'Ab c', ['Ab c', ' “Ab c” ']],
  [TEXT, '🐍🐍🐍🐍', ['🐍🐍🐍🐍']],
  [TEXT, '42', [42]],
  [TEXT, null, ['']],
  [TEXT, undefined, ['abcde']],
];

describe('values as people write them', () => {
  for (const [spec, value, spellings] of CASES) {
    it(`${JSON.stringify(spellings)} give ${value}`, () => {
      assert.deepEqual(
        spellings.map((written) => readValue(spec, 'muted', written)),
        spellings.map(() => value),
      );
    });
  }
});

it('reads a huge value without normalising it', (test) => {
  const { mock } = test.mock.method(String.prototype, 'normalize');
  assert.equal(readValue(NUMBER, 'goal', `5${'\u0301'.repeat(1000)}`), undefined);
  assert.equal(mock.callCount(), 0);
  assert.equal(readValue(NUMBER, 'goal', `${' “'.repeat(100_000)}50${'” '.repeat(100_000)}`), 50);
});
