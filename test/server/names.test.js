import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { passesFilter, readName } from '../../src/server/names.js';
import { holds } from '../support/properties.js';

function codeFor(name, filter) {
  try {
    return passesFilter(readName(name), { blocked: [], allowed: [], rejected: [], ...filter })
      ? 'accepted'
      : 'name-obscene';
  } catch (error) {
    return error.code;
  }
}

describe('a name', () => {
  it('keeps accents, any script and emoji', () => {
    for (const name of [
      'José',
      '李小龙',
      'محمد',
      'می‌خواهم',
      'Ñandú O’Neil',
      'श्रीनिवास',
      '👨‍👩‍👧‍👦'.repeat(20),
      '🇧🇷',
      '007',
    ])
      assert.equal(readName(name), name);
  });

  it('is trimmed, normalised and put on one line', () => {
    assert.equal(readName('\ufeff Zoe\u0308\r\n\tB\u202e\u2066\u200f\x1b[2J\ud800\u00a0'), 'Zoë B[2J');
  });

  const CASES = {
    'name-empty': ['', ' \t', '\u200b', '\u3164', '\u2800', '\u200d\ufe0f'],
    'name-too-long': ['a'.repeat(21), '😀'.repeat(21), `Z${'\u0351'.repeat(40)}`, 'a'.repeat(400_000)],
    'name-obscene': ['fuck', 'Sh1t', 'ｆｕｃｋ', 'f u c k', 'fu\u200dck', 'fück', 'BigAsshole'],
    accepted:
      `Scunthorpe Cassandra Hancock Dickens Nasser Essex Assange Yamashita Fukuda Cummings Anusha Hassan Sussex Analía
      Nigel Douglass Cassie Titus Kshitij Vanessa Penny Annalise Cumberland Dickinson Peacock Arsenal Assunta Nazim`.split(
        /\s+/,
      ),
  };
  for (const [code, names] of Object.entries(CASES)) {
    it(`is ${code} where it should be`, () =>
      assert.deepEqual(
        names.filter((name) => codeFor(name) !== code),
        [],
      ));
  }

  it('is refused for an owner’s word in any disguise, unless they allow the whole name', () => {
    const filter = { blocked: ['greggs', 'stale bun', '🍆', 'play'], allowed: ['Dick Greggson'] };
    for (const name of [
      'GREGGS',
      'I love Gr3gg$',
      'g.r.e.g.g.s',
      'Grèggs',
      'StaleBun',
      'Bob 🍆',
      'Dick Greggs',
    ])
      assert.equal(codeFor(name, filter), 'name-obscene', name);
    for (const name of ['Greg', 'Bun', 'dick greggson', 'Player'])
      assert.equal(codeFor(name, filter), 'accepted', name);
  });

  it('is unchanged by a second reading', () => {
    holds([fc.string({ unit: 'binary', maxLength: 12 })], (typed) => {
      if (codeFor(typed) === 'accepted') assert.equal(readName(readName(typed)), readName(typed));
    });
  });
});
