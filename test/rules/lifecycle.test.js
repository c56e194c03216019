import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Lifecycle } from '../../src/core/lifecycle.js';
import { holds } from '../support/properties.js';

const ALWAYS = { load: 'loading', play: 'playing', watch: 'watching', fail: 'error', reset: 'idle' };
const EXPECTED = {
  idle: ALWAYS,
  loading: { ...ALWAYS, pause: 'loading', resume: 'loading' },
  playing: { ...ALWAYS, pause: 'paused', win: 'won', lose: 'over' },
  paused: { ...ALWAYS, resume: 'playing', win: 'won', lose: 'over' },
  watching: { ...ALWAYS, backToWin: 'won', backToLoss: 'over' },
  won: ALWAYS,
  over: ALWAYS,
  error: { ...ALWAYS, resume: 'playing' },
};
const EVENTS = [...new Set(Object.values(EXPECTED).flatMap(Object.keys))];

function after(...events) {
  const lifecycle = new Lifecycle(() => {});
  for (const event of events) lifecycle.send(event);
  return lifecycle;
}

describe('the lifecycle', () => {
  for (const [state, next] of Object.entries(EXPECTED)) {
    it(`from ${state}, takes what can happen and throws for the rest`, () => {
      for (const event of EVENTS) {
        const lifecycle = new Lifecycle(() => {}, state);
        assert.equal(lifecycle.accepts(event), event in next);
        if (event in next) lifecycle.send(event);
        else assert.throws(() => lifecycle.send(event), new RegExp(`"${event}" is impossible.*"${state}"`));
        assert.equal(lifecycle.state, next[event] ?? state);
      }
    });
  }

  it('tells of every change once, in an unbroken chain, and of nothing else', () => {
    holds([fc.array(fc.constantFrom(...EVENTS), { maxLength: 60 })], (events) => {
      let told = 'idle';
      const lifecycle = new Lifecycle((state, previous) => {
        assert.deepEqual([previous, state === previous, lifecycle.state], [told, false, state]);
        told = state;
      });
      for (const event of events) if (lifecycle.accepts(event)) lifecycle.send(event);
      assert.equal(told, lifecycle.state);
    });
  });

  it('keeps a pause that comes while loading, through the files and the server, for that run alone', () => {
    const pausing = [
      ['load', 'pause'],
      ['load', 'pause', 'load'],
    ];
    const notPausing = [
      ['load'],
      ['load', 'pause', 'resume'],
      ['load', 'pause', 'play'],
      ['load', 'pause', 'fail', 'load'],
      ['load', 'pause', 'reset', 'load'],
      ['play', 'pause', 'load'],
    ];
    for (const events of pausing) assert.equal(after(...events).startsPaused, true, events.join());
    for (const events of notPausing) assert.equal(after(...events).startsPaused, false, events.join());
  });
});
