import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Random } from '../../src/core/random.js';
import { Run } from '../../src/core/run.js';
import { Camera } from '../../src/games/serpent/view/camera.js';
import { stepsToWall } from '../../src/games/serpent/view/hints.js';
import { DANGER, LOSS, PLAY, WIN } from '../../src/games/serpent/view/music.js';
import { soundtrack } from '../../src/games/serpent/view/sounds.js';
import { Spine, vertebra } from '../../src/games/serpent/view/spine.js';
import { bot } from '../../src/games/serpent/rules/bot.js';
import { STEER_HEAD, UP } from '../../src/games/serpent/rules/input.js';
import { rules } from '../../src/games/serpent/rules/rules.js';

describe('the serpent’s picture and sound', () => {
  it('shows the whole court at 12 px a cell, and below that follows the leader', () => {
    const viewAt = (width) => {
      const camera = new Camera(50, 26);
      camera.update({ width, height: 400 }, { x: 0, y: 13 }, 0);
      return camera;
    };
    assert.deepEqual([viewAt(624).cellPx, viewAt(624).x], [12, 24.5]);
    const { cellPx, x, halfWidth } = viewAt(623);
    assert.ok(cellPx >= 12);
    assert.equal(x - halfWidth, -1.5);
  });

  it('never jumps between frames, through turns, meals and changes of lead', () => {
    const run = new Run(rules, 'glide');
    const decide = bot(run.state, new Random('glide', 'bot'));
    const spine = new Spine(run.state);
    let before;
    while (!run.ended) {
      run.step(decide());
      for (const blend of [0, 0.5]) {
        const { ticks, ticksLeft } = run.state.stride;
        spine.glide(ticks && Math.max(0, ticksLeft - blend) / ticks);
        const points = [0, 1.3, spine.length].map((distance) => spine.at(distance, vertebra()));
        points.forEach(({ x, y }, at) =>
          assert.ok(!before || Math.hypot(x - before[at].x, y - before[at].y) < 0.25),
        );
        before = points;
      }
    }
  });

  it('warns of the wall from nine steps away, and sounds one alarm before it', () => {
    const run = new Run(rules, 'wall');
    const alarms = [];
    const track = soundtrack(run.state, {
      play: () => alarms.push(stepsToWall(run.state)),
      music() {},
      jingle() {},
    });
    const warnings = new Set([stepsToWall(run.state)]);
    for (run.step(STEER_HEAD + UP); !run.ended; run.step(0)) {
      warnings.add(stepsToWall(run.state));
      track.frame();
    }
    assert.deepEqual([[...warnings], alarms], [[0, 9, 8, 7, 6, 5, 4, 3, 2, 1], [5]]);
  });

  it('has music for play, danger, a win and a loss', () => {
    const tuneWith = (changes) => {
      const { state } = new Run(rules, 'music');
      const heard = [];
      const track = soundtrack(state, {
        music: (tune) => heard.push(tune),
        jingle: (tune) => heard.push(tune),
      });
      Object.assign(state, changes);
      track.frame();
      return heard[0];
    };
    const tunes = [{}, { lives: 1 }, { score: 90 }, { outcome: 'won' }, { outcome: 'over' }].map(tuneWith);
    assert.deepEqual(tunes, [PLAY, DANGER, DANGER, WIN, LOSS]);
  });
});
