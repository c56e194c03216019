import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Random } from '../../src/core/random.js';
import { Run } from '../../src/core/run.js';
import { blast } from '../../src/games/bomb/rules/freefall/blast.js';
import { addCreature } from '../../src/games/bomb/rules/freefall/creatures.js';
import {
  carve,
  CORE,
  isSolid,
  openRow,
  STRATUM_ROWS,
  WIDTH,
} from '../../src/games/bomb/rules/freefall/rock.js';
import { rules as freefall } from '../../src/games/bomb/rules/freefall/rules.js';
import {
  addBomb,
  addGem,
  gainRelic,
  GOLD,
  JUMP,
  LEFT,
  RELICS,
  RIGHT,
} from '../../src/games/bomb/rules/freefall/state.js';
import { layTrail } from '../../src/games/bomb/rules/freefall/trail.js';
import { rules } from '../../src/games/bomb/rules/modes.js';
import { botRun, verify } from '../../src/rules/index.js';
import { PLAYERS } from '../support/players.js';
import { anyInputs, anySeed, holds, play, wait } from '../support/properties.js';

const MODE = { mode: 'freefall' };
const [SOIL, ICE, MAGMA] = [0, 3, 5];
const X = 88;

/**
 * A miner past the opening and its lessons, in an empty room 120 rows high, `above` rows over its floor. No more of the
 * shaft is laid, and the grinder has dropped no spare yet.
 */
function room({ layer = SOIL, above = 50, relics = [], chain = 0 } = {}) {
  const run = new Run(rules, 'room', MODE);
  const { state } = run;
  const floor = layer * STRATUM_ROWS + 1000;
  const y = floor - above;
  for (let row = floor - 120; row < floor; row++) openRow(state.rock, row, 0, WIDTH);
  Object.assign(state, { bombs: [], charges: [], gems: [], creatures: [], relics, chain });
  Object.assign(state, { tick: 1000, stomps: 21, depth: Infinity, stranded: -Infinity });
  state.trail.y = Infinity;
  state.miner.y = state.view.y = y;
  state.grinder.y = y - 86;
  return { run, state, miner: state.miner, floor };
}

/** The same, with a bomb on the floor under the miner. */
function overBomb(settings, kind) {
  const scene = room(settings);
  return { ...scene, bomb: addBomb(scene.state, X, scene.floor - 8, 'loose', kind) };
}

/** Plays until a cue of this type, and gives it. */
function until(run, type, input = 0) {
  for (let tick = 0; tick < 1200; tick++) {
    run.step(input);
    const cue = run.state.cues.find((each) => each.type === type);
    if (cue) return cue;
  }
  assert.fail(`Nothing was ${type}.`);
}

function cuesIn(run, ticks, type, input = 0) {
  return Array.from({ length: ticks }).flatMap(() => {
    run.step(input);
    return run.state.cues.filter((cue) => cue.type === type);
  });
}

function playOut(seed, makePlayer, afterTick = () => {}) {
  const run = new Run(rules, seed, MODE);
  const decide = makePlayer(run, new Random(seed, 'bot'));
  while (!run.ended) {
    run.step(decide());
    afterTick(run.state);
  }
  return run.state;
}

/** All of a seed's shaft, with nothing played. */
function wholeShaft(seed) {
  const { state } = new Run(rules, seed, MODE);
  state.miner.y = Infinity;
  layTrail(state);
  return state;
}

describe('Freefall’s opening', () => {
  it('has a blast within a second, and a vein that opens 20 m for a player who presses nothing', () => {
    holds(
      [anySeed],
      (seed) => {
        const run = new Run(rules, seed, MODE);
        assert.equal(cuesIn(run, 60, 'blast')[0].cause, 'spike');
        wait(run, 150);
        const { depth, score, chain } = run.state;
        assert.ok(depth >= 20 && score > depth && chain === 2, [depth, score, chain].join());
      },
      30,
    );
  });

  it('costs no heart in its first 10 s, whatever is pressed', () => {
    holds([anySeed, anyInputs(freefall, 90)], (seed, inputs) => {
      play(rules, seed, MODE, inputs, ({ tick, hearts }) => assert.ok(tick >= 600 || hearts >= 3));
    });
  });

  it('slows the fall until the miner has steered over the next bomb', () => {
    const run = new Run(rules, 'lesson', MODE);
    const { state } = run;
    while (state.stomps < 2) run.step(0);
    wait(run, 45);
    assert.equal(state.miner.vy, 0.4);
    until(run, 'stomp', state.bombs[0].x < state.miner.x ? LEFT : RIGHT);
    assert.equal(state.chain, 3);
  });
});

describe('a stomp', () => {
  it('bounces the miner, and blows a crater that frees the next bomb and hurts nobody', () => {
    const { run, state, miner, floor } = overBomb();
    const [near, far] = [39, 90].map((down) => addBomb(state, X + 26, floor - 7 + down));
    until(run, 'blast');
    assert.ok(miner.vy < 0);
    assert.deepEqual([near.phase, far.phase, state.chain, state.hearts], ['loose', 'buried', 1, 3]);
    assert.deepEqual([isSolid(state.rock, X, floor + 30), isSolid(state.rock, X, floor + 38)], [false, true]);
  });

  it('blows wider after a dive, which comes sooner', () => {
    const [fall, dive] = [0, JUMP].map((input) => {
      const { run, state } = overBomb();
      return { radius: until(run, 'blast', input).radius, tick: state.tick };
    });
    assert.deepEqual([fall.radius, dive.radius], [34, 43]);
    assert.ok(dive.tick < fall.tick - 10);
  });

  it('can be made from the ground, by a jump', () => {
    const { run, state, floor } = room({ above: 8 });
    until(run, 'landed');
    addBomb(state, X + 18, floor - 8, 'loose');
    until(run, 'stomp', JUMP);
    assert.equal(state.chain, 1);
  });

  it('earns a heart at every 50th of a chain, up to five hearts', () => {
    const heartsAfter = (chain, hearts) => {
      const { run, state } = overBomb({ chain });
      state.hearts = hearts;
      until(run, 'stomp');
      return state.hearts;
    };
    assert.deepEqual(
      [heartsAfter(48, 3), heartsAfter(49, 3), heartsAfter(99, 1), heartsAfter(49, 5)],
      [3, 4, 2, 5],
    );
  });
});

describe('the chain', () => {
  it('multiplies gems and gold', () => {
    for (const [chain, worth, points] of [
      [0, 1, 1],
      [7, 1, 7],
      [7, GOLD, 35],
    ]) {
      const { run, state, miner } = room({ chain });
      addGem(state, X, miner.y + 10, worth);
      until(run, 'gem');
      assert.equal(state.score, points);
    }
  });

  it('ends on the ground', () => {
    const { run, state } = room({ chain: 7 });
    assert.equal(until(run, 'landed').lostChain, 7);
    assert.deepEqual([state.chain, state.hearts], [0, 3]);
  });

  it('goes on through a thin ledge', () => {
    const { run, state, miner, floor } = room({ chain: 7 });
    for (let row = floor + 4; row < floor + 80; row++) openRow(state.rock, row, 0, WIDTH);
    until(run, 'landed');
    assert.ok(miner.y > floor + 60);
  });
});

describe('a dive into rock', () => {
  it('dazes the miner, for longer in deeper strata, and a plain fall does not', () => {
    const ticksStill = (layer, input) => {
      const { run, state, miner } = room({ layer });
      until(run, 'landed', input);
      const landedAt = state.tick;
      while (miner.x === X) {
        state.grinder.y = miner.y - 86;
        run.step(RIGHT);
      }
      return state.tick - landedAt - 1;
    };
    assert.deepEqual([ticksStill(SOIL, 0), ticksStill(SOIL, JUMP), ticksStill(MAGMA, JUMP)], [0, 40, 120]);
  });

  it('never cuts short a jump from the ground', () => {
    const { run, state } = room({ above: 8 });
    until(run, 'landed');
    const heard = new Set();
    for (let tick = 0; tick < 100; tick++) {
      run.step(tick % 2 ? JUMP : 0);
      for (const { type } of state.cues) heard.add(type);
    }
    assert.deepEqual([heard.has('jumped'), heard.has('dived')], [true, false]);
  });
});

describe('bombs', () => {
  it('of steel never burn out under a miner who is still in the first stratum', () => {
    const burnsOut = (layer) => {
      const { run, state } = overBomb({ layer }, 'armoured');
      state.grinder.vy = -99;
      return cuesIn(run, 400, 'blast').some(({ cause }) => cause === 'burnout');
    };
    assert.deepEqual([SOIL, MAGMA].map(burnsOut), [false, true]);
  });

  it('that burn out cost a heart within their ring, and nothing outside it', () => {
    const heartsAfter = (aside) => {
      const { run, state, floor } = room({ above: 8 });
      addBomb(state, X + aside, floor - 8, 'loose');
      assert.equal(until(run, 'blast').cause, 'burnout');
      return state.hearts;
    };
    assert.deepEqual([25, 29].map(heartsAfter), [2, 3]);
  });

  it('get a whole fuse again from a stomp’s blast', () => {
    const { run, state, floor } = overBomb();
    const other = Object.assign(addBomb(state, X + 30, floor - 8, 'loose'), { fuse: 60 });
    until(run, 'blast');
    wait(run, 2);
    assert.ok(other.fuse > 250);
  });

  it('bore a shaft if they are drills', () => {
    const { run, state, floor } = overBomb({}, 'drill');
    wait(run, 80);
    for (let row = floor; row < floor + 220; row++) assert.ok(!isSolid(state.rock, X, row));
    assert.ok(isSolid(state.rock, X + 22, floor + 100));
  });

  it('open a fan if they are clusters', () => {
    const { run } = overBomb({}, 'cluster');
    const places = cuesIn(run, 60, 'blast').map(({ x }) => Math.round(x - X));
    assert.deepEqual(
      places.sort((a, b) => a - b),
      [-68, -31, 0, 0, 31, 68],
    );
  });

  it('ricochet twice in ice', () => {
    const blasts = cuesIn(overBomb({ layer: ICE }).run, 70, 'blast');
    assert.deepEqual(
      blasts.map(({ x }) => X - x),
      [0, 24, 48],
    );
  });

  it('take two blasts to get through a slab', () => {
    const { state, floor } = room();
    state.slabs.push({ y: floor + 10, isCracked: false });
    const isWholeAfterBlast = () => {
      blast(state, { x: X, y: floor }, 34, 'spike');
      return [X, 2].map((x) => isSolid(state.rock, x, floor + 12));
    };
    assert.deepEqual(isWholeAfterBlast(), [true, true]);
    assert.deepEqual(isWholeAfterBlast(), [false, false]);
  });

  it('leave no sliver between two craters', () => {
    const { state, floor } = room();
    for (const x of [50, 112]) carve(state.rock, x, floor + 100, 30);
    assert.ok(!isSolid(state.rock, 81, floor + 100));
  });
});

describe('the grinder', () => {
  it('takes one heart from a miner who waits, blows the floor away and backs off', () => {
    const { run, state, miner, floor } = room({ above: 8 });
    assert.equal(until(run, 'hurt').by, 'grinder');
    wait(run, 100);
    assert.equal(state.hearts, 2);
    assert.ok(miner.y > floor + 20 && miner.y - state.grinder.y > 60);
  });

  it('is faster deeper down, and later on', () => {
    const ticksToBite = (layer, tick) => {
      const { run, state } = room({ layer, above: 8 });
      state.tick = tick;
      until(run, 'hurt');
      return state.tick - tick;
    };
    assert.ok(ticksToBite(MAGMA, 1000) < ticksToBite(SOIL, 1000) / 3);
    assert.ok(ticksToBite(SOIL, 11000) < ticksToBite(SOIL, 1000) / 1.5);
  });

  it('drops a spare beside a stranded miner, even through a roof', () => {
    const { run, state, miner, floor } = room();
    miner.y = floor + 100;
    carve(state.rock, X, miner.y, 12);
    state.stranded = 0;
    until(run, 'spare');
    wait(run, 60);
    const [{ x, y }] = state.bombs;
    assert.ok(Math.abs(x - miner.x) < 24 && Math.abs(y - miner.y) < 12);
  });
});

describe('creatures', () => {
  function fallOn(kind, relics) {
    const { run, state, miner } = room({ above: 100, chain: 4, relics });
    addCreature(state, kind, X, miner.y + 30);
    wait(run, 26);
    return [state.hearts, state.chain, state.creatures.length];
  }

  it('hurt if they have spikes, but a bat adds to the chain', () => {
    assert.deepEqual(fallOn('beetle'), [2, 0, 1]);
    assert.deepEqual(fallOn('imp'), [2, 0, 1]);
    assert.deepEqual(fallOn('bat'), [3, 5, 0]);
  });

  it('can all be stomped in boots', () => {
    for (const kind of ['beetle', 'imp']) assert.deepEqual(fallOn(kind, ['boots']), [3, 5, 0]);
  });

  it('burst into gold in a blast', () => {
    const { run, state, floor } = overBomb();
    addCreature(state, 'beetle', X, floor + 30);
    until(run, 'slain');
    assert.deepEqual(
      state.gems.map(({ worth }) => worth),
      [GOLD, GOLD],
    );
  });

  it('chase through rock if they are imps', () => {
    const { run, state, floor } = room({ above: 8 });
    addCreature(state, 'imp', 10, floor + 40);
    assert.equal(until(run, 'hurt').by, 'spikes');
  });
});

describe('a jet of magma', () => {
  it('hurts within its reach, after a warning', () => {
    const hurtsAt = (x) => {
      const { run, state, miner } = room({ above: 8 });
      miner.x = x;
      state.spouts.push({ x: 0, y: miner.y, offset: 40 });
      assert.deepEqual(cuesIn(run, 45, 'hurt'), []);
      return cuesIn(run, 60, 'hurt').map(({ by }) => by);
    };
    assert.deepEqual([70, 80].map(hurtsAt), [['spout'], []]);
  });
});

describe('relics', () => {
  /** What `measure` gives without the relic, and with it. */
  const effectOf = (relic, measure) => [[], [relic]].map(measure);

  it('are taken from the side that the miner falls through', () => {
    const takenAt = (x) => {
      const { run, state, miner } = room({ above: 100 });
      miner.x = x;
      state.gates = [{ y: miner.y + 20, relics: ['rope', 'magnet'] }];
      until(run, 'relic');
      return state.relics;
    };
    assert.deepEqual([80, 96].map(takenAt), [['rope'], ['magnet']]);
  });

  it('widen blasts', () => {
    assert.deepEqual(
      effectOf('blast', (relics) => until(overBomb({ relics }).run, 'blast').radius),
      [34, 41],
    );
  });

  it('draw gems from afar', () => {
    const gathered = (relics) => {
      const { run, state, miner } = room({ relics });
      addGem(state, X + 45, miner.y + 20);
      return cuesIn(run, 90, 'gem').length;
    };
    assert.deepEqual(effectOf('magnet', gathered), [0, 1]);
  });

  it('bounce once off the ground, and keep the chain', () => {
    const { run, state } = room({ relics: ['bounce'], chain: 9 });
    until(run, 'bounced');
    assert.equal(state.chain, 9);
    assert.deepEqual(cuesIn(run, 120, 'bounced'), []);
    assert.equal(state.chain, 0);
  });

  it('keep half of a broken chain', () => {
    const { run, state } = room({ relics: ['rope'], chain: 9 });
    until(run, 'landed');
    assert.equal(state.chain, 4);
  });

  it('double gold for a heart, but never for the last', () => {
    const { run, state, miner } = room({ chain: 3 });
    gainRelic(state, 'greed');
    addGem(state, X, miner.y + 10, GOLD);
    assert.deepEqual([until(run, 'gem').points, state.hearts], [30, 2]);
    state.hearts = 1;
    gainRelic(state, 'greed');
    assert.equal(state.hearts, 1);
  });

  it('count a dive twice, and miss no heart by it', () => {
    const { run, state } = overBomb({ relics: ['slam'], chain: 49 });
    until(run, 'stomp', JUMP);
    assert.deepEqual([state.chain, state.hearts], [51, 4]);
  });

  it('slow the grinder', () => {
    const [plain, braked] = effectOf('brake', (relics) => {
      const { run, state } = room({ relics, above: 8 });
      until(run, 'hurt');
      return state.tick - 1000;
    });
    assert.ok(braked > 1.5 * plain);
  });

  it('make every fourth bomb a cluster', () => {
    const blastsAfter = (stomps) => {
      const { run, state } = overBomb({ relics: ['fan'] });
      state.stomps = stomps;
      return cuesIn(run, 60, 'blast').length;
    };
    assert.deepEqual([22, 23].map(blastsAfter), [1, 6]);
  });
});

describe('the shaft', () => {
  it('offers each relic once, and keeps all that it lays between its walls', () => {
    holds(
      [anySeed],
      (seed) => {
        const { gates, bombs, gems, charges, creatures } = wholeShaft(seed);
        assert.deepEqual(gates.flatMap(({ relics }) => relics).sort(), [...RELICS].sort());
        assert.ok([...bombs, ...gems, ...charges, ...creatures].every(({ x }) => x >= 6 && x <= WIDTH - 6));
      },
      60,
    );
  });

  it('brings each new thing in its own stratum', () => {
    holds(
      [anySeed],
      (seed) => {
        const { bombs, creatures, slabs, charges, spouts } = wholeShaft(seed);
        const firstIn = (things) => Math.floor(things[0].y / STRATUM_ROWS);
        const kind = (name) => [...bombs, ...creatures].filter((thing) => thing.kind === name);
        const crystals = charges.filter(({ isCrystal }) => isCrystal);
        const news = [
          kind('beetle'),
          kind('drill'),
          kind('bat'),
          slabs,
          kind('cluster'),
          kind('imp'),
          crystals,
          spouts,
        ];
        assert.deepEqual(news.map(firstIn), [0, 1, 1, 2, 2, 3, 4, 5]);
      },
      60,
    );
  });

  it('is the same however it is played', () => {
    const seen = new Set();
    playOut('same', PLAYERS.bot, (state) => {
      state.hearts = 3;
      state.gates.forEach((gate) => seen.add(gate));
    });
    assert.deepEqual([...seen], wholeShaft('same').gates);
  });

  it('never has the miner inside rock, or a score that falls', () => {
    holds(
      [anySeed, anyInputs(freefall, 400)],
      (seed, inputs) => {
        let last = 0;
        play(rules, seed, MODE, inputs, ({ rock, miner, score }) => {
          assert.ok(!isSolid(rock, Math.floor(miner.x), Math.floor(miner.y)) && score >= last);
          last = score;
        });
      },
      40,
    );
  });
});

describe('the core', () => {
  function overCore(x) {
    const scene = room({ layer: MAGMA });
    for (let row = scene.floor; row < CORE + 110; row++) openRow(scene.state.rock, row, 0, WIDTH);
    Object.assign(scene.miner, { x, y: CORE - 60 });
    return scene;
  }
  const mash = ({ run, state }) => {
    while (!run.ended) run.step(state.tick % 2 ? JUMP : 0);
  };

  it('breaks at the seventh dive, in the middle or at either wall', () => {
    for (const x of [4, X, WIDTH - 5]) {
      const scene = overCore(x);
      mash(scene);
      assert.deepEqual([scene.state.outcome, scene.state.chain, scene.state.hearts], ['won', 7, 3]);
    }
  });

  it('pays 2,000 points for each heart', () => {
    const scoreWith = (hearts) => {
      const scene = overCore(X);
      scene.state.hearts = hearts;
      mash(scene);
      return scene.state.score;
    };
    assert.equal(scoreWith(3) - scoreWith(1), 4000);
  });

  it('only throws back a miner who doesn’t dive, until the grinder comes', () => {
    const { run, state } = overCore(X);
    while (!run.ended) run.step(0);
    assert.deepEqual([state.outcome, state.hurtBy, state.coreBlows, state.score], ['over', 'grinder', 0, 0]);
  });
});

describe('Freefall’s players', () => {
  const medianOf = (makePlayer) =>
    Array.from({ length: 21 }, (_, at) => playOut(`players-${at}`, makePlayer).score).sort(
      (a, b) => a - b,
    )[10];
  const mashing = (steer) => (run, random) => {
    const steering = steer(run, random);
    return () => (steering() & (LEFT | RIGHT)) | (run.state.tick % 8 < 4 ? JUMP : 0);
  };

  it('are ranked by skill', () => {
    const [random, novice, bot] = [PLAYERS.random, PLAYERS.novice, PLAYERS.bot].map(medianOf);
    assert.ok(random < novice / 4 && bot > novice * 3, [random, novice, bot].join());
  });

  it('gain little by pressing blindly', () => {
    const [bronze, silver, gold] = freefall.medals;
    const zigzag = (run) => () => (run.state.tick % 60 < 30 ? LEFT : RIGHT);
    assert.ok(medianOf(mashing(PLAYERS.idle)) < bronze / 10);
    assert.ok(medianOf(mashing(zigzag)) < silver / 3);
    assert.ok(medianOf(mashing(PLAYERS.bot)) < gold);
  });

  it('can win in under five minutes, with a replay that verifies and fits in a link', () => {
    const result = botRun('bomb-descent', { seed: 'a', options: MODE });
    assert.ok(result.won && result.ticks < 5 * 3600 && result.replay.length < 4000);
    assert.deepEqual(verify(result.replay), result);
  });
});
