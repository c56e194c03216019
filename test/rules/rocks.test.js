import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Run } from '../../src/core/run.js';
import { ticksPerBeat } from '../../src/games/rocks/view/sounds.js';
import { newRock } from '../../src/games/rocks/rules/rocks.js';
import { rules } from '../../src/games/rocks/rules/rules.js';
import { newSaucer, ticksBetweenSaucers } from '../../src/games/rocks/rules/saucer.js';
import { distance, FIRE, HYPERSPACE, LEFT, RIGHT, THRUST, wrap } from '../../src/games/rocks/rules/state.js';
import { anyInputs, anySeed, holds, near, play, wait } from '../support/properties.js';

const look = (run) => rules.snapshot(run.state);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);

/** An unshielded ship in the middle of an empty field, which brings no new wave or saucer. */
function emptyRun(seed = 'empty', options = {}) {
  const run = new Run(rules, seed, options);
  Object.assign(run.state, { rocks: [], clearTicks: -Infinity, ticksToSaucer: Infinity });
  run.state.ship.shield = 0;
  return run;
}

const STILL = { vx: 0, vy: 0, spin: 0 };
const PUT = {
  ship: (state, place) => Object.assign(state.ship, place),
  shot: (state, place) => state.shots.push({ ...place, ...STILL, from: 'ship', ticksLeft: 50 }),
  'saucer shot': (state, place) => state.shots.push({ ...place, ...STILL, from: 'saucer', ticksLeft: 50 }),
};
for (const size of ['large', 'medium', 'small']) {
  PUT[`${size} rock`] = (state, place) => state.rocks.push({ ...newRock(state, size, place), ...STILL });
}
for (const size of ['large', 'small']) {
  PUT[`${size} saucer`] = (state, place) => (state.saucer = { ...newSaucer(size, 0, 1), ...place, ...STILL });
}

describe('each pair', () => {
  // The two things, and then the score, the lives, and what is left of them.
  const PAIRS = [
    ['shot', 'large rock', 20, 3, 'medium,medium'],
    ['shot', 'medium rock', 50, 3, 'small,small'],
    ['shot', 'small rock', 100, 3, ''],
    ['shot', 'large saucer', 200, 3, ''],
    ['shot', 'small saucer', 1000, 3, ''],
    ['ship', 'large rock', 20, 2, 'medium,medium'],
    ['ship', 'small rock', 100, 2, ''],
    ['ship', 'large saucer', 200, 2, ''],
    ['ship', 'small saucer', 1000, 2, ''],
    ['ship', 'saucer shot', 0, 2, ''],
    ['large saucer', 'medium rock', 0, 3, 'small,small'],
    ['saucer shot', 'large rock', 0, 3, 'medium,medium'],
    ['shot', 'saucer shot', 0, 3, ''],
  ];
  const PLACES = {
    'in the open': [100, 100],
    'across the side': [599, 100],
    'across the top': [100, 599],
    'across the corner': [599, 599],
  };

  function meet(first, second, [x, y], apart) {
    const run = emptyRun();
    PUT[first](run.state, { x, y });
    PUT[second](run.state, { x: wrap(x + apart), y: wrap(y + apart) });
    run.step(0);
    const { score, lives, rocks, saucer, shots } = look(run);
    return [
      score,
      lives,
      [...rocks.map(({ size }) => size), ...(saucer ? ['saucer'] : []), ...shots.map(() => 'shot')].join(),
    ];
  }

  for (const [first, second, ...outcome] of PAIRS) {
    it(`${first} and ${second} collide for ${outcome[0]} points, wherever they meet`, () => {
      for (const [where, place] of Object.entries(PLACES)) {
        assert.deepEqual(meet(first, second, place, 2), outcome, where);
        assert.notDeepEqual(meet(first, second, place, 70), outcome, where);
      }
    });
  }

  it('two rocks that hit at once cost one life, and the wreck can’t be hit', () => {
    const run = emptyRun();
    for (const thing of ['large rock', 'large rock', 'saucer shot'])
      PUT[thing](run.state, { x: 300, y: 300 });
    wait(run, 70);
    assert.deepEqual([look(run).lives, look(run).ship], [2, null]);
  });

  it('the fastest shot never passes through a small rock', () => {
    holds([anySeed, fc.integer({ min: 0, max: 30 })], (seed, offset) => {
      const run = emptyRun(seed);
      PUT['small rock'](run.state, { x: 160 + offset, y: 100 });
      run.state.rocks[0].vx = -5;
      run.state.shots.push({ x: 100, y: 104, vx: 9, vy: 0, from: 'ship', ticksLeft: 50 });
      wait(run, 10);
      assert.equal(run.state.score, 100);
    });
  });
});

describe('the ship', () => {
  it('turns, thrusts and fires at once', () => {
    const run = emptyRun();
    near(look(run).ship.angle, 1.5 * Math.PI);
    wait(run, 25, RIGHT | THRUST | FIRE);
    near(look(run).ship.angle, (10 * Math.PI) / 180);
    assert.ok(look(run).ship.x > 300 && look(run).ship.y < 300);
    assert.equal(look(run).shots.length, 3);
    wait(run, 5, LEFT);
    near(look(run).ship.angle, (350 * Math.PI) / 180);
  });

  it('reaches a top speed of 4, and wraps at 600', () => {
    const run = emptyRun();
    wait(run, 400, THRUST);
    near(speedOf(run.state.ship), 4);
    run.state.ship.y = 1;
    run.step(THRUST);
    near(run.state.ship.y, 597);
  });

  it('fires 5 px a tick faster than it flies, for about 500 px', () => {
    const run = emptyRun();
    wait(run, 400, THRUST);
    run.step(THRUST | FIRE);
    near(speedOf(run.state.shots[0]), 9);
    near(run.state.shots[0].ticksLeft * 9, 500, 15);
  });

  it('jumps at most once in 3 s', () => {
    const jumps = [];
    play(
      rules,
      'jump',
      { lives: 9 },
      [[HYPERSPACE, 200]],
      ({ cues, tick }) => cues.some(({ type }) => type === 'jumped') && jumps.push(tick),
    );
    assert.deepEqual(jumps, [1, 181]);
  });

  it('starts with 3 lives, gains one for each 10,000 points, and the last ends the run', () => {
    const run = emptyRun();
    run.state.score = 9950;
    for (const thing of ['shot', 'small rock']) PUT[thing](run.state, { x: 50, y: 50 });
    run.step(0);
    assert.equal(look(run).lives, 4);
    run.state.lives = 1;
    PUT['saucer shot'](run.state, { x: 300, y: 300 });
    run.step(0);
    assert.equal(run.state.outcome, 'over');
  });

  it('waits for a clear spawn point, but no more than 3 s', () => {
    for (const [rockX, ticks] of [
      [50, 75],
      [360, 180],
    ]) {
      const run = emptyRun();
      PUT['saucer shot'](run.state, { x: 300, y: 300 });
      PUT['large rock'](run.state, { x: rockX, y: 300 });
      do run.step(0);
      while (!run.state.ship);
      assert.equal(run.state.tick - run.state.wreckedAt, ticks);
    }
  });

  it('is always new inside the field, and survives its 2 s of shield', () => {
    let ships = 0;
    holds([anySeed, anyInputs(rules, 300)], (seed, inputs) => {
      let bornAt = 0;
      play(rules, seed, { wave: 15, lives: 9 }, inputs, ({ cues, tick, ship, rocks, shots }) => {
        if (cues.some(({ type }) => type === 'spawned')) {
          assert.deepEqual([ship.x, ship.y], [300, 300]);
          bornAt = tick;
          ships++;
        }
        assert.ok(ship || tick >= bornAt + 120);
        assert.ok(
          [...rocks, ...shots, ship ?? rocks[0]].every(({ x, y }) => x >= 0 && x < 600 && y >= 0 && y < 600),
        );
      });
    });
    assert.ok(ships > 200, `${ships} ships`);
  });
});

describe('waves', () => {
  it('begin with 5 rocks away from the ship, grow to 12, and then get faster', () => {
    const run = new Run(rules, 'waves');
    const counts = [];
    while (counts.length < 10) {
      counts.push(run.state.rocks.length);
      assert.ok(run.state.rocks.every((rock) => distance(rock, run.state.ship) > 150));
      const beat = ticksPerBeat(run.state);
      run.state.rocks = [];
      assert.ok(ticksPerBeat(run.state) < beat);
      while (!run.state.rocks.length) run.step(0);
    }
    assert.deepEqual([counts, look(run).wave], [[5, 6, 7, 8, 9, 10, 11, 12, 12, 12], 11]);
    const speedIn = (wave) => mean(new Run(rules, 'speed', { wave }).state.rocks.map(speedOf));
    assert.ok(speedIn(16) > 1.5 * speedIn(8));
  });
});

describe('saucers', () => {
  it('first come after 12 to 18 s, and more often in later waves', () => {
    const gapsIn = (wave) =>
      Array.from({ length: 100 }, (_, seed) =>
        ticksBetweenSaucers(new Run(rules, `${seed}`, { wave }).state),
      );
    assert.ok(gapsIn(1).every((ticks) => ticks >= 720 && ticks <= 1080));
    assert.ok(mean(gapsIn(8)) < 0.6 * mean(gapsIn(1)));
    const run = new Run(rules, 'first', { lives: 9 });
    while (!look(run).saucer) run.step(0);
    assert.ok(run.state.tick >= 720 && run.state.tick < 1200);
  });

  it('steer round a rock in their way, and leave at the far side', () => {
    let crossed = 0;
    for (let seed = 0; seed < 40; seed++) {
      const run = emptyRun(`${seed}`);
      run.state.saucer = { ...newSaucer('large', 100, 1), reload: Infinity };
      PUT['large rock'](run.state, { x: 130, y: 80 + seed });
      while (run.state.saucer) run.step(0);
      crossed += run.state.tick === 600;
    }
    assert.ok(crossed >= 38, `${crossed} of 40`);
  });

  it('aim loosely when large, and lead a moving ship when small, better as the score grows', () => {
    const hits = (size, score) =>
      Array.from({ length: 100 }, (_, seed) => {
        const run = emptyRun(`${seed}`);
        run.state.score = score;
        run.state.saucer = { ...newSaucer(size, 300, 1), x: 130, reload: 1 };
        for (let tick = 0; tick < 90 && run.state.ship; tick++) {
          run.state.ship.vy = 1.2;
          run.step(0);
          run.state.saucer = null;
        }
        return !run.state.ship;
      }).filter(Boolean).length;
    const [loose, early, late] = [hits('large', 0), hits('small', 0), hits('small', 30000)];
    assert.ok(loose < early && early < late && late > 85, `${loose}, ${early}, ${late}`);
  });
});
