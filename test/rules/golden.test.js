// Each file of test/golden/corpus/ was recorded as its mode was released, and must pass for ever: add to it, and never regenerate it.
// `npm run nudge` runs this file on nudged rules. It can call only plain `describe` and synchronous `it`.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { playback, runOf } from '../../src/core/playback.js';
import { decodeReplay } from '../../src/core/replay.js';
import { ALL_MODES, ALL_RULES } from '../../src/catalogue.js';
import { botRun, verify } from '../../src/rules/index.js';
import { traceRun } from '../support/trace-run.js';

const CORPUS = 'test/golden/corpus';

/** A run before its first tick. */
const newRun = (tag, options) =>
  runOf(decodeReplay(botRun(tag, { seed: 'a', options, maxTicks: 0 }).replay, ALL_RULES));

for (const file of readdirSync(CORPUS)) {
  const { tag, mode } = ALL_MODES.find(({ name }) => file === `${name}.json`);
  const corpus = JSON.parse(readFileSync(`${CORPUS}/${file}`, 'utf8'));

  describe(`the corpus of <${tag}>, ${mode}`, () => {
    it('has the same defaults and ranges of options', () => {
      const begin = (options) => botRun(tag, { seed: 'a', options, maxTicks: 0 });
      for (const { given, options, replay } of corpus.allowedOptions) {
        const result = begin(given);
        assert.deepEqual([result.options, result.replay], [options, replay]);
      }
      for (const given of corpus.refusedOptions)
        assert.throws(() => begin(given), RangeError, JSON.stringify(given));
    });

    it('refuses the same replays', () => {
      for (const { note, replay, code } of corpus.refusedReplays)
        assert.throws(() => verify(replay), { code }, note);
    });

    for (const { note, result, ...trace } of corpus.runs) {
      it(`plays ${result.ticks} ticks on "${result.seed}": ${note}`, () => {
        const recording = decodeReplay(result.replay, ALL_RULES);
        const run = runOf(recording);
        assert.deepEqual(traceRun(run, playback(run, recording), trace), trace);
        assert.deepEqual(verify(result.replay), result);
      });
    }

    for (const { settings, replay } of corpus.botRuns) {
      it(`has the bot write the same replay for ${JSON.stringify(settings)}`, () =>
        assert.equal(botRun(tag, settings).replay, replay));
    }
  });
}

describe('the limits of a replay, whose text would be too long to keep', () => {
  it('is read up to 512 KiB', () => {
    assert.throws(() => verify('x'.repeat(524_288)), { code: 'corrupt' });
    assert.throws(() => verify('x'.repeat(524_289)), { code: 'too-long' });
  });

  it('ends its run at the same tick', () => {
    // A change of input takes two letters, or three after a long wait, so it takes both to meet the limit exactly.
    const lastTickAfter = (waitTicks) => {
      const run = newRun('serpent-game');
      // Left would reverse the head, so the serpent never moves.
      while (!run.ended) run.step(run.state.tick >= waitTicks && run.state.tick % 2 ? 4 : 0);
      return run.state.tick;
    };
    assert.deepEqual([lastTickAfter(0), lastTickAfter(40)], [261_634, 261_673]);
  });
});

describe('a missile of <space-probe>', () => {
  // It is forgotten at about that age, even by a probe in pursuit, so this sets the scene by hand.
  it('burns for the last time at the age of 109 ticks', () => {
    const run = newRun('space-probe');
    const missile = { x: 100, y: 0, vx: 0, vy: 0, angle: 0, age: 108 };
    run.state.missiles.push(missile);
    for (let tick = 0; tick < 3; tick++) run.step(0);
    assert.equal(missile.vx.toFixed(6), '0.170000');
  });
});

describe('a jet of magma in <bomb-descent>', () => {
  // Hardly any miner enters one on its very last tick, so this sets the scene by hand.
  it('burns for the last time on the 104th tick of its cycle', () => {
    const heartsAt = (tickOfCycle) => {
      const run = newRun('bomb-descent', { mode: 'freefall' });
      const { miner, spouts } = run.state;
      miner.safeUntil = 0;
      spouts.push({ x: miner.x, y: miner.y, offset: tickOfCycle - 1 });
      run.step(0);
      return run.state.hearts;
    };
    assert.deepEqual([104, 105].map(heartsAt), [2, 3]);
  });
});

describe('a board of <sweets-match> that is nearly all plaque', () => {
  // No recorded run has so little room that the dealer must take plaque away, so this sets the scene by hand.
  it('is given a move by the same changes', () => {
    const run = newRun('sweets-match', { mode: 'sweet-tooth' });
    const { cells, cues } = run.state;
    for (const sweet of cells) sweet.kind = 'plaque';
    Object.assign(run.state, { phase: 'falling', phaseTicks: 1 });
    run.step(0);
    assert.equal(
      cues
        .flatMap(({ cell }) => cell ?? [])
        .slice(0, 6)
        .join(),
      '19,47,33,21,8,39',
    );
  });
});

describe('the opening state of Grand Tour in <space-probe>', () => {
  // Hardly any run turns on the last unit of these, so this reads them from the state.
  it('has the same shield, tall eruptions and first detour', () => {
    const { replay } = botRun('space-probe', { seed: 'b', options: { mode: 'grand-tour' }, maxTicks: 0 });
    const { shield, worlds, motes } = runOf(decodeReplay(replay, ALL_RULES)).state;
    const heights = worlds[1].belts.map(({ radius }) => Math.round(radius - worlds[1].radius));
    assert.deepEqual(
      [shield, heights, motes.find(({ isRich }) => isRich).x.toFixed(3)],
      [601, [9, 27], '292.298'],
    );
  });
});
