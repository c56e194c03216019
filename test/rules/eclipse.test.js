import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Random } from '../../src/core/random.js';
import { Run } from '../../src/core/run.js';
import { ringAhead, ringOf } from '../../src/games/serpent/rules/eclipse/ring.js';
import { distance, inCourt, isHarmful, SIZE, STEER } from '../../src/games/serpent/rules/eclipse/state.js';
import { addThing } from '../../src/games/serpent/rules/eclipse/things.js';
import { DOWN, LEFT, opposite, RIGHT, UP } from '../../src/games/serpent/rules/input.js';
import { rules } from '../../src/games/serpent/rules/modes.js';
import { heading, neighbour } from '../../src/games/serpent/rules/state.js';
import { PLAYERS } from '../support/players.js';
import { anySeed, holds } from '../support/properties.js';

const [BRONZE] = rules.modes.eclipse.medals;
const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f'];
const DIRECTION_OF = { u: UP, r: RIGHT, d: DOWN, l: LEFT };

const newRun = (seed) => new Run(rules, seed, { mode: 'eclipse' });

function playOut(seed, makePlayer, check = () => {}) {
  const run = newRun(seed);
  const decide = makePlayer(run, new Random(seed, 'bot'));
  while (!run.ended) {
    run.step(decide());
    check(run.state);
  }
  return run.state;
}

/** A court past its opening, with the sun head at `head` and the body laid from there along `path`. No pack is due. */
function staged(head, path, things = [], changes = {}) {
  const run = newRun('staged');
  const body = [head];
  for (const letter of path) body.push(neighbour(body.at(-1), DIRECTION_OF[letter]));
  Object.assign(
    run.state,
    { body, course: heading({ body }), things: [], clock: 700, rings: 1, meals: 2, packAt: 1e6 },
    changes,
  );
  for (const [kind, x, y] of things) addThing(run.state, kind, { x, y }).landsAt = run.state.clock;
  // Out of the way, so that none is laid where it would be caught.
  if (!things.some(([kind]) => kind === 'silver')) addThing(run.state, 'silver', { x: 12, y: 12 });
  return run;
}

/** Plays until there is a cue of this type, and gives it. */
function until(run, type, ticks = 600) {
  for (let tick = 0; tick < ticks && !run.ended; tick++) {
    run.step(0);
    const cue = run.state.cues.find((each) => each.type === type);
    if (cue) return cue;
  }
  return assert.fail(`There was no cue "${type}".`);
}

/** One step from closing a ring round the cells from 4, 4 to 6, 5. */
const aboutToClose = (things, changes) => staged({ x: 4, y: 6 }, 'rrruuulllldddddd', things, changes);

describe('Eclipse’s opening', () => {
  it('waits for a steer, and any steer closes the first ring within a second', () => {
    holds([anySeed], (seed) => {
      for (const direction of [UP, RIGHT, DOWN, LEFT]) {
        const run = newRun(seed);
        for (let tick = 0; tick < 30; tick++) run.step(0);
        assert.equal(run.state.clock, 0);
        run.step(STEER + direction);
        assert.deepEqual([until(run, 'offered', 60).points, run.state.leader], [9, 'tail']);
      }
    });
  });

  it('waits for the steer that takes each head to its first food, and for no other', () => {
    for (const seed of SEEDS) {
      const run = newRun(seed);
      const { state } = run;
      const mealAfterWaiting = (direction) => {
        for (let tick = 0; tick < 80; tick++) run.step(0);
        const [waiting] = state.body;
        for (let tick = 0; tick < 60; tick++) run.step(STEER + ((direction() + 1 + (tick % 3)) % 4));
        assert.equal(state.body[0], waiting);
        const steered = direction();
        run.step(STEER + steered);
        assert.deepEqual([state.course, state.things.length], [steered, 1]);
        return until(run, 'ate', 60).kind;
      };
      run.step(STEER);
      assert.equal(
        mealAfterWaiting(() => state.course),
        'silver',
      );
      assert.equal(
        mealAfterWaiting(() => opposite(state.course)),
        'gold',
      );
      assert.equal(state.multiplier, 3);
    }
  });

  it('costs no life in its first ten seconds', () => {
    const run = staged({ x: 5, y: 5 }, 'llll', [['demon', 6, 5]], { clock: 560 });
    until(run, 'bumped');
    assert.equal(run.state.lives, 3);
  });
});

describe('a ring', () => {
  it('scores its captives squared times the multiplier, spends that, burns away, and hands over the lead', () => {
    const things = [
      ['demon', 4, 4],
      ['demon', 6, 5],
      ['fish', 5, 4],
      ['demon', 8, 4],
    ];
    const run = aboutToClose(things, { multiplier: 4 });
    const { state } = run;
    assert.equal(ringAhead(state, LEFT).count, 3);
    assert.deepEqual([until(run, 'offered').points, state.multiplier], [36, 1]);
    assert.deepEqual(
      state.things.filter(isHarmful).map(({ x }) => x),
      [8],
    );
    assert.deepEqual(
      [state.leader, state.body.at(-1), state.body.length + state.growth],
      ['tail', { x: 3, y: 6 }, 12],
    );
  });

  it('holds exactly the cells that can’t be reached from outside, whatever its shape', () => {
    let rings = 0;
    const check = (state) => {
      for (const { rim } of state.cues.filter(({ type }) => type === 'offered')) {
        const seen = new Set(rim.map(({ x, y }) => `${x},${y}`));
        const flood = (x, y) => {
          if (!inCourt({ x, y }, -1) || seen.has(`${x},${y}`)) return;
          seen.add(`${x},${y}`);
          for (const dx of [-1, 0, 1]) for (const dy of [-1, 0, 1]) flood(x + dx, y + dy);
        };
        flood(-1, -1);
        const { inside } = ringOf(state, rim);
        assert.equal(inside.length, (SIZE + 2) ** 2 - seen.size);
        assert.ok(inside.every(({ x, y }) => !seen.has(`${x},${y}`)));
        rings++;
      }
    };
    for (const seed of SEEDS)
      for (const player of [PLAYERS.novice, PLAYERS.random]) playOut(seed, player, check);
    assert.ok(rings > 30);
  });

  it('wins a sun’s seal once, and a life with it', () => {
    const four = [4, 5].flatMap((x) => [4, 5].map((y) => ['demon', x, y]));
    const livesAfter = (things, seals) => {
      const run = aboutToClose(things, { lives: 1, seals });
      until(run, 'offered');
      return [run.state.lives, run.state.seals];
    };
    assert.deepEqual(
      [livesAfter(four.slice(1), []), livesAfter(four, []), livesAfter(four, [0])],
      [
        [1, []],
        [2, [0]],
        [1, [0]],
      ],
    );
  });

  it('round a brazier freezes the demons, which then count double', () => {
    const run = aboutToClose([
      ['brazier', 5, 5],
      ['demon', 10, 2],
    ]);
    until(run, 'froze');
    for (let tick = 0; tick < 200; tick++) run.step(0);
    const { x, y } = run.state.things.find(({ kind }) => kind === 'demon');
    assert.deepEqual([x, y], [10, 2]);
    assert.equal(until(aboutToClose([['demon', 5, 5]], { frozenUntil: 900 }), 'offered').count, 2);
  });
});

describe('the two heads', () => {
  it('eat only their own food, and raise the multiplier by eating in turn', () => {
    const multiplierAfter = (lastMeal, multiplier) => {
      const run = staged(
        { x: 4, y: 5 },
        'llll',
        [
          ['silver', 5, 5],
          ['gold', 8, 6],
        ],
        { lastMeal, multiplier },
      );
      assert.equal(until(run, 'ate').kind, 'gold');
      return run.state.multiplier;
    };
    assert.deepEqual(
      [multiplierAfter('silver', 2), multiplierAfter('silver', 5), multiplierAfter('gold', 3)],
      [3, 5, 2],
    );
  });

  it('change places at a steer backward, and at a wall, which costs only the multiplier', () => {
    const run = staged({ x: 9, y: 5 }, 'llll', [], { multiplier: 4 });
    const seen = () => [run.state.leader, run.state.multiplier, run.state.lives];
    run.step(STEER + LEFT);
    assert.deepEqual(seen(), ['tail', 4, 3]);
    until(run, 'bumped');
    assert.deepEqual(seen(), ['head', 1, 3]);
  });

  it('close no ring on their own neck, when a U-turn is cut short by the wall', () => {
    const run = staged({ x: 12, y: 5 }, 'uuuu', [], { pause: 3 });
    for (const direction of [RIGHT, UP]) run.step(STEER + direction);
    until(run, 'bumped', 20);
    assert.equal(run.state.body.length, 5);
  });

  it('lose a life on a demon, unless they turn while they balk before it', () => {
    const livesAfter = (input) => {
      const run = staged({ x: 5, y: 5 }, 'llll', [['demon', 6, 5]]);
      for (let tick = 0; tick < 30; tick++) run.step(tick === 6 ? input : 0);
      return run.state.lives;
    };
    assert.deepEqual([livesAfter(0), livesAfter(STEER + UP)], [2, 3]);
  });
});

describe('an eclipse', () => {
  const THIRTEEN = Array.from({ length: 13 }, (_, x) => ['demon', x, 0]);

  it('costs a life seven seconds after the thirteenth demon, and takes only the hunters with it', () => {
    const run = aboutToClose(THIRTEEN, { pause: 1000 });
    for (const demon of run.state.things.slice(0, 9)) demon.landsAt = 0;
    until(run, 'darkened', 1);
    until(run, 'eclipsed');
    assert.deepEqual(
      [run.state.clock, run.state.lives, run.state.things.filter(isHarmful).length],
      [701 + 420, 2, 4],
    );
  });

  it('is put off by a ring round a demon, and not by one round a fish', () => {
    const eclipseAfter = (kind) => {
      const run = aboutToClose([...THIRTEEN.slice(1), [kind, 5, 5]], { eclipseAt: 800 });
      until(run, 'offered');
      return run.state.eclipseAt;
    };
    assert.deepEqual(['demon', 'fish'].map(eclipseAfter), [0, 800]);
  });
});

describe('the jaguar', () => {
  const stalked = () => {
    const run = staged({ x: 0, y: 1 }, 'urrrrrrrrrrrrddddd', [['jaguar', 12, 6]], {
      multiplier: 3,
      growth: 20,
    });
    // The leader waits, so that no wall changes the lead.
    run.state.pause = 400;
    until(run, 'crouched');
    return run;
  };

  it('bites off the idle end, and the multiplier', () => {
    const run = stalked();
    until(run, 'mauled');
    assert.deepEqual([run.state.body.length <= 12, run.state.multiplier, run.state.lives], [true, 1, 3]);
  });

  it('is dazed when that head wakes', () => {
    const run = stalked();
    run.step(STEER + opposite(heading(run.state)));
    assert.deepEqual([run.state.cues[0].type, run.state.pounceAt], ['dazed', 0]);
  });
});

describe('a whole run of Eclipse', () => {
  it('keeps the serpent whole and in the court, and lets nothing harmful move near the leader', () => {
    for (const seed of SEEDS.slice(0, 3)) {
      for (const player of [PLAYERS.random, PLAYERS.bot]) {
        playOut(seed, player, ({ body, growth, things, clock, stride }) => {
          assert.ok(body.length + growth >= 12 && body.length <= 40);
          assert.ok(body.every((cell, at) => inCourt(cell) && (!at || distance(cell, body[at - 1]) === 1)));
          assert.equal(new Set(body.map(({ x, y }) => y * SIZE + x)).size, body.length);
          for (const thing of things.filter(isHarmful)) {
            assert.ok(inCourt(thing));
            if (thing.landsAt < clock) assert.ok(body.every((cell) => distance(cell, thing) > 0));
            if (clock && thing.movedAt === clock && stride.ticksLeft) assert.ok(distance(thing, body[0]) > 1);
          }
        });
      }
    }
  });

  it('is won by the bot at the fifth sunrise, after all that the suns bring', () => {
    const kinds = new Set();
    const state = playOut('a', PLAYERS.bot, ({ things }) => things.forEach(({ kind }) => kinds.add(kind)));
    assert.deepEqual([state.outcome, state.clock, kinds.size], ['won', 12_000, 9]);
  });

  const DULL_WAYS = {
    'bouncing between the walls':
      ({ state }) =>
      () =>
        state.clock ? 0 : STEER,
    'standing still by changing the lead':
      ({ state }) =>
      () =>
        STEER + opposite(heading(state)),
    'turning in tight circles':
      ({ state }) =>
      () =>
        state.turns.length ? 0 : STEER + ((heading(state) + 1) % 4),
    'patrolling the wall':
      ({ state }) =>
      () => {
        const ahead = heading(state);
        return STEER + (inCourt(neighbour(state.body[0], ahead)) ? ahead : (ahead + 1) % 4);
      },
  };
  for (const [name, player] of Object.entries(DULL_WAYS)) {
    it(`is lost without a medal by ${name}`, () => {
      for (const seed of SEEDS) {
        const { outcome, score } = playOut(seed, player);
        assert.deepEqual([outcome, score < BRONZE], ['over', true], `${seed}: ${score}`);
      }
    });
  }
});
