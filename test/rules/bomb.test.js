import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Run } from '../../src/core/run.js';
import { burn, dropChance, explode, newBomb } from '../../src/games/bomb/rules/bombs.js';
import { carve, isEarth, STRATA, stratumAt } from '../../src/games/bomb/rules/ground.js';
import { rules } from '../../src/games/bomb/rules/rules.js';
import { JUMP, LEFT, RIGHT, SECOND_PLAYER } from '../../src/games/bomb/rules/state.js';
import { botRun, verify } from '../../src/rules/index.js';
import { anyInputs, anySeed, holds, stepImmortal, wait } from '../support/properties.js';

/** No bomb is there, and none drops. */
function calmRun(options) {
  const run = new Run(rules, 'calm', options);
  run.state.bombs = [];
  run.state.random.chance = () => false;
  return run;
}

describe('bombs', () => {
  it('drop with a chance in percent of 0.5 + depth / 400, at x from 8 to 120, above the view', () => {
    assert.deepEqual([0, 400, 1000].map(dropChance), [0.005, 0.015, 0.03]);
    for (const [score, expected] of [
      [0, 200],
      [1000, 1200],
    ]) {
      const run = new Run(rules, 'drops');
      run.state.score = score;
      const dropped = [];
      for (let tick = 0; tick < 40000; tick++)
        dropped.push(...(stepImmortal(run, 0), run.state.bombs.splice(0)));
      assert.ok(Math.abs(dropped.length - expected) < 3 * Math.sqrt(expected), `${dropped.length} bombs`);
      assert.ok(dropped.slice(2).every(({ x, y }) => x >= 8 && x <= 120 && y < -4));
    }
  });

  it('open with a blast within 3 s that harms nobody who stands still, and another bomb on its way', () => {
    holds([anySeed, fc.constantFrom(1, 2)], (seed, players) => {
      const run = new Run(rules, seed, { players });
      assert.deepEqual(
        rules.snapshot(run.state).bombs.map(({ lit }) => lit),
        [true, false],
      );
      run.state.random.chance = () => false;
      while (!run.state.cues.some(({ type }) => type === 'blast')) run.step(0);
      assert.ok(run.state.tick <= 180 && !run.ended, `tick ${run.state.tick}`);
    });
  });

  it('light on first touching the ground, flicker at gaps of 0.75 of the last, and blow only on the ground', () => {
    const bomb = newBomb(0, 0);
    for (let tick = 0; tick < 1000; tick++) assert.equal(burn(bomb), null);
    bomb.grounded = true;
    assert.equal(burn(bomb), 'lit');
    bomb.grounded = false;
    const flickers = [];
    for (let tick = 1; tick <= 1000; tick++) {
      const event = burn(bomb);
      assert.notEqual(event, 'blast');
      if (event) flickers.push(tick);
    }
    assert.deepEqual([flickers.slice(0, 5), flickers.at(-1)], [[100, 175, 232, 274, 306], 397]);
    bomb.grounded = true;
    assert.equal(burn(bomb), 'blast');
  });

  it('fall past a ledge that is above the view', () => {
    const run = calmRun();
    const { state } = run;
    carve(state.ground, 64, 320, 60);
    Object.assign(state.players[0], { x: 64, y: 370 });
    wait(run, 200);
    state.bombs.push(newBomb(40, state.ground.top - 56));
    wait(run, 100);
    assert.ok(isEarth(state.ground, 40, 250) && state.bombs[0].y > 340);
  });
});

describe('a blast', () => {
  function blastAt(x, y, playerAt = { x: 0, y: -500 }) {
    const { state } = calmRun();
    Object.assign(state.players[0], playerAt);
    explode(state, newBomb(x, y));
    return state;
  }

  for (const [where, x, y] of [
    ['across a panel boundary', 64.3, 199.6],
    ['at the left wall', 4, 150],
    ['at the right wall', 124, 300],
  ]) {
    it(`cuts a round crater of radius 30 ${where}, and nothing else`, () => {
      const state = blastAt(x, y);
      for (let row = 0; row < 400; row++) {
        for (let col = 0; col < 128; col++) {
          assert.equal(
            isEarth(state.ground, col, row),
            row >= 70 && Math.hypot(col + 0.5 - x, row + 0.5 - y) > 30,
            `${col}, ${row}`,
          );
        }
      }
    });
  }

  it('ends the run of a player nearer than 22.5, and pushes one farther off by 50 / distance', () => {
    const [near, edge, far] = [22.49, 22.5, 50].map(
      (distance) => blastAt(20, 66, { x: 20 + distance, y: 66 }).players[0],
    );
    assert.deepEqual([near.alive, edge.alive, far.vx, far.vy], [false, true, 1, 0]);
  });

  it('throws a bomb at distance 0 straight up', () => {
    const { state } = calmRun();
    state.bombs = [newBomb(10, 66), newBomb(10, 66)];
    explode(state, state.bombs[0]);
    assert.deepEqual(
      state.bombs.map(({ vx, vy }) => [vx, vy]),
      [[0, -2.5]],
    );
  });
});

describe('the ball', () => {
  it('rests without trembling, scores nothing on the surface, and rolls down a slope for its depth', () => {
    const run = calmRun();
    const [player] = run.state.players;
    wait(run, 60);
    const { y } = player;
    wait(run, 60);
    assert.deepEqual([player.y, player.grounded, run.state.score], [y, true, 0]);
    carve(run.state.ground, 80, 66, 30);
    wait(run, 400);
    assert.ok(Math.abs(player.x - 80) < 8 && run.state.score >= 25 && run.state.score <= 26);
    wait(run, 30, JUMP);
    assert.ok(player.y < 80 && run.state.score >= 25);
  });

  it('takes a jump pressed just before landing, or just after an edge, but not in mid-air', () => {
    const jumps = (prepare) => {
      const run = calmRun();
      wait(run, 30);
      prepare(run, run.state.players[0]);
      return Array.from(
        { length: 12 },
        () => (run.step(JUMP), run.state.cues.some(({ type }) => type === 'jumped')),
      ).includes(true);
    };
    const falling = (y) => (_, player) => Object.assign(player, { y, vy: 1, grounded: false, footing: 0 });
    const offEdge = (ticks) => (run) => (carve(run.state.ground, 64, 90, 40), wait(run, ticks));
    assert.deepEqual([falling(63), falling(30), offEdge(4), offEdge(12)].map(jumps), [
      true,
      false,
      true,
      false,
    ]);
  });

  it('slides farther on ice, which comes round with the other strata', () => {
    assert.deepEqual(
      [0, 1, 2, 3, 4, 5, 6].map((at) => STRATA[stratumAt(at * 200 + 100) % 6]),
      ['soil', 'clay', 'stone', 'ice', 'crystal', 'magma', 'soil'],
    );
    const [onStone, onIce] = [500, 700].map((floor) => {
      const run = calmRun();
      carve(run.state.ground, 64, floor - 5000, 5000);
      const player = Object.assign(run.state.players[0], { x: 30, y: floor - 4, vx: 1 });
      wait(run, 70);
      return player.x - 30;
    });
    assert.ok(onIce > 1.5 * onStone, `${onIce} against ${onStone}`);
  });
});

describe('in any run', () => {
  it('no ball is ever inside the ground or outside the shaft, and no value is NaN', () => {
    holds(
      [anySeed, fc.constantFrom(1, 2), anyInputs(rules, 250)],
      (seed, players, inputs) => {
        const run = new Run(rules, seed, { players });
        const { state } = run;
        state.score = 1200;
        for (const input of inputs.flatMap(([keys, ticks]) => Array(ticks).fill(keys))) {
          stepImmortal(run, input);
          for (const { x, y, vx, vy } of [...state.players, ...state.bombs]) {
            assert.ok(x >= 4 && x <= 124 && Number.isFinite(y + vx + vy));
            for (let pixel = 0; pixel < 81; pixel++) {
              const [col, row] = [Math.floor(x) - 4 + (pixel % 9), Math.floor(y) - 4 + Math.floor(pixel / 9)];
              if (row >= state.ground.top && isEarth(state.ground, col, row))
                assert.ok(Math.hypot(col + 0.5 - x, row + 0.5 - y) > 3.999);
            }
          }
        }
      },
      20,
    );
  });

  it('the rows and bombs held, which are all that a tick works on, stay bounded at any depth', () => {
    const run = new Run(rules, 'deep');
    const { ground } = run.state;
    while (run.state.score < 20000 && run.state.tick < 200000) {
      stepImmortal(run, 0);
      assert.ok(ground.lastRow - ground.firstRow <= 500 && run.state.bombs.length <= 20);
    }
    assert.ok(run.state.score >= 20000);
  });

  it('the bot passes several strata', () => {
    const depths = [0, 1, 2, 3, 4, 5, 6].map((seed) => botRun(rules.tag, { seed, maxTicks: 7200 }).score);
    assert.ok(depths.filter((depth) => stratumAt(depth + 70) >= 3).length >= 4, `${depths}`);
  });
});

describe('two players', () => {
  it('have a set of keys each, where one alone has both', () => {
    const [one, two] = [1, 2].map((players) => calmRun({ players }));
    wait(one, 20, LEFT << SECOND_PLAYER);
    wait(two, 20, LEFT | (RIGHT << SECOND_PLAYER));
    assert.deepEqual(
      [one.state.players[0].x < 60, two.state.players[0].x < 104, two.state.players[1].x > 24],
      [true, true, true],
    );
  });

  it('lose the one who is left above the view', () => {
    const run = calmRun({ players: 2 });
    for (let y = 66; y < 300; y += 10) carve(run.state.ground, 20, y, 20);
    wait(run, 300);
    assert.deepEqual([run.result().won, run.result().winner], [true, 2]);
  });

  it('have no winner when one blast takes both, and one player has none at all', () => {
    const run = calmRun({ players: 2 });
    run.state.players[0].x = 40;
    run.state.bombs = [{ ...newBomb(30, 66.4), lit: true, gap: 0.5, grounded: true }];
    wait(run, 5);
    assert.deepEqual([run.state.outcome, run.result().winner], ['over', null]);
    assert.ok(!('winner' in calmRun().result()));
  });

  it('record and replay like any other run', () => {
    const result = botRun(rules.tag, { seed: 'two', options: { players: 2 }, maxTicks: 6000 });
    assert.ok(result.winner > 0);
    assert.deepEqual(verify(result.replay), result);
  });
});
