import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Random } from '../../src/core/random.js';
import { Run } from '../../src/core/run.js';
import { heatColour } from '../../src/games/probe/view/art/craft.js';
import { JETS } from '../../src/games/probe/view/jets.js';
import { soundtrack } from '../../src/games/probe/view/sounds.js';
import { newStar, STAR_CLASSES } from '../../src/games/probe/view/stars.js';
import { shed } from '../../src/games/probe/rules/debris.js';
import { newRock } from '../../src/games/probe/rules/rocks.js';
import { rules } from '../../src/games/probe/rules/rules.js';
import {
  distance,
  ENGINE,
  LAUNCH,
  REVERSE,
  SLIDE_LEFT,
  SLIDE_RIGHT,
  TURN_LEFT,
  TURN_RIGHT,
} from '../../src/games/probe/rules/state.js';
import { near, stepImmortal, wait } from '../support/properties.js';

/** Only the rocks that a test places: each that the rules add is taken away again. */
function emptySky(options) {
  const run = new Run(rules, 'sky', options);
  const { state } = run;
  const placed = new Set();
  const cues = [];
  state.rocks = [];
  return {
    state,
    probe: state.probe,
    cues,
    place(changes) {
      const rock = { ...newRock(state), vx: 0, vy: 0, farRadius: 30, radius: 30, ...changes };
      placed.add(rock);
      state.rocks.push(rock);
      return rock;
    },
    fly(ticks, input = 0) {
      for (let tick = 0; tick < ticks && !run.ended; tick++) {
        run.step(input);
        cues.push(...state.cues);
        state.rocks = state.rocks.filter((rock) => placed.has(rock));
      }
    },
  };
}

function collision(options, depth = 0) {
  const sky = emptySky(options);
  const [first] = [sky.place({ x: 200, y: 0, vy: 1 }), sky.place({ x: 200, y: 80, vy: -1, depth })];
  sky.fly(30);
  return { ...sky, bounced: first.vy < 0 };
}

describe('flight', () => {
  it('pushes by 0.0625 ahead and half of that in reverse, and nothing slows it', () => {
    for (const [input, vx, vy] of [
      [ENGINE, 0, -1],
      [REVERSE, 0, 0.5],
      [SLIDE_LEFT, -0.5, 0],
      [SLIDE_RIGHT, 0.5, 0],
    ]) {
      const { probe, fly } = emptySky();
      fly(16, input);
      fly(600);
      near(probe.vx, vx);
      near(probe.vy, vy);
    }
  });

  it('keeps its spin, unless assist cancels it', () => {
    for (const [assist, spin] of [
      [false, 0.015],
      [true, 0],
    ]) {
      const { probe, fly } = emptySky({ assist });
      fly(10, TURN_RIGHT);
      fly(600);
      near(probe.spin, spin);
    }
  });

  it('heats its nozzle from red toward white under thrust, and cools after', () => {
    const { probe, fly } = emptySky();
    fly(120, ENGINE);
    assert.ok(probe.heat > 0.9);
    fly(300);
    assert.equal(probe.heat, 0);
    assert.deepEqual([0, 0.5, 1].map(heatColour), [0x5a0000, 0xff780a, 0xfff6e6]);
  });

  it('puffs from the jets that would really give each push', () => {
    for (const [input, ...wanted] of [
      [REVERSE, -1, 0, 0],
      [SLIDE_RIGHT, 0, 1, 0],
      [SLIDE_LEFT, 0, -1, 0],
      [TURN_RIGHT, 0, 0, 1],
      [TURN_LEFT, 0, 0, -1],
    ]) {
      const pushes = JETS.filter(({ inputs }) => inputs & input).map(({ x, y, blows }) => [
        -Math.cos(blows),
        -Math.sin(blows),
        y * Math.cos(blows) - x * Math.sin(blows),
      ]);
      assert.deepEqual(
        [0, 1, 2].map((axis) => Math.sign(Math.round(pushes[0][axis] + pushes[1][axis])) || 0),
        wanted,
      );
    }
  });
});

describe('research points', () => {
  for (const [options, times] of [
    [{}, 1],
    [{ particles: 'low' }, 2],
    [{ rockCollisions: false }, 4],
    [{ particles: 'low', rockCollisions: false }, 4],
  ]) {
    it(`come at 3.6 a second times ${times} with ${JSON.stringify(options)}`, () => {
      const { state, fly } = emptySky(options);
      fly(600);
      assert.equal(state.score, 36 * times);
    });
  }

  it('gain 1 for each speck of debris collected', () => {
    const { state, fly } = emptySky();
    shed(state, { x: 0, y: -10, vx: 0, vy: 0 }, 7);
    fly(1);
    assert.deepEqual([state.score, state.debris.length], [7, 0]);
  });

  it('pay 5 for a missile, which can’t be launched on fewer, and gain 10 for its rock', () => {
    const { state, fly, place, cues } = emptySky();
    state.score = 4;
    fly(1, LAUNCH);
    assert.deepEqual([state.score, state.missiles.length, cues], [4, 0, [{ type: 'refused' }]]);
    state.score = 5;
    fly(1, LAUNCH);
    assert.deepEqual([state.score, state.missiles.length], [0, 1]);
    place({ x: 0, y: -200 });
    fly(68);
    assert.deepEqual([state.score, state.missiles.length, state.rocks.length], [10 + 4, 0, 0]);
    assert.ok(state.debris.length > 10);
  });
});

describe('missiles', () => {
  it('keep the probe’s velocity, drop free and then light their motor', () => {
    const { state, probe, fly } = emptySky();
    Object.assign(probe, { vx: 30 });
    state.score = 5;
    fly(10, LAUNCH);
    const [missile] = state.missiles;
    near(missile.vx, 30);
    near(missile.vy, -1);
    fly(30);
    assert.ok(missile.vy < -5);
  });

  it('destroy the probe once armed, and not before', () => {
    for (const [age, outcome] of [
      [10, null],
      [40, 'over'],
    ]) {
      const { state, fly } = emptySky();
      state.missiles.push({ x: 5, y: 0, vx: 0, vy: 0, angle: 0, age });
      fly(1);
      assert.equal(state.outcome, outcome);
    }
  });

  it('outrun a probe that follows at full thrust', () => {
    const { state, fly } = emptySky();
    state.score = 50;
    fly(400, ENGINE | LAUNCH);
    assert.equal(state.outcome, null);
  });
});

describe('rocks', () => {
  it('have 11 sides, are 32 to 128 across, arrive unseen at the probe’s own speed, and rise from 6 to past 16', () => {
    const run = new Run(rules, 'count');
    const { state } = run;
    const known = new Set(state.rocks);
    const counts = [];
    state.probe.vx = 500;
    while (state.tick < 7200) {
      stepImmortal(run, 0);
      for (const rock of state.rocks) {
        assert.ok(rock.corners.length === 22 && rock.radius >= 16 && rock.radius <= 64);
        if (!known.has(rock))
          assert.ok(distance(rock, state.probe) - rock.radius > 413 && Math.abs(rock.vx - 500) < 4);
        known.add(rock);
      }
      counts.push(state.rocks.length);
    }
    assert.deepEqual([counts[60], counts.at(-1) > 16], [6, true]);
  });

  it('come nearer, larger and faster the longer they are in view', () => {
    const { fly, place } = emptySky();
    const [seen, unseen] = [place({ x: 200, y: 0, vy: 0.1 }), place({ x: 500, y: 0, vy: 0.1 })];
    fly(700);
    assert.deepEqual(
      [seen.depth, seen.radius, seen.vy > 0.15, unseen.depth, unseen.vy],
      [1, 48, true, 0, 0.1],
    );
  });

  it('collide and shed debris at like depth, less of it when low, and otherwise pass', () => {
    const outcomes = [
      collision(),
      collision({ particles: 'low' }),
      collision({}, 0.6),
      collision({ rockCollisions: false }),
    ];
    assert.deepEqual(
      outcomes.map(({ bounced, state }) => [bounced, state.debris.length]),
      [
        [true, 9],
        [true, 3],
        [false, 0],
        [false, 0],
      ],
    );
  });

  it('end the run with one hit, at any depth', () => {
    for (const depth of [0, 1]) {
      const { state, fly, place } = emptySky();
      place({ x: 100, y: 0, vx: -1, depth });
      fly(100);
      assert.equal(state.outcome, 'over');
    }
  });

  it('sweep up debris, as missiles do, and debris is capped', () => {
    const { state, fly, place } = emptySky();
    state.debris = [200, 300, 400].map((x) => ({ x, y: 0, vx: 0, vy: 0, age: 100 }));
    place({ x: 200, y: 0 });
    state.missiles.push({ x: 300, y: 20, vx: 0, vy: -12, angle: 0, age: 200 });
    fly(4);
    assert.deepEqual(
      state.debris.map(({ x }) => x),
      [400],
    );
    shed(state, { x: 400, y: 0, vx: 0, vy: 0 }, 1000);
    assert.equal(state.debris.length, 150);
  });
});

describe('no constant input is a shelter', () => {
  function meanSurvival(input) {
    let ticks = 0;
    for (let seed = 0; seed < 200; seed++) {
      const run = new Run(rules, `shelter ${seed}`);
      wait(run, 20000, input);
      ticks += run.state.tick;
    }
    return ticks / 200;
  }

  it('over 200 seeds, each lasts at most 1.5 times as long as doing nothing', () => {
    const idle = meanSurvival(0);
    const mixes = [0, TURN_LEFT, TURN_RIGHT].flatMap((turn) =>
      [0, ENGINE, REVERSE, ENGINE | REVERSE].flatMap((push) =>
        [0, SLIDE_LEFT, SLIDE_RIGHT].map((slide) => turn | push | slide),
      ),
    );
    for (const input of mixes.slice(1)) assert.ok(meanSurvival(input) <= 1.5 * idle, `input ${input}`);
    near(meanSurvival(TURN_LEFT) / idle, 1, 0.15);
  });
});

describe('after an hour at full thrust', () => {
  it('a tick has no more to work on, and rocks move as they would at rest, to a thousandth of a pixel', () => {
    const run = new Run(rules, 'hour');
    const { state } = run;
    while (state.tick < 216000) stepImmortal(run, ENGINE);
    near(state.probe.vy, -13500, 1e-3);
    assert.ok(state.rocks.length <= 28 && state.debris.length <= 150);
    const [fast, still] = [state.probe, { x: 0, y: 0, vx: 0, vy: 0 }].map(({ x, y, vx, vy }) => {
      const { probe, place, fly } = emptySky();
      Object.assign(probe, { x, y, vx, vy });
      const rock = place({ x: x + 100, y: y - 300, vx, vy: vy + 1 });
      fly(300);
      return rock.y - probe.y;
    });
    near(fast, still, 1e-3);
  });
});

describe('sky and sound', () => {
  it('has stars in the Harvard shares, brighter by class, each with its own parallax', () => {
    const SHARES = [76.5, 12.1, 7.6, 3, 0.6, 0.13, 0.00003];
    assert.deepEqual(
      STAR_CLASSES.map(({ share }) => share),
      SHARES,
    );
    const random = new Random('sample', 'decoration');
    const stars = Array.from({ length: 200000 }, () => newStar(random));
    const classes = SHARES.map((_, rank) => stars.filter((star) => star.rank === rank));
    SHARES.forEach((share, rank) =>
      near(classes[rank].length, share * 2000, 4 * Math.sqrt(share * 2000) + 1),
    );
    const light = classes
      .slice(0, 6)
      .map((members) => members.reduce((sum, { look }) => sum + look.alpha * look.scale, 0) / members.length);
    assert.deepEqual(
      light,
      light.toSorted((a, b) => a - b),
    );
    assert.ok(new Set(stars.map(({ parallax }) => parallax)).size > 199000);
  });

  it('is silent for what doesn’t touch the probe, and all else is brown noise', () => {
    const { state, cues } = collision();
    const played = [];
    const track = soundtrack(state, { play: (voices) => played.push(...voices) });
    assert.deepEqual(
      cues.map(({ type }) => type),
      ['collided'],
    );
    for (const cue of [...cues, { type: 'destroyed' }]) track.cue(cue);
    assert.deepEqual(played, []);
    for (const type of ['launched', 'collected', 'crashed']) track.cue({ type });
    assert.deepEqual([...new Set(played.map(({ wave }) => wave))], ['brown']);
  });
});
