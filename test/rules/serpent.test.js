import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Random } from '../../src/core/random.js';
import { Run } from '../../src/core/run.js';
import { botRun } from '../../src/rules/index.js';
import { bot } from '../../src/games/serpent/rules/bot.js';
import {
  DOWN,
  LEFT,
  RIGHT,
  STEER_HEAD as HEAD,
  STEER_LEADER,
  STEER_TAIL as TAIL,
  STEP_X,
  STEP_Y,
  SWAP_ENDS,
  UP,
} from '../../src/games/serpent/rules/input.js';
import { rules } from '../../src/games/serpent/rules/rules.js';
import { heading } from '../../src/games/serpent/rules/state.js';
import { anyInputs, anySeed, holds, play, wait } from '../support/properties.js';

/** A run with its items out of the way and no obstacle due. The head is at 27, 13, facing right. */
function quietRun(options, body) {
  const run = new Run(rules, 'test', options);
  const { state } = run;
  state.items.forEach((item, x) => Object.assign(item, { x, y: 0 }));
  state.ticksToObstacle = Infinity;
  if (body) {
    state.body = body.map(([x, y]) => ({ x, y }));
    state.occupied.fill(0);
    for (const { x, y } of state.body) state.occupied[y * state.cols + x] = 1;
  }
  return run;
}

const look = (run) => rules.snapshot(run.state);
const head = (run) => Object.values(look(run).body[0]);
const tail = (run) => Object.values(look(run).body.at(-1));
const placeItem = (run, x, y, kind) => Object.assign(run.state.items[0], { x, y, kind });

/** Gives each input at the start of a step of 7 ticks. */
function steps(run, ...inputs) {
  for (const input of inputs) {
    run.step(input);
    wait(run, 6);
  }
}

function watchBot(seed, options, ticks, afterTick) {
  const run = new Run(rules, seed, options);
  for (const decide = bot(run.state, new Random(seed, 'bot')); !run.ended && run.state.tick < ticks;) {
    run.step(decide());
    afterTick(run.state);
  }
}

describe('the serpent', () => {
  it('starts 5 long with 3 lives on 50 by 26, and waits for the first steer', () => {
    const run = new Run(rules, 'start');
    const first = look(run);
    assert.deepEqual(
      [first.cols, first.rows, first.lives, first.body.length, run.options.goal],
      [50, 26, 3, 5, 100],
    );
    wait(run, 600);
    assert.deepEqual(look(run), { ...first, tick: 600 });
  });

  it('is led by the end whose key came last', () => {
    const run = quietRun();
    steps(run, HEAD + UP);
    assert.deepEqual([look(run).leader, head(run)], ['head', [27, 12]]);
    steps(run, TAIL + DOWN, 0);
    assert.deepEqual([look(run).leader, tail(run), head(run)], ['tail', [24, 15], [26, 13]]);
  });

  it('sets off straight out when the new leader’s key points into the body', () => {
    const run = quietRun();
    steps(run, TAIL + RIGHT);
    assert.deepEqual([tail(run), look(run).lives], [[22, 13], 3]);
    const coiled = quietRun({}, [
      [9, 9],
      [8, 9],
      [7, 9],
      [6, 9],
      [6, 10],
      [7, 10],
    ]);
    steps(coiled, TAIL + UP);
    assert.deepEqual([tail(coiled), look(coiled).lives], [[8, 10], 3]);
  });

  it('swaps ends and steers the leader, for touch', () => {
    const run = quietRun();
    steps(run, SWAP_ENDS, STEER_LEADER + UP);
    assert.deepEqual([look(run).leader, tail(run)], ['tail', [22, 12]]);
  });

  it('ignores a key that would reverse the leader', () => {
    const run = quietRun();
    steps(run, HEAD + LEFT, HEAD + RIGHT, HEAD + LEFT);
    assert.deepEqual([head(run), look(run).lives], [[29, 13], 3]);
  });

  it('queues two turns and no more', () => {
    const run = quietRun();
    for (const direction of [RIGHT, UP, LEFT, DOWN]) run.step(HEAD + direction);
    wait(run, 18);
    assert.deepEqual([head(run), look(run).lives], [[26, 12], 3]);
  });

  for (const [kind, points, growth] of [
    ['sun', 15, 3],
    ['gemstone', 10, 2],
    ['heart', 5, 1],
  ]) {
    it(`gains ${points} and grows ${growth} from a ${kind}, which is replaced at once`, () => {
      const run = quietRun();
      placeItem(run, 28, 13, kind);
      run.step(HEAD + RIGHT);
      assert.deepEqual([look(run).score, look(run).items.length], [points, 3]);
      wait(run, 35);
      assert.equal(look(run).body.length, 5 + growth);
    });
  }

  it('meets suns least often', () => {
    const counts = { sun: 0, gemstone: 0, heart: 0 };
    for (let seed = 0; seed < 300; seed++)
      for (const { kind } of new Run(rules, `${seed}`).state.items) counts[kind]++;
    assert.ok(counts.sun > 0 && counts.sun < counts.gemstone && counts.gemstone < counts.heart);
  });

  for (const [score, ticks] of [
    [0, 7],
    [69, 7],
    [70, 5],
    [89, 5],
    [90, 3],
  ]) {
    it(`takes ${ticks} ticks a step at ${score} points, and twice that when relaxed`, () => {
      for (const [pace, each] of [
        ['normal', ticks],
        ['relaxed', 2 * ticks],
      ]) {
        const run = quietRun({ pace });
        run.state.score = score;
        wait(run, 3 * each, HEAD + RIGHT);
        assert.deepEqual(head(run), [30, 13]);
        run.step(0);
        assert.deepEqual(head(run), [31, 13]);
      }
    });
  }

  it('loses a life to a bite, and stops until the next steer', () => {
    const run = quietRun();
    steps(run, HEAD + UP, HEAD + LEFT, HEAD + DOWN, 0, 0);
    assert.deepEqual([head(run), look(run).lives], [[26, 12], 2]);
    steps(run, HEAD + UP);
    assert.deepEqual(head(run), [26, 11]);
  });

  it('may enter the cell that its far end leaves, unless it is growing', () => {
    for (const [growth, lives] of [
      [0, 3],
      [1, 2],
    ]) {
      const run = quietRun({}, [
        [5, 5],
        [6, 5],
        [7, 5],
        [7, 6],
        [6, 6],
        [5, 6],
      ]);
      run.state.growth = growth;
      steps(run, HEAD + DOWN);
      assert.equal(look(run).lives, lives);
    }
  });
});

describe('obstacles', () => {
  it('rise about every 2 s, 3 to 6 cells ahead, give or take 1 on each axis', () => {
    const [ahead, aside, gaps] = [new Set(), new Set(), []];
    const run = quietRun({ goal: 0 });
    const { state } = run;
    state.ticksToObstacle = 1;
    // Held in place, facing right, so that every cell in reach is free.
    Object.assign(state, { moving: true, stride: { ...state.stride, ticksLeft: Infinity } });
    for (let last = 0; gaps.length < 400; run.step(0)) {
      const obstacle = state.obstacles.pop();
      if (!obstacle) continue;
      ahead.add((obstacle.x - 27) * STEP_X[heading(state)]);
      aside.add(obstacle.y - 13 + STEP_Y[heading(state)]);
      gaps.push(state.tick - last);
      last = state.tick;
    }
    assert.deepEqual(
      [[...ahead].sort(), [...aside].sort()],
      [
        [2, 3, 4, 5, 6, 7],
        [-1, 0, 1],
      ],
    );
    assert.ok(Math.abs(gaps.reduce((sum, gap) => sum + gap) / gaps.length - 120) < 5);
  });

  it('warn for 18 ticks, and sink after 8 s', () => {
    const run = quietRun();
    run.state.obstacles.push({ x: 3, y: 3, age: 0 });
    const armedAfter = (ticks) => (wait(run, ticks), look(run).obstacles[0]?.armed);
    assert.deepEqual([17, 1, 479, 1].map(armedAfter), [false, true, true, undefined]);
  });

  it('are cancelled by a touch while they warn', () => {
    const run = quietRun();
    run.state.obstacles.push({ x: 28, y: 13, age: 16 });
    steps(run, HEAD + RIGHT);
    assert.deepEqual([look(run).lives, look(run).obstacles], [3, []]);
  });

  for (const [end, x, input] of [
    ['head', 28, HEAD + RIGHT],
    ['tail', 22, TAIL + LEFT],
  ]) {
    it(`cost the ${end} one life, once, and go`, () => {
      const run = quietRun();
      run.state.obstacles.push({ x, y: 13, age: 30 });
      steps(run, input, 0, 0, 0, 0, 0, 0);
      assert.deepEqual([look(run).lives, look(run).obstacles, run.ended], [2, [], false]);
    });
  }
});

describe('the end of a run', () => {
  it('comes at the wall, whatever lives are left', () => {
    const run = quietRun();
    wait(run, 200, HEAD + UP);
    assert.deepEqual([run.state.outcome, head(run), look(run).lives], ['over', [27, 0], 3]);
  });

  it('comes with the last life', () => {
    const run = quietRun({ lives: 1 });
    steps(run, HEAD + UP, HEAD + LEFT, HEAD + DOWN);
    assert.deepEqual([run.state.outcome, look(run).lives], ['over', 0]);
  });

  it('is a win at the goal, which is what it then counts as, and never with a goal of 0', () => {
    for (const [goal, outcome, counts] of [
      [100, 'won', 100],
      [0, null, 110],
    ]) {
      const run = quietRun({ goal });
      run.state.score = 95;
      placeItem(run, 28, 13, 'sun');
      run.step(HEAD + RIGHT);
      assert.deepEqual(
        [run.state.outcome, run.state.score, rules.rankedScore(run.state)],
        [outcome, 110, counts],
      );
    }
  });

  it('is a win when the field is full', () => {
    const winding = Array.from({ length: 144 }, (_, at) => [
      Math.floor(at / 12) % 2 ? 11 - (at % 12) : at % 12,
      Math.floor(at / 12),
    ]);
    const run = quietRun({ goal: 0, cols: 12, rows: 12 }, winding.slice(1));
    Object.assign(run.state, { items: [], growth: 1 });
    run.step(HEAD + LEFT);
    assert.deepEqual([run.state.outcome, look(run).items], ['won', []]);
  });
});

describe('in any run', () => {
  function checkField(state) {
    const { body, items, obstacles, cols, rows } = rules.snapshot(state);
    const cells = [...body, ...items, ...obstacles];
    assert.equal(new Set(cells.map(({ x, y }) => y * cols + x)).size, cells.length);
    assert.ok(cells.every(({ x, y }) => x >= 0 && y >= 0 && x < cols && y < rows));
    assert.ok(
      body.slice(1).every(({ x, y }, at) => Math.abs(x - body[at].x) + Math.abs(y - body[at].y) === 1),
    );
    assert.equal(items.length, 3);
    assert.equal(body.length + state.growth, 5 + state.score / 5);
  }
  const anySize = fc.record({
    cols: fc.integer({ min: 12, max: 20 }),
    rows: fc.integer({ min: 12, max: 20 }),
    goal: fc.constant(0),
  });

  it('the body is whole, and nothing overlaps or leaves the field', () => {
    holds(
      [anySeed, anySize, anyInputs(rules)],
      (seed, options, inputs) => void play(rules, seed, options, inputs, checkField),
    );
    holds([anySeed, anySize], (seed, options) => watchBot(seed, options, 1500, checkField), 10);
  });

  it('the bot wins, and leads with both ends', () => {
    for (let seed = 0; seed < 20; seed++) assert.ok(botRun(rules.tag, { seed }).won, `seed ${seed}`);
    const leaders = new Set();
    watchBot('ends', {}, 2000, ({ leader }) => leaders.add(leader));
    assert.equal(leaders.size, 2);
  });
});
