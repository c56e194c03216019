import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { writeNumber } from '../../src/core/digits.js';
import { hash } from '../../src/core/hash.js';
import { playback } from '../../src/core/playback.js';
import { decodeReplay, encodeReplay, MAX_REPLAY_LENGTH, MAX_TICKS } from '../../src/core/replay.js';
import { Run } from '../../src/core/run.js';
import { ALL_MODES, ALL_RULES, GAMES } from '../../src/catalogue.js';
import { botRun, ReplayError, verify } from '../../src/rules/index.js';
import { rules as serpent } from '../../src/games/serpent/rules/modes.js';
import { anyInputs, anyOptions, anySeed, holds, play, wait } from '../support/properties.js';

const goldenRuns = (tag) => JSON.parse(readFileSync(`test/golden/${tag}.json`, 'utf8'));
const signed = (text) => `${text}.${hash(text).toString(16).padStart(8, '0')}`;
const refused = (replay, code, message = /./, expected = undefined) =>
  assert.throws(() => verify(replay, expected), { name: 'ReplayError', code, message });

/** Replaces up to 5 letters, anywhere, with up to 5 others. */
const anyEdit = (letters) =>
  fc.tuple(fc.nat(), fc.nat(5), fc.string({ unit: letters, maxLength: 5 })).map(
    ([at, cut, put]) =>
      (text) =>
        text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut),
  );

for (const { rules } of GAMES) {
  describe(`replays of <${rules.tag}>`, () => {
    // A game has golden runs from its first release on.
    const golden = existsSync(`test/golden/${rules.tag}.json`) ? goldenRuns(rules.tag) : [];
    const { replay } = botRun(rules.tag, { seed: 'short', maxTicks: 300 });

    for (const { note, result, snapshot } of golden) {
      it(`golden: ${note}`, () => {
        assert.deepEqual(verify(result.replay), result);
        const recording = decodeReplay(result.replay, ALL_RULES);
        const run = new Run(recording.rules, recording.seed, recording.options);
        for (const playTick = playback(run, recording); !run.ended;) playTick();
        assert.deepEqual(JSON.parse(JSON.stringify(rules.snapshot(run.state))), snapshot);
      });
    }

    for (const { mode } of ALL_MODES.filter(({ tag }) => tag === rules.tag)) {
      it(`any run of ${mode} replays to the same result`, () => {
        const anyRun = [anySeed, anyOptions(rules, mode), anyInputs(rules.modes?.[mode] ?? rules)];
        holds(anyRun, (seed, options, inputs) => {
          const result = play(rules, seed, options, inputs).result();
          assert.equal(encodeURIComponent(result.replay), result.replay);
          assert.deepEqual(verify(result.replay, { game: rules.tag, seed, options }), result);
        });
      });

      it(`a minute of the bot’s play in ${mode} fits in a link, and verifies`, () => {
        const result = botRun(rules.tag, { seed: 'link', maxTicks: 3600, options: { mode } });
        assert.ok(result.score > 0 && result.replay.length < 2000, `${result.replay.length} letters`);
        assert.deepEqual(verify(result.replay), result);
      });
    }

    it('every truncation is refused', () => {
      for (let length = 0; length < replay.length; length++) refused(replay.slice(0, length), 'corrupt');
    });

    it('any mangling is refused', () => {
      holds(
        [anyEdit('binary')],
        (edit) => {
          fc.pre(edit(replay).trim() !== replay);
          assert.throws(() => verify(edit(replay)), ReplayError);
        },
        1000,
      );
    });

    it('a mangling with its checksum mended is refused, or is truly another run', () => {
      holds(
        [anyEdit(fc.constantFrom(...'ABCDNZagz09-_.'))],
        (edit) => {
          const forged = signed(edit(replay.slice(0, -9)));
          let result;
          try {
            result = verify(forged);
          } catch (error) {
            return assert.ok(error instanceof ReplayError, error);
          }
          return assert.equal(result.replay, forged);
        },
        300,
      );
    });
  });
}

describe('verify', () => {
  const [{ result: won }] = goldenRuns('serpent-game');
  const altered = (changes) => encodeReplay({ ...decodeReplay(won.replay, ALL_RULES), ...changes });

  it('refuses anything that is not a replay', () => {
    holds([fc.anything()], (value) => assert.throws(() => verify(value), ReplayError), 300);
  });

  it('refuses one over 2 hours or 512 KiB before it is simulated', (test) => {
    const create = test.mock.method(serpent, 'create');
    refused(altered({ ticks: MAX_TICKS + 1 }), 'too-long', /2 hours/);
    refused(
      signed(`serpent-game.1.1.${writeNumber(9)}`.padEnd(MAX_REPLAY_LENGTH - 8, 'B')),
      'too-long',
      /512 KiB/,
    );
    assert.equal(create.mock.callCount(), 0);
    verify(won.replay);
    assert.equal(create.mock.callCount(), 1);
  });

  it('names the cause', () => {
    refused(signed('pin-ball.1.1.A'), 'unsupported', /<pin-ball>/);
    refused(signed('serpent-game.2.1.A'), 'unsupported', /format 2/);
    refused(signed('serpent-game.1.9.A'), 'unsupported', /version 9/);
    refused(altered({ ticks: 5, changes: [] }), 'unfinished');
    refused(altered({ ticks: won.ticks + 1 }), 'corrupt', /goes on after/);
    const sweets = decodeReplay(goldenRuns('sweets-match')[0].result.replay, ALL_RULES);
    refused(
      encodeReplay({ ...sweets, options: { ...sweets.options, goal: null } }),
      'corrupt',
      /not written as/,
    );
    refused(altered({ stopped: true }), 'corrupt', /claims a stop/);
    refused(altered({ changes: [3, 14] }), 'corrupt', /tick 3/);
    refused(altered({ options: { ...won.options, lives: 10 } }), 'corrupt', /"lives"/);
  });

  it('holds a replay to what is expected', () => {
    refused(won.replay, 'mismatch', /game is "serpent-game", not "vector-rocks"/, { game: 'vector-rocks' });
    refused(won.replay, 'mismatch', /seed is "golden", not "other"/, { seed: 'other' });
    refused(won.replay, 'mismatch', /"goal" is 100, not 50/, { options: { goal: 50 } });
    refused(won.replay, 'mismatch', /"speed" is absent/, { options: { speed: 2 } });
  });

  it('forgives the white space that pasting adds', () => assert.deepEqual(verify(` ${won.replay}\r\n`), won));
});

describe('a run', () => {
  it('ends at 2 hours, with a replay that verifies', () => {
    const run = new Run(serpent, 'idle');
    wait(run, MAX_TICKS + 10);
    assert.deepEqual([run.ended, verify(run.result().replay).ticks], [true, 432000]);
  });

  it('ends before its replay would be too long to read', () => {
    const run = new Run(serpent, 'busy');
    // Left would reverse the head, so the serpent never moves.
    while (!run.ended) run.step(run.state.tick % 2 ? 4 : 0);
    assert.ok(run.state.tick < MAX_TICKS);
    assert.equal(verify(run.result().replay).ticks, run.state.tick);
  });

  it('can be stopped before its first tick', () => {
    assert.equal(verify(botRun('serpent-game', { maxTicks: 0 }).replay).ticks, 0);
  });
});

describe('botRun', () => {
  it('quits at maxTicks, and gives the seed really used', () => {
    const { ticks, won, seed } = botRun('serpent-game', { seed: 'daily', maxTicks: 90 });
    assert.deepEqual([ticks, won], [90, false]);
    assert.match(seed, /^daily-\d{4}-\d\d-\d\d$/);
  });

  it('names what it can’t do', () => {
    assert.throws(() => botRun('pong'), /no game "pong".*serpent-game/);
    assert.throws(
      () => botRun('serpent-game', { options: { lives: 0 } }),
      /"lives" must be a whole number from 1 to 9, not 0/,
    );
    assert.throws(() => botRun('serpent-game', { options: { speed: 1 } }), /no option "speed"/);
    assert.throws(() => botRun('serpent-game', { seed: 'x'.repeat(65) }), /at most 64/);
    assert.throws(() => botRun('serpent-game', { maxTicks: NaN }), /maxTicks/);
  });
});
