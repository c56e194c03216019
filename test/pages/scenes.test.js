import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { botRun } from 'arcade-elements/rules';
import { leftOutNames } from '../../build/kaboom/plugin.js';
import { playTicks, pressPlay, startSites } from '../support/host-page.js';
import { seekTo } from '../support/long-replays.js';
import { replaceCartridge } from '../support/replace-cartridge.js';

const sites = await startSites();
after(sites.close);

const [BLACK, RED, GREEN, BLUE] = ['0,0,0', '255,0,0', '0,255,0', '0,0,255'];

/** Runs in the page: draws one more frame, and gives the colours at some points. */
function coloursAt([tag, points]) {
  window.manualFrames.next(0);
  const canvas = document.querySelector(tag).shadowRoot.querySelector('.picture canvas');
  const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {
    willReadFrequently: true,
  });
  context.drawImage(canvas, 0, 0);
  return points.map(([x, y]) => context.getImageData(x, y, 1, 1).data.slice(0, 3).join());
}

describe('what remains of Kaboom', () => {
  const TAG = 'serpent-game';

  /** Plays the serpent's rules with `setUp(k)` as its only scene. */
  async function inScene(test, setUp, options) {
    const visit = await sites.open(`${sites.scriptTag}<${TAG} style="width: 300px"></${TAG}>`, options);
    const { page } = visit;
    test.after(visit.close);
    await replaceCartridge(
      page,
      `({ background: 0, sceneFor: () => 'test', scenes: (k) => k.scene('test', () => (${setUp})((window.k = k))) })`,
    );
    await page.locator('[part=play]').click();
    await page.waitForFunction(() => window.k, null, { polling: 20 });
    return { ...visit, colours: (...points) => page.evaluate(coloursAt, [TAG, points]) };
  }

  it('has none of the parts that are left out', async (test) => {
    const { page } = await inScene(test, () => {});
    const names = await page.evaluate(() => Object.keys(window.k));
    assert.deepEqual(
      [names.includes('drawText'), leftOutNames().filter((name) => names.includes(name))],
      [true, []],
    );
  });

  it('draws shapes, sprites, text and masks, in the order of their z, through the camera', async (test) => {
    const { colours, logged } = await inScene(test, (k) => {
      k.loadSprite(
        'dot',
        new ImageData(
          Uint8ClampedArray.from({ length: 256 }, (_, at) => (at % 4 > 1 ? 255 : 0)),
          8,
        ),
      );
      k.camPos(k.center().sub(10, 0));
      k.add([k.rect(20, 20), k.pos(0, 0), k.color(0, 255, 0), k.z(2)]);
      k.add([k.rect(40, 20), k.pos(0, 0), k.color(255, 0, 0), k.z(1)]);
      k.add([k.sprite('dot', { width: 20, height: 20 }), k.pos(0, 40)]);
      k.add([k.text('█', { size: 40 }), k.pos(0, 80), k.color(255, 0, 0)]);
      k.add([k.rect(20, 20), k.pos(0, 140), k.mask()]).add([k.rect(60, 20), k.color(0, 255, 0)]);
    });
    const seen = await colours([5, 10], [20, 10], [40, 10], [20, 50], [20, 100], [20, 150], [50, 150]);
    assert.deepEqual([seen, logged], [[BLACK, GREEN, RED, BLUE, RED, GREEN, BLACK], []]);
  });

  it('applies a post effect', async (test) => {
    const { colours } = await inScene(test, (k) => {
      k.loadShader(
        'swap',
        null,
        'vec4 frag(vec2 p, vec2 uv, vec4 c, sampler2D t) { return def_frag().bgra; }',
      );
      k.usePostEffect('swap');
      k.add([k.rect(20, 20), k.color(255, 0, 0)]);
    });
    assert.deepEqual(await colours([10, 10], [10, 30]), [BLUE, BLACK]);
  });

  it('adds a glow to what is behind it, and leaves later shapes to blend as usual', async (test) => {
    const { colours } = await inScene(test, (k) => {
      const paint = (context) => Object.assign(context, { fillStyle: '#00f' }).fillRect(-10, -10, 20, 20);
      const square = { width: 20, height: 20, paint };
      k.add([k.rect(80, 20), k.color(255, 0, 0)]);
      k.add([k.painted(square), k.pos(10, 10)]);
      k.add([k.painted(square, { glow: true }), k.pos(30, 10)]);
      k.add([k.swarm((batch) => batch.sprite(square, 0, 0, { glow: true })), k.pos(50, 10)]);
      k.add([k.rect(20, 20), k.pos(60, 0), k.color(0, 255, 0)]);
    });
    assert.deepEqual(await colours([10, 10], [30, 10], [50, 10], [70, 10]), [
      BLUE,
      '255,0,255',
      '255,0,255',
      GREEN,
    ]);
  });

  it('draws the glows and solids of a swarm in their order', async (test) => {
    const { colours } = await inScene(test, (k) => {
      const paint = (context) => ((context.fillStyle = '#fff'), context.fillRect(-20, -20, 40, 40));
      const square = { width: 40, height: 40, paint };
      const draw = (batch) => {
        batch.sprite(square, 20, 20, { tint: 0x0000ff });
        batch.sprite(square, 40, 20, { tint: 0xff0000, glow: true });
        batch.sprite(square, 70, 20, { tint: 0x00ff00 });
        batch.sprite(square, 90, 20, { glow: true, alpha: -1 });
      };
      k.add([k.swarm(draw)]);
    });
    assert.deepEqual(await colours([10, 20], [30, 20], [45, 20], [55, 20], [80, 20], [100, 20]), [
      BLUE,
      '255,0,255',
      RED,
      GREEN,
      GREEN,
      BLACK,
    ]);
  });

  it('runs tweens on the run’s own clock, and keeps world positions', async (test) => {
    const { page } = await inScene(test, (k) => {
      const parent = k.add([k.pos(0, 0), k.scale(2)]);
      window.child = parent.add([k.pos(5, 0)]);
      k.tween(0, 100, 1, (x) => (parent.pos.x = x));
    });
    await playTicks(page, TAG, 30);
    await page.$eval(TAG, (game) => game.pause());
    const x = await page.evaluate(() => (window.manualFrames.next(100), window.child.worldPos().x));
    assert.equal(Math.round(x), 60);
  });

  for (const [reducedMotion, shakes] of [
    ['no-preference', true],
    ['reduce', false],
  ]) {
    it(`${shakes ? 'shakes' : 'doesn’t shake'} under ${reducedMotion}`, async (test) => {
      const { page } = await inScene(test, (k) => k.shake(10), { reducedMotion });
      assert.equal(await page.evaluate(() => window.k.toScreen(window.k.vec2(0)).len() > 1), shakes);
    });
  }

  it('hands a scene’s error to the page as a crash and to the console, and stops', async (test) => {
    const { page, logged } = await inScene(test, (k) =>
      k.onUpdate(() => {
        if (k.time() > 0) throw new Error('a scene’s own');
      }),
    );
    const [detail, waiting] = await page.evaluate(() => {
      for (let frame = 0; frame < 3; frame++) window.manualFrames.next();
      return [window.heard.at(-1).detail, window.manualFrames.waiting];
    });
    assert.deepEqual(
      [detail.code, /a scene’s own/.test(detail.message), waiting, logged.map((line) => line.split('\n')[0])],
      ['crash', true, 0, ['Error: a scene’s own']],
    );
  });
});

/** For each game: a bot's run, the scenes that it passes through, and a tick in the middle of it. */
const RUNS = {
  // The whole court is in view, since a camera that follows trails behind in play and not after a seek.
  'serpent-game': [{ goal: 60, cols: 12, rows: 12 }, ['play', 'won'], 200],
  'sweets-match': [{ time: 10, goal: 1000 }, ['play', 'over'], 400],
  'vector-rocks': [{ lives: 1 }, ['play', 'between-waves', 'over'], 600],
  'bomb-descent': [{}, ['play', 'over'], 900],
  'space-probe': [{}, ['play', 'over'], 900],
};

describe('a game’s scenes', () => {
  for (const [tag, [chosen, scenes, middle]] of Object.entries(RUNS)) {
    const { replay, ticks } = botRun(tag, { seed: 'scenes', options: chosen });

    async function watching(test, options) {
      const visit = await sites.open(
        `${sites.scriptTag}<${tag} replay="${replay}" style="width: 280px"></${tag}>`,
        options,
      );
      test.after(visit.close);
      await replaceCartridge(
        visit.page,
        `({ scenes: (k, run) => real.scenes({ ...k, scene: (name, setUp) => k.scene(name, () => {
          (window.entered ??= new Set()).add(name);
          setUp();
        }) }, run) })`,
      );
      await pressPlay(visit.page, tag, 'watching');
      return visit;
    }

    it(`of <${tag}> are ${scenes.join(', ')}, and each can be built at any moment`, async (test) => {
      const { page, logged } = await watching(test);
      const stops = Array.from({ length: Math.floor(ticks / 100) }, (_, at) => 100 * at + 1).slice(0, 40);
      await page.evaluate(`for (const tick of ${JSON.stringify([...stops, ticks])})
        (${seekTo})(document.querySelector('${tag}'), tick)`);
      const [entered, state] = await page.$eval(tag, (game) => [[...window.entered], game.state]);
      assert.deepEqual([entered, state, logged], [scenes, 'watching', []]);
    });

    it(`of <${tag}> show after a seek, forward or back, what they show after playing there`, async (test) => {
      const points = Array.from({ length: 400 }, (_, at) => [
        7 + (at % 20) * 14,
        4 + Math.floor(at / 20) * 9,
      ]);
      const pictureAfter = async (goThere) => {
        // Its clouds drift by the scene's clock, which never goes back, unless motion is reduced.
        const { page } = await watching(test, tag === 'vector-rocks' ? { reducedMotion: 'reduce' } : {});
        const opening = await page.evaluate(coloursAt, [tag, points]);
        await goThere(page);
        return [opening, await page.evaluate(coloursAt, [tag, points])];
      };
      const [opening, played] = await pictureAfter((page) => playTicks(page, tag, middle));
      const [, sought] = await pictureAfter((page) => page.$eval(tag, seekTo, middle));
      const [, back] = await pictureAfter(async (page) => {
        await page.$eval(tag, seekTo, ticks - 1);
        await page.evaluate(() => window.manualFrames.until(() => !window.manualFrames.waiting));
        await page.$eval(tag, seekTo, middle);
        await page.$eval(tag, (game) => game.shadowRoot.querySelector('[part~=pause]').click());
      });
      const distance = (first, second) => {
        const [a, b] = [first, second].map((colours) => colours.join().split(','));
        return a.reduce((sum, channel, at) => sum + Math.abs(channel - b[at]), 0);
      };
      // Particles make a little difference.
      const [off, moved] = [distance(sought, played), distance(opening, played)];
      assert.ok(off < moved / 2, `${off} from the played picture, which is ${moved} from the opening`);
      const stale = distance(back, sought);
      assert.ok(stale < moved / 2, `${stale} after going back from the end, where the opening is ${moved}`);
    });
  }
});
