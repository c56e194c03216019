import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Checkpoints } from '../../src/cabinet/replays/checkpoints.js';
import { ALL_MODES, ALL_RULES } from '../../src/catalogue.js';
import { mementoOf } from '../../src/core/memento.js';
import { playback, runOf } from '../../src/core/playback.js';
import { Random } from '../../src/core/random.js';
import { decodeReplay, MAX_TICKS } from '../../src/core/replay.js';
import { botRun } from '../../src/rules/index.js';

describe('a memento', () => {
  it('puts every kind of plain data back into the same objects, more than once', () => {
    const [gold, shared] = [Object.freeze({ list: Object.freeze([1]) }), { hits: 0 }];
    const make = (one) => ({
      kind: gold,
      list: [one, [2]],
      byName: { first: 1, second: 2 },
      map: new Map([[one, [3]]]),
      set: new Set([one]),
      bytes: new Int16Array([1, -2, 3]).subarray(1),
    });
    const state = make(shared);
    const { list } = Object.assign(state, { self: state });
    const restore = mementoOf(state);
    for (let round = 0; round < 2; round++) {
      shared.hits++;
      state.list.pop().push(9);
      state.map.get(shared).push(4);
      state.map.set('more', 1);
      state.set.clear();
      state.bytes.fill(0);
      delete state.byName.first;
      Object.assign(state.byName, { first: 5 });
      Object.assign(state, { list: [], kind: null, extra: 1 });
      restore();
      assert.deepEqual(state, { ...make(shared), self: state });
      assert.deepEqual([shared, Object.keys(state.byName)], [{ hits: 0 }, ['first', 'second']]);
      assert.ok(state.kind === gold && state.list === list && list[0] === shared);
    }
  });

  it('is refused for what may hold more than can be seen', () => {
    for (const hidden of [new (class Counter {})(), () => {}, new Date(0), new WeakMap()])
      assert.equal(mementoOf({ list: [new Map([[1, hidden]])] }), null);
  });
});

describe('checkpoints', () => {
  for (const { tag, mode, name } of ALL_MODES) {
    it(`of ${name} each lead to the same end, in any order`, () => {
      const { replay, ticks } = botRun(tag, { seed: 'b', options: { mode }, maxTicks: 3600 });
      const recording = decodeReplay(replay, ALL_RULES);
      const { state } = runOf(recording);
      const checkpoints = new Checkpoints(state);
      const playOn = () => {
        const run = Object.assign(runOf(recording), { state });
        for (const step = playback(run, recording); !run.ended; step()) checkpoints.keepIfDue();
        return structuredClone([state, state.random.generator]);
      };
      const end = playOn();
      for (const share of [0.5, 1, 0, 0.75, 0.25]) {
        const { tick, restore } = checkpoints.lastBy(share * ticks);
        restore();
        assert.ok(state.tick === tick && share * ticks - tick <= Math.max(120, tick / 4) + 1);
        assert.deepEqual(playOn(), end);
      }
    });
  }

  it('are fewer than 64 in the longest run', () => {
    const state = { tick: 0, random: new Random('a', 'rules') };
    const checkpoints = new Checkpoints(state);
    const kept = new Set();
    for (; state.tick < MAX_TICKS; state.tick++) {
      checkpoints.keepIfDue();
      kept.add(checkpoints.lastBy(state.tick));
    }
    assert.ok(kept.size < 64, `${kept.size}`);
  });
});
