import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Random } from '../../src/core/random.js';
import { Run } from '../../src/core/run.js';
import { addBall, distance, isLoose } from '../../src/games/rocks/rules/break/balls.js';
import { beginChain, light } from '../../src/games/rocks/rules/break/chains.js';
import { layRack, RACKS } from '../../src/games/rocks/rules/break/racks.js';
import { bringRaider } from '../../src/games/rocks/rules/break/raiders.js';
import { aimAt, angleOf, placeAfter } from '../../src/games/rocks/rules/break/ship.js';
import { forecast } from '../../src/games/rocks/rules/break/sight.js';
import {
  FIRE,
  HALF_HEIGHT,
  HALF_WIDTH,
  LEFT,
  RIGHT,
  STEADY,
} from '../../src/games/rocks/rules/break/state.js';
import { WAVES } from '../../src/games/rocks/rules/break/waves.js';
import { rules } from '../../src/games/rocks/rules/modes.js';
import { banner } from '../../src/games/rocks/view/break/hud.js';
import { Labels } from '../../src/games/rocks/view/break/labels.js';
import { framing, onTable } from '../../src/games/rocks/view/break/table.js';
import { words } from '../../src/games/rocks/words/break/en.js';
import { sayFrom } from '../../src/strings/say.js';
import { PLAYERS } from '../support/players.js';
import { anyInputs, anySeed, holds, near, play, wait } from '../support/properties.js';

const BREAK = { mode: 'break' };
const say = sayFrom(() => undefined, words);
const anyPlay = (length) => [anySeed, anyInputs(rules.modes.break, length)];

/** An unshielded ship that points along +x, on an empty table to which nothing comes for two seconds. */
function emptyRun() {
  const run = new Run(rules, 'empty', BREAK);
  Object.assign(run.state, { balls: [], waveBeganAt: Infinity });
  Object.assign(run.state.ship, { x: -200, y: 0, shield: 0 });
  return run;
}

/** Plays on with one input and then none, and gives the cues of one type. */
function cuesOf(run, type, ticks, input = 0) {
  const heard = [];
  for (let tick = 0; tick < ticks; tick++) {
    run.step(tick ? 0 : input);
    heard.push(...run.state.cues.filter((cue) => cue.type === type));
  }
  return heard;
}

function addHot(state, kind, x, y, vx, generation = 0) {
  const ball = addBall(state, kind, x, y, vx, 0);
  light(ball, beginChain(state), generation, 120);
  return ball;
}

function addRaider(state, kind, x, y) {
  bringRaider(state, kind);
  const raider = state.raiders.at(-1);
  Object.assign(raider.body, { x, y, vx: 0, vy: 0, arrives: 0 });
  state.clock = 100;
  return raider;
}

describe('a shot', () => {
  it('launches a rock whole, which burns for 2 s', () => {
    const run = emptyRun();
    const rock = addBall(run.state, 'rock', 0, 0);
    run.step(FIRE);
    assert.deepEqual([run.state.balls, rock.vx > 8, run.state.score], [[rock], true, 0]);
    Object.assign(run.state.ship, { y: 200, vx: 0 });
    wait(run, 118);
    assert.ok(rock.burn);
    run.step(0);
    assert.equal(rock.burn, 0);
  });

  it('goes where the dotted line shows, off a cushion too', () => {
    for (const legs of [2, 3]) {
      const run = emptyRun();
      addBall(run.state, 'rock', -50, 0);
      const aim = aimAt(0.13);
      const [from, to] = forecast(run.state, angleOf(aim)).slice(legs - 2);
      const target = addBall(run.state, 'rock', (from.x + to.x) / 2, (from.y + to.y) / 2);
      const path = forecast(run.state, angleOf(aim));
      assert.deepEqual([path.length, path.at(-1).ball], [legs, target]);
      assert.equal(cuesOf(run, 'shattered', 120, aim | FIRE)[0].ball, target);
    }
  });

  it('moves the ship backward, to where its ghost stood', () => {
    const run = emptyRun();
    const { ship } = run.state;
    const ghost = placeAfter(ship, 0, 60);
    cuesOf(run, '', 60, FIRE);
    assert.ok(ship.x < -260);
    near(ship.x, ghost.x);
  });

  it('takes 0.6 s to reload, and keeps a press that came early', () => {
    const run = emptyRun();
    cuesOf(run, '', 10, FIRE);
    assert.equal(cuesOf(run, 'fired', 26, FIRE).length, 0);
    assert.equal(cuesOf(run, 'fired', 1).length, 1);
  });

  it('is aimed finely by a short press of a key, and quickly by a long one', () => {
    const run = emptyRun();
    wait(run, 4, RIGHT);
    near(run.state.ship.angle, 0.04);
    wait(run, 40, LEFT);
    assert.ok(run.state.ship.angle < -2.5);
  });

  it('slows the table to a third while it is aimed, for 1.5 s at most', () => {
    const run = emptyRun();
    wait(run, 90, STEADY);
    assert.equal(run.state.clock, 30);
    wait(run, 30, STEADY);
    assert.equal(run.state.clock, 60);
  });
});

describe('a chain', () => {
  it('doubles its points with each generation, up to 32 times', () => {
    const run = emptyRun();
    for (let at = 0; at < 8; at++) addBall(run.state, 'rock', -100 + 48 * at, 0);
    const first = addHot(run.state, 'shard', -130, 0, 5);
    first.burn = 30;
    const points = cuesOf(run, 'shattered', 140).map((cue) => cue.points);
    assert.deepEqual(points, [10, 20, 40, 80, 160, 320, 320, 320]);
  });

  for (const [name, x, streak, points] of [
    ['at the first generation', -50, 0, 10],
    ['a generation later at close range', -150, 0, 20],
    ['with twice the points on a streak of two', -50, 2, 20],
  ]) {
    it(`starts ${name}`, () => {
      const run = emptyRun();
      run.state.streak = streak;
      for (const place of [x, 100]) addBall(run.state, 'rock', place, 0);
      assert.equal(cuesOf(run, 'shattered', 60, FIRE)[0].points, points);
    });
  }

  it('starts a generation later off a cushion', () => {
    const run = emptyRun();
    addBall(run.state, 'rock', 150, 0);
    addHot(run.state, 'rock', 250, 0, 9);
    assert.equal(cuesOf(run, 'shattered', 60)[0].points, 20);
  });
});

describe('a streak', () => {
  /** Fires along +x, and waits until the chain is over. */
  function after(streak, lay) {
    const run = emptyRun();
    const { state } = run;
    state.streak = streak;
    lay(state);
    run.step(FIRE);
    // Nothing new comes while the tick stands still.
    for (state.ship.shield = 999; state.chains.length; state.tick = 1) run.step(0);
    return state;
  }
  const rocksAt =
    (...places) =>
    (state) =>
      places.forEach((x) => addBall(state, 'rock', x, 0));
  const cueAndRack = (state) => {
    addBall(state, 'rock', -50, 0);
    layRack(state, RACKS.great, { x: 110, y: 0 }, 0, 0);
  };

  it('grows with a long chain, stands with a short one, and shrinks with less', () => {
    const lays = [cueAndRack, rocksAt(-50, 50, 98, 146), rocksAt(-50, 50, 98), rocksAt()];
    assert.deepEqual(
      lays.map((lay) => after(1, lay).streak),
      [2, 1, 0, 0],
    );
  });

  it('keeps its shield through a miss in the first wave alone', () => {
    assert.deepEqual(
      [0, 1].map((wave) => after(2, (state) => (state.wave = wave)).streak),
      [2, 1],
    );
  });

  it('gains nothing from the chain of a bursting shield', () => {
    const run = emptyRun();
    run.state.streak = 2;
    layRack(run.state, RACKS.great, { x: -90, y: 0 }, 1, 0);
    assert.ok(cuesOf(run, 'shattered', 100).length >= 10);
    assert.equal(run.state.streak, 0);
  });

  it('stays between 0 and 6', () => {
    assert.deepEqual([after(0, rocksAt()).streak, after(6, cueAndRack).streak], [0, 6]);
  });

  it('earns a shield at 2, which takes one hit and bursts', () => {
    for (const [streak, lives, shattered] of [
      [1, 2, 0],
      [2, 3, 1],
    ]) {
      const run = emptyRun();
      run.state.streak = streak;
      addBall(run.state, 'rock', -160, 0, -2);
      assert.equal(cuesOf(run, 'shattered', 60).length, shattered);
      assert.deepEqual([run.state.lives, run.state.streak], [lives, 0]);
    }
  });

  it('earns a triple shot at 4, and an explosive one at 6', () => {
    const launchedAt = (streak) => {
      const run = emptyRun();
      run.state.streak = streak;
      addBall(run.state, 'rock', 0, 0);
      run.step(FIRE);
      return run.state.balls
        .map(({ kind }) => kind)
        .sort()
        .join();
    };
    assert.deepEqual([3, 4, 5, 6].map(launchedAt), [
      'rock',
      'rock,shard,shard',
      'rock,shard,shard',
      'shard,shard,volatile',
    ]);
  });
});

describe('the table', () => {
  it('bounces cold rocks off each other, for no points', () => {
    const run = emptyRun();
    const [left, right] = [addBall(run.state, 'rock', 0, 0, 1, 0), addBall(run.state, 'rock', 60, 0, -1, 0)];
    wait(run, 40);
    assert.deepEqual([left.vx < 0, right.vx > 0, run.state.score], [true, true, 0]);
  });

  it('costs a ship for a cold rock, and nothing for a hot one', () => {
    for (const [add, lives] of [
      [addBall, 2],
      [addHot, 3],
    ]) {
      const run = emptyRun();
      add(run.state, 'rock', -160, 0, -2);
      wait(run, 60);
      assert.equal(run.state.lives, lives);
    }
  });

  it('lets no rock cool on top of the ship', () => {
    const run = emptyRun();
    addHot(run.state, 'rock', -200, 0, 0).burn = 2;
    wait(run, 60);
    assert.equal(run.state.lives, 3);
  });

  it('has iron plough through rocks unbroken', () => {
    const run = emptyRun();
    const iron = addBall(run.state, 'iron', -50, 0);
    for (const x of [50, 250]) addBall(run.state, 'rock', x, 0);
    assert.equal(cuesOf(run, 'shattered', 130, FIRE).length, 2);
    assert.deepEqual([iron.isGone, iron.burn > 0], [false, true]);
  });

  it('has a volatile rock blow up those all round it', () => {
    const run = emptyRun();
    addBall(run.state, 'volatile', 100, 0);
    for (const [x, y] of [
      [40, 70],
      [40, -70],
      [190, 0],
      [100, 220],
    ])
      addBall(run.state, 'rock', x, y);
    addHot(run.state, 'shard', 70, 0, 5);
    assert.equal(cuesOf(run, 'shattered', 32).length, 4);
  });

  it('has a pocket gather cold rocks, and pay triple for a hot one', () => {
    const run = emptyRun();
    const pocket = addBall(run.state, 'pocket', 100, 0);
    const cold = addBall(run.state, 'rock', 100, 130);
    wait(run, 130);
    assert.ok(distance(cold, pocket) < 70);
    addHot(run.state, 'rock', 40, 0, 9);
    assert.equal(cuesOf(run, 'sunk', 10)[0].points, 30);
  });
});

describe('a raider', () => {
  it('turns a shot aside, and dies to a rock', () => {
    const run = emptyRun();
    addRaider(run.state, 'saucer', 100, 0);
    assert.equal(cuesOf(run, 'deflected', 2, FIRE).length, 1);
    addHot(run.state, 'rock', 0, 0, 9);
    assert.equal(cuesOf(run, 'downed', 20).length, 1);
  });

  it('gives over a second’s warning, and then flings a rock at the ship', () => {
    const run = emptyRun();
    addRaider(run.state, 'saucer', 100, 100).charge = 76;
    const rock = addBall(run.state, 'rock', 100, 0);
    assert.equal(cuesOf(run, 'locked', 70)[0].ball, rock);
    assert.equal(cuesOf(run, 'flung', 6).length, 1);
    assert.ok(rock.vx < -3);
  });

  it('is armoured if it is a carrier, whose hull no shard hurts', () => {
    const run = emptyRun();
    const carrier = addRaider(run.state, 'carrier', 100, 0);
    wait(run, 30);
    assert.equal(run.state.balls.filter(({ isArmour }) => isArmour).length, 6);
    addHot(run.state, 'shard', 100, 0, 0);
    run.step(0);
    assert.equal(carrier.health, carrier.fullHealth);
    addHot(run.state, 'rock', 100, 0, 0);
    run.step(0);
    assert.equal(carrier.health, carrier.fullHealth - 1);
  });

  it('leaves the ship a way round, if it is a carrier', () => {
    const run = emptyRun();
    const { body } = addRaider(run.state, 'carrier', 140, 0);
    body.vx = 3;
    for (let tick = 0; tick < 100; tick++) {
      run.step(0);
      assert.ok(HALF_WIDTH - body.x >= 150);
    }
  });

  for (const [broken, outcome] of [
    [2, null],
    [3, 'won'],
  ]) {
    it(`${outcome ? 'wins' : 'does not win'} the run by breaking as carrier ${broken + 1}`, () => {
      const run = emptyRun();
      Object.assign(run.state, { carriersBroken: broken, carriersSent: broken });
      addRaider(run.state, 'carrier', 100, 0).health = 1;
      addHot(run.state, 'iron', 100, 0, 0);
      wait(run, 5);
      assert.deepEqual([run.state.carriersBroken, run.state.outcome], [broken + 1, outcome]);
    });
  }
});

describe('a run', () => {
  it('answers its first shot with a long chain, within 3 s', () => {
    holds(
      [anySeed],
      (seed) => assert.ok(cuesOf(new Run(rules, seed, BREAK), 'shattered', 180, FIRE).length >= 20),
      40,
    );
  });

  it('opens on many different tables', () => {
    const tableOf = (seed) => JSON.stringify(rules.modes.break.snapshot(new Run(rules, seed, BREAK).state));
    assert.ok(new Set([...'abcdefghijklmnopqrstuvwxyz'].map(tableOf)).size >= 6);
  });

  it('says that a prize multiplies the points', () => {
    const { state } = emptyRun();
    Object.assign(state, { streak: 2, waveBeganAt: -Infinity, prize: { change: 'won', at: state.tick } });
    assert.equal(banner(state, { say }), 'Shield + points ×2');
  });

  it('names the cause of a lost prize', () => {
    const bannerAfter = (mishap) => {
      const run = emptyRun();
      Object.assign(run.state, { streak: 4, waveBeganAt: -Infinity, ticksToRack: Infinity });
      mishap(run);
      return banner(run.state, { say });
    };
    const miss = (run) => run.step(FIRE);
    const crash = (run) => {
      addBall(run.state, 'rock', run.state.ship.x, 0);
      run.step(0);
    };
    assert.deepEqual([miss, crash].map(bannerAfter), ['Poor shot: Triple shot lost', 'Hit: streak lost']);
  });

  it('can’t lose a ship in its first 10 s', () => {
    holds(
      anyPlay(100),
      (seed, inputs) => {
        play(rules, seed, BREAK, inputs, ({ tick, lives }) => assert.ok(tick >= 600 || lives === 3));
      },
      30,
    );
  });

  it('keeps everything on the table, and few enough, to its end within 5 minutes', () => {
    for (const player of [PLAYERS.idle, PLAYERS.random]) {
      const run = new Run(rules, 'crowd', BREAK);
      const { state } = run;
      const decide = player(run, new Random('crowd', 'bot'));
      while (!run.ended) {
        state.lives = 3;
        run.step(decide());
        assert.ok(state.balls.length < 300 && state.chains.length < 20);
        for (const { x, y } of [state.ship, ...state.balls])
          assert.ok(Math.abs(x) < HALF_WIDTH + 20 && Math.abs(y) < HALF_HEIGHT + 20);
      }
      assert.ok(state.tick <= 18_000);
    }
  });

  it('brings something new at least every 40 s', () => {
    WAVES.slice(1).forEach(({ at }, before) => assert.ok(at - WAVES[before].at <= 40));
  });
});

describe('the players', () => {
  const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];
  function medians(player) {
    const states = SEEDS.map((seed) => {
      const run = new Run(rules, seed, BREAK);
      for (const decide = player(run, new Random(seed, 'bot')); !run.ended;) run.step(decide());
      return run.state;
    });
    const median = (name) => states.map((state) => state[name]).sort((a, b) => a - b)[SEEDS.length >> 1];
    return {
      score: median('score'),
      seconds: median('tick') / 60,
      wins: states.filter(({ outcome }) => outcome === 'won').length,
    };
  }
  const [novice, bot] = [medians(PLAYERS.novice), medians(PLAYERS.bot)];
  const shootingAt =
    (targetOf) =>
    ({ state }) =>
    () => {
      const { x, y } = targetOf(state) ?? state.ship;
      return state.tick % 37 ? 0 : aimAt(Math.atan2(y - state.ship.y, x - state.ship.x)) | FIRE;
    };

  it('score by their skill, and nothing for waiting', () => {
    assert.equal(medians(PLAYERS.idle).score, 0);
    assert.ok(medians(PLAYERS.random).score < novice.score / 4);
    assert.ok(novice.seconds >= 45 && bot.score >= 3 * novice.score && bot.wins > 0);
  });

  it('earn no medal by holding fire, spinning, or shooting at the middle from a corner', () => {
    for (const player of [() => () => FIRE, () => () => FIRE | LEFT, shootingAt(() => ({ x: 0, y: 0 }))])
      assert.ok(medians(player).score < rules.modes.break.medals[0]);
  });

  it('score well under the bot by always shooting the nearest rock', () => {
    const nearest = ({ balls, ship }) =>
      balls.filter(isLoose).sort((a, b) => distance(a, ship) - distance(b, ship))[0];
    assert.ok(medians(shootingAt(nearest)).score < 0.7 * bot.score);
  });
});

describe('the picture', () => {
  it('shows only the later of two figures that the banner pushes to one place', () => {
    for (const [angle, first, second] of [
      [0, { x: 0, y: -HALF_HEIGHT }, { x: 0, y: 100 - HALF_HEIGHT }],
      [Math.PI / 2, { x: HALF_WIDTH, y: 0 }, { x: HALF_WIDTH - 100, y: 0 }],
    ]) {
      const labels = new Labels(angle);
      labels.add({ ...first, text: '2', tint: 1, scale: 1, since: 0, owner: first });
      labels.add({ ...second, text: '4', tint: 2, scale: 1, since: 0, owner: second });
      const drawn = [];
      labels.draw({ sprite: (glyph, x, y, { tint }) => drawn.push(tint) }, 0.5);
      assert.deepEqual(drawn, [2]);
    }
  });

  it('fills a phone and a desktop with one table, by turning it', () => {
    for (const [width, height] of [
      [360, 430],
      [900, 622],
    ]) {
      const { zoom } = framing(width, height);
      assert.ok((4 * HALF_WIDTH * HALF_HEIGHT * zoom ** 2) / (width * height) > 0.8);
    }
    assert.ok(onTable({ x: 180, y: 0 }, 360, 430).x > HALF_WIDTH);
    assert.ok(onTable({ x: 900, y: 311 }, 900, 622).x > HALF_WIDTH);
  });
});
