import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { FairQueue } from '../../src/server/verifying/fair-queue.js';

const TURN_MS = 3;

function queueOf(...senders) {
  const queue = new FairQueue();
  const add = (sender) => {
    const [address, player] = sender.split('/');
    const job = { name: sender, sender: { address, player } };
    queue.add(job);
    return job;
  };
  senders.forEach(add);
  const takeTurns = (count) =>
    Array.from({ length: count }, () => {
      const job = queue.next(() => true);
      queue.charge(job, TURN_MS);
      return job.name;
    });
  return { queue, add, takeTurns };
}

const countOf = (names, start) => names.filter((name) => name.startsWith(start)).length;

describe('the queue of replays', () => {
  it('gives each address the same time, however many players and runs it sends', () => {
    const senders = fc.array(fc.tuple(fc.constantFrom('a', 'b', 'c'), fc.nat(20)), { minLength: 1 });
    fc.assert(
      fc.property(senders, (pairs) => {
        const turns = queueOf(...pairs.map((pair) => pair.join('/'))).takeTurns(100);
        const shares = [...new Set(pairs.map(([address]) => address))].map((each) => countOf(turns, each));
        assert.ok(Math.max(...shares) - Math.min(...shares) <= 1, String(shares));
      }),
      { seed: 14 },
    );
  });

  it('shares an address’s time among its players', () => {
    const turns = queueOf(...Array(50).fill('school/flood'), 'school/ada').takeTurns(20);
    assert.equal(countOf(turns, 'school/ada'), 10);
  });

  it('lets a newcomer go first, but only for a short run’s time', () => {
    const { add, takeTurns } = queueOf(...Array(115).fill('far/flood'));
    takeTurns(1000);
    add('near/ada');
    assert.deepEqual(takeTurns(16), Array(16).fill('near/ada'));
    assert.ok(Math.abs(countOf(takeTurns(100), 'near') - 50) <= 2);
  });

  it('turns away the newest run of whoever has the most', () => {
    const { queue, add } = queueOf('a/flood', 'a/flood');
    const newest = add('a/flood');
    for (const sender of ['a/ada', 'b/bob', 'b/bob']) add(sender);
    assert.equal(queue.surplus(), newest);
  });
});
