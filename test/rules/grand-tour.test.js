import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { TURN, wrapAngle } from '../../src/core/angles.js';
import { Random } from '../../src/core/random.js';
import { Run } from '../../src/core/run.js';
import {
  foresee,
  goalOf,
  heightOver,
  REACH,
  slotAngle,
} from '../../src/games/probe/rules/grand-tour/flight.js';
import { along, bearing, distance } from '../../src/games/probe/rules/grand-tour/geometry.js';
import { rules as grandTour } from '../../src/games/probe/rules/grand-tour/rules.js';
import {
  DOWN,
  FINDS,
  FULL_BATTERY,
  FULL_TANK,
  HEADING_UNIT,
  HEADINGS,
  RIGHT,
} from '../../src/games/probe/rules/grand-tour/state.js';
import { starsOf } from '../../src/games/probe/rules/grand-tour/survey.js';
import { rules } from '../../src/games/probe/rules/modes.js';
import { adviceOf } from '../../src/games/probe/view/grand-tour/advice.js';
import { tuneOf } from '../../src/games/probe/view/grand-tour/sounds.js';
import { botRun, verify } from '../../src/rules/index.js';
import { PLAYERS } from '../support/players.js';
import { anyInputs, anySeed, holds, play, wait } from '../support/properties.js';

const MODE = { mode: 'grand-tour' };
const [BRONZE, SILVER, GOLD] = grandTour.medals;
const ORIGIN = { x: 0, y: 0 };

const toward = (angle) =>
  (((Math.round((angle / TURN) * HEADINGS) + HEADINGS) % HEADINGS) + 1) * HEADING_UNIT;
const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);

/** A run whose opening shield and warning are gone, in a system with no loose rocks, motes or discoveries. */
function bare() {
  const run = new Run(rules, 'bare', MODE);
  const { state } = run;
  const [hoop] = state.hoops;
  const comet = state.farRocks.find(({ isComet }) => isComet);
  Object.assign(state, { shield: 0, recoversAt: -1, farRocks: [], motes: [] });
  for (const world of state.worlds) world.find = undefined;
  return { run, state, probe: state.probe, hoop, comet };
}

function launch(probe, place, angle, speed) {
  const { x: vx, y: vy } = along(ORIGIN, angle, speed);
  Object.assign(probe, { x: place.x, y: place.y, vx, vy });
}

const circle = (probe, world, height) =>
  launch(probe, along(world, 0, world.radius + height), TURN / 4, world.orbitSpeed);

/** The same, in orbit round the second world, which has lost its belts. */
function orbiting(height) {
  const scene = bare();
  const world = scene.state.worlds[1];
  world.belts = [];
  circle(scene.probe, world, height);
  return { ...scene, world };
}

/** Plays until a cue of this type, and says whether one came. */
function until(run, type, input = 0, mostTicks = 1200) {
  for (let tick = 0; tick < mostTicks && !run.ended; tick++) {
    run.step(input);
    if (run.state.cues.some((cue) => cue.type === type)) return true;
  }
  return false;
}

function playOut(seed, makePlayer) {
  const run = new Run(rules, seed, MODE);
  const decide = makePlayer(run, new Random(seed, 'bot'));
  while (!run.ended) run.step(decide());
  return run.state;
}

describe('Grand Tour’s flight', () => {
  it('takes bearings to within a ten-thousandth of a radian', () => {
    const anyLength = fc.integer({ min: -2000, max: 2000 });
    holds([anyLength, anyLength], (x, y) => {
      fc.pre(!!(x || y));
      assert.ok(Math.abs(wrapAngle(bearing(ORIGIN, { x, y }) - Math.atan2(y, x))) < 1e-4);
    });
  });

  it('keeps a round orbit at any height above the air', () => {
    for (const height of [36, 70, 110]) {
      const { run, probe, world } = orbiting(height);
      wait(run, 2000);
      assert.ok(Math.abs(heightOver(world, probe) - height) < 2, `${height}`);
    }
  });

  it('sinks in the air, and crashes', () => assert.ok(until(orbiting(24).run, 'crashed')));

  it('is caught by a world that it passes, and crashes into one that it meets head on', () => {
    const crashes = [0, 80].map((miss) => {
      const { run, probe, world } = orbiting(0);
      launch(probe, { x: world.x - 260, y: world.y + (miss && world.radius + miss) }, 0, 2.2);
      const crashed = until(run, 'crashed');
      return [crashed, world.unseen === 0];
    });
    assert.deepEqual(crashes, [
      [true, false],
      [false, true],
    ]);
  });

  it('thrusts the same way by arrows as by a finger', () => {
    const [byKeys, byFinger] = [RIGHT | DOWN, toward(TURN / 8)].map((input) => {
      const { run, probe } = orbiting(90);
      wait(run, 20, input);
      return probe;
    });
    assert.ok(distance(byKeys, byFinger) < 1e-6);
  });

  it('forecasts exactly the path that a coasting probe takes, and changes nothing by it', () => {
    holds(
      [anySeed, anyInputs(grandTour, 12)],
      (seed, inputs) => {
        const run = new Run(rules, seed, MODE);
        for (const [input, ticks] of inputs) wait(run, ticks, input);
        const { state } = run;
        const [before, path] = [JSON.stringify(state), []];
        foresee(state, 240, ({ x, y }) => path.push({ x, y }));
        assert.equal(JSON.stringify(state), before);
        for (const place of path.slice(0, -1)) {
          wait(run, state.held + 1);
          if (state.cues.some(({ type }) => type === 'surveyed')) return;
          assert.equal(distance(state.probe, place), 0);
        }
      },
      30,
    );
  });

  it('forecasts the tick of a crash into a moving moon', () => {
    const { run, state, probe } = bare();
    const world = state.worlds.find(({ belts }) => belts[0]?.kind === 'moons');
    circle(probe, world, world.belts[0].radius - world.radius);
    const crashTick = foresee(state, 600, () => {});
    assert.ok(until(run, 'crashed'));
    assert.equal(state.clock, crashTick);
  });

  it('gains speed for nothing in the solar wind', () => {
    const { run, state, probe } = bare();
    const wind = state.winds.at(-1);
    state.stop = 6;
    const angle = Math.atan2(wind.vy, wind.vx);
    launch(probe, along(wind, angle, 5), angle, 1);
    wait(run, 120);
    assert.deepEqual([speedOf(probe) > 3.7, state.fuel], [true, FULL_TANK]);
  });

  it('refuels in a comet’s tail, but only at the comet’s speed', () => {
    const fuels = [1, 2.5].map((pace) => {
      const { run, state, probe, comet } = bare();
      const angle = Math.atan2(comet.vy, comet.vx);
      Object.assign(state, { rocks: [comet], fuel: 0 });
      launch(probe, along(comet, angle, -180), angle, pace * speedOf(comet));
      wait(run, 20);
      return state.fuel;
    });
    assert.deepEqual(fuels, [160, 0]);
  });

  it('still has a weak thrust with an empty tank, enough to leave an orbit', () => {
    const { run, state, probe, world } = orbiting(50);
    state.fuel = 0;
    for (let tick = 0; tick < 300; tick++) run.step(toward(bearing(world, probe)));
    assert.ok(heightOver(world, probe) > REACH);
  });
});

describe('Grand Tour’s survey', () => {
  it('pays a lap by its closeness and the chain, in points and stars', () => {
    const laps = [
      [100, 1],
      [70, 1],
      [40, 1],
      [40, 3],
    ].map(([height, chain]) => {
      const { run, state, world } = orbiting(height);
      state.chain = chain;
      until(run, 'surveyed');
      return [state.score, starsOf(world)];
    });
    assert.deepEqual(laps, [
      [240, 1],
      [480, 1],
      [720, 2],
      [2160, 2],
    ]);
  });

  it('pays a closer lap only the difference, and charges nothing for it', () => {
    const { run, state, probe, world } = orbiting(100);
    until(run, 'surveyed');
    wait(run, state.held);
    const { battery } = state;
    circle(probe, world, 40);
    wait(run, 600);
    assert.deepEqual([state.score, state.battery], [720, battery - 600]);
  });

  it('charges the battery with new sectors, but never past full', () => {
    const { run, state } = orbiting(40);
    state.battery = 100;
    until(run, 'surveyed');
    assert.equal(state.battery, 100 + 24 * 66 - state.clock);
    const fresh = orbiting(40);
    until(fresh.run, 'surveyed');
    assert.equal(fresh.state.battery, FULL_BATTERY - 1);
  });

  it('doubles a world’s data once the probe has flown through a gap in its ring', () => {
    const { run, state, probe } = bare();
    const world = state.worlds.find(({ belts }) => belts[0]?.kind === 'ring');
    const [ring] = world.belts;
    const angle = slotAngle(ring, 11, 0);
    launch(probe, along(world, angle, ring.radius + 12), angle + TURN / 2, 2);
    assert.ok(until(run, 'threaded', 0, 10));
    circle(probe, world, 40);
    wait(run, 700);
    assert.deepEqual([state.score, state.panels], [2 * 720, 3]);
  });

  it('adds a note to the music with each quarter', () => {
    const { run, state } = orbiting(40);
    const notes = () => tuneOf(state).parts[0].notes.match(/\d+/g).length;
    const before = notes();
    for (const quarters of [1, 2, 3, 4]) {
      until(run, 'quarter');
      assert.equal(notes(), before + quarters);
    }
  });

  it('mends a panel with a discovery, and pays for it once', () => {
    const { run, state, probe, world } = orbiting(36);
    until(run, 'surveyed');
    world.find = {
      ...along(world, bearing(world, probe) + 1, world.radius + 24),
      kind: 'life',
      isTaken: false,
    };
    state.panels = 1;
    wait(run, 1000);
    assert.deepEqual([state.panels, state.score], [2, 720 + 300]);
  });

  it('fits the instrument of a dwarf that has been surveyed', () => {
    const { run, state, probe } = bare();
    for (const dwarf of state.worlds.filter(({ instrument }) => instrument)) {
      circle(probe, dwarf, 50);
      until(run, 'surveyed');
    }
    const plain = orbiting(40);
    circle(probe, state.worlds[1], 40);
    state.worlds[1].belts = [];
    wait(run, state.held + 1, RIGHT);
    plain.run.step(RIGHT);
    assert.deepEqual(
      [state, plain.state].map(({ panels, fuel, worlds }) => [panels, FULL_TANK - fuel, worlds[1].unseen]),
      [
        [4, 0.5, 21],
        [3, 1, 23],
      ],
    );
  });

  it('slings the probe through a hoop only after the survey, and lengthens the chain', () => {
    const results = [false, true].map((isSurveyed) => {
      const { run, state, probe, hoop } = bare();
      if (isSurveyed) until(run, 'surveyed');
      launch(probe, along(hoop, hoop.angle, 1), hoop.angle + 0.5, 1.5);
      wait(run, state.held + 1);
      return [state.chain, speedOf(probe) > 2.6];
    });
    assert.deepEqual(results, [
      [1, false],
      [2, true],
    ]);
  });

  it('lets no round orbit fall through an open hoop', () => {
    for (const height of [40, 70, 110]) {
      const { run, state, probe } = bare();
      until(run, 'surveyed');
      circle(probe, state.worlds[0], height);
      assert.equal(until(run, 'slung', 0, 900), false);
    }
  });
});

describe('a run of Grand Tour', () => {
  it('has seven stops with a discovery each, three dwarfs and the Sun, and no two worlds share an orbit but twins', () => {
    holds([anySeed], (seed) => {
      const { worlds } = new Run(rules, seed, MODE).state;
      const finds = worlds.filter(({ find }) => find);
      assert.deepEqual(
        finds.map(({ stop }) => stop),
        [0, 1, 2, 3, 4, 5, 6],
      );
      assert.deepEqual(finds.map(({ find }) => find.kind).sort(), [...FINDS].sort());
      assert.equal(new Set(worlds.flatMap(({ instrument }) => instrument ?? [])).size, 3);
      const near = worlds.flatMap((a, at) =>
        worlds.slice(0, at).filter((b) => heightOver(a, b) - b.radius < 2 * REACH),
      );
      assert.deepEqual(
        near.map(({ stop }) => stop),
        [6],
      );
    });
  });

  it('scores within a second, and finishes its first world within five, untouched', () => {
    holds(
      [anySeed],
      (seed) => {
        const run = new Run(rules, seed, MODE);
        wait(run, 60);
        assert.ok(run.state.score > 0 && until(run, 'surveyed', 0, 240));
      },
      30,
    );
  });

  it('takes a thrust held toward the first hoop, from the end of the survey, safely to the second world', () => {
    holds(
      [anySeed],
      (seed) => {
        const run = new Run(rules, seed, MODE);
        const { state } = run;
        until(run, 'surveyed');
        while (state.openHoop && state.tick < 600) run.step(toward(bearing(state.probe, state.openHoop)));
        assert.deepEqual([until(run, 'arrived'), state.chain, state.panels], [true, 2, 3]);
      },
      40,
    );
  });

  it('costs no panel in its first 10 s, whatever is pressed', () => {
    holds(
      [anySeed, anyInputs(grandTour)],
      (seed, inputs) => {
        play(rules, seed, MODE, inputs, ({ tick, panels }) => assert.ok(tick > 600 || panels === 3));
      },
      40,
    );
  });

  it('takes one panel and one link of the chain for a crash, and ends with the third', () => {
    const { run, state, probe, world } = orbiting(40);
    state.chain = 3;
    const after = [];
    while (!run.ended) {
      run.step(toward(bearing(probe, world)));
      if (state.cues.some(({ type }) => type === 'crashed')) after.push([state.panels, state.chain]);
    }
    assert.deepEqual(
      [after, state.outcome],
      [
        [
          [2, 2],
          [1, 1],
          [0, 1],
        ],
        'over',
      ],
    );
  });

  it('lets off the first crash with a warning, but only at the first two stops', () => {
    const panels = [1, 2].map((stop) => {
      const { run, state, probe } = bare();
      const world = state.worlds[stop];
      state.recoversAt = 0;
      launch(probe, along(world, 0, world.radius + 8), TURN / 2, 2);
      run.step(0);
      return [state.panels, state.shield > 0];
    });
    assert.deepEqual(panels, [
      [3, true],
      [2, true],
    ]);
  });

  it('settles clear of the moons after hitting one', () => {
    const { run, state, probe } = bare();
    const world = state.worlds[2];
    circle(probe, world, world.belts[0].radius - world.radius);
    assert.deepEqual([until(run, 'crashed'), until(run, 'crashed'), state.host], [true, false, world]);
  });

  it('advises a beginner to dive, then to leave, and to dodge a crash in a way that works', () => {
    const { run, state, probe, hoop } = bare();
    assert.equal(adviceOf(state), bearing(probe, state.worlds[0]));
    until(run, 'surveyed');
    while (adviceOf(state) === undefined) run.step(0);
    assert.equal(adviceOf(state), bearing(probe, hoop));
    const low = orbiting(24);
    low.state.hoops = [];
    for (let tick = 0; tick < 900; tick++) {
      const way = adviceOf(low.state);
      low.run.step(way === undefined ? 0 : toward(way));
    }
    assert.equal(low.state.panels, 3);
  });

  it('is won at the Sun, which pays for the fuel that is left', () => {
    const scores = [0, FULL_TANK / 2].map((fuel) => {
      const { run, state, probe } = bare();
      const sun = state.worlds.at(-1);
      Object.assign(state, { fuel, chain: 2 });
      launch(probe, along(sun, 0.1, sun.radius + 12), 0.1 + TURN / 2, 2);
      assert.ok(until(run, 'won', 0, 10));
      assert.deepEqual([state.outcome, state.panels], ['won', 3]);
      return state.score;
    });
    assert.ok(scores[0] >= 2 * 2000);
    assert.equal(scores[1] - scores[0], 3000);
  });

  it('pays nothing for parking, and ends it with a flat battery', () => {
    const run = new Run(rules, 'parked', MODE);
    wait(run, 600);
    const { score } = run.state;
    wait(run, 3000);
    assert.deepEqual([run.state.score, run.state.battery, run.state.outcome], [score, 0, 'over']);
  });

  it('gives no medal for a dash to the Sun, or for holding one direction', () => {
    const dashing =
      ({ state }) =>
      () =>
        toward(bearing(state.probe, state.worlds.at(-1)));
    const hopping =
      ({ state }) =>
      () =>
        toward(bearing(state.probe, goalOf(state)) + 0.3);
    for (const seed of ['a', 'b', 'c', 'd'])
      for (const player of [dashing, hopping, () => () => RIGHT | DOWN])
        assert.ok(playOut(seed, player).score < BRONZE);
  });

  it('keeps silver from a novice, and gives the bot a win and gold in a replay that fits a link', () => {
    assert.ok(playOut('a', PLAYERS.novice).score < SILVER);
    const result = botRun('space-probe', { seed: 'a', options: MODE });
    assert.deepEqual([result.won, result.score > GOLD, result.replay.length < 2000], [true, true, true]);
    assert.deepEqual(verify(result.replay), result);
  });
});
