import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { bestTick, shapeOf } from '../../src/cabinet/menus/sharing/review.js';
import { extendStreak } from '../../src/cabinet/ending-view/streak.js';
import { ALL_MODES, findGame } from '../../src/catalogue.js';
import { medalOf } from '../../src/core/medals.js';
import { Run } from '../../src/core/run.js';
import { botRun, verify } from '../../src/rules/index.js';
import { Shelf } from '../../src/storage/shelf.js';
import { medalsOf } from '../support/medals.js';

describe('a mode, for a program', () => {
  const TAG = 'vector-rocks';
  const runWith = (options, tag = TAG) => botRun(tag, { seed: 'a', maxTicks: 60, options });

  it('is refused if it doesn’t exist, with those that do', () => {
    assert.throws(() => runWith({ mode: 'freefall' }), { name: 'RangeError', message: /classic.*break/ });
    assert.throws(() => runWith({ mode: 'break' }, 'space-probe'), {
      name: 'RangeError',
      message: /classic/,
    });
  });

  it('is refused with an option that it has no use for', () => {
    assert.throws(() => runWith({ mode: 'break', wave: 2 }), /no use for the option "wave"/);
    assert.throws(() => runWith({ mode: 'freefall', players: 2 }, 'bomb-descent'), /"players"/);
  });

  it('changes nothing when it is classic', () => {
    for (const { tag } of ALL_MODES) {
      assert.deepEqual(runWith({ mode: 'classic' }, tag), runWith({}, tag));
      assert.match(runWith({}, tag).replay, /^[\w-]+\.1\.1\./);
    }
  });

  it('never passes for classic where any options are pinned', () => {
    const { replay, options } = runWith({ mode: 'break' });
    assert.deepEqual(verify(replay, { options: { mode: 'break' } }).options, options);
    for (const pinned of [{}, { lives: 3 }, { mode: 'classic' }])
      assert.throws(() => verify(replay, { options: pinned }), { code: 'mismatch' });
  });
});

describe('medals', () => {
  for (const { tag, mode } of ALL_MODES) {
    it(`of <${tag}> in ${mode} are each earned at their score, and no sooner`, () => {
      const run = new Run(findGame(tag).rules, 'a', { mode });
      const medalAt = (score) => ((run.state.score = score), medalOf(run));
      assert.deepEqual(
        medalsOf(tag, mode).flatMap((score) => [medalAt(score - 1), medalAt(score)]),
        [null, 'bronze', 'bronze', 'silver', 'silver', 'gold'],
      );
    });
  }
});

describe('a daily streak', () => {
  const streaksOn = (days, shelf = new Shelf(() => false), mode = 'classic') =>
    days.map((day) => extendStreak(shelf, 'a-game', mode, day));

  it('grows once a day, over a leap day too, and starts again after a gap', () =>
    assert.deepEqual(
      streaksOn(['2028-02-28', '2028-02-29', '2028-02-29', '2028-03-01', '2028-03-03']),
      [1, 2, 2, 3, 1],
    ));

  it('is not broken by yesterday’s run that ends late', () =>
    assert.deepEqual(streaksOn(['2028-01-01', '2028-01-02', '2028-01-01', '2028-01-03']), [1, 2, 2, 3]));

  it('is kept for each mode, and starts again from a damaged record', () => {
    const shelf = new Shelf(() => false);
    streaksOn(['2028-01-01'], shelf);
    assert.deepEqual(streaksOn(['2028-01-02'], shelf, 'other'), [1]);
    shelf.write('a-game', { 'streak classic': { last: '2028-01-01', days: 'many' } });
    assert.deepEqual(streaksOn(['2028-01-02'], shelf), [1]);
  });
});

describe('the review of a run', () => {
  const gains = (...pairs) => pairs.map(([tick, points]) => ({ tick, points }));

  it('finds the best moment just after the largest gain of the richest second', () => {
    assert.equal(bestTick(gains([10, 50], [200, 20], [220, 30], [240, 10], [500, 40]), 600), 229);
    assert.equal(bestTick(gains([598, 5]), 600), 600);
    assert.equal(bestTick([], 601), 300);
  });

  it('draws each eighth’s points as a bar, and a loss as none', () =>
    assert.equal(shapeOf(gains([1, 1], [250, -5], [400, 35], [800, 70]), 800), '▂▁▁▅▁▁▁█'));
});
