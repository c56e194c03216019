import { expect } from 'chai';
import { closePages, eventually, openPage, settle, sleep } from '../support/stage-page.js';

const TAG = 'serpent-game';

describe('attributes and properties', () => {
  afterEach(closePages);

  it('has every default, and writes no attribute before the first change', async () => {
    const { game } = await openPage(TAG);
    const defaults = {
      state: 'idle',
      score: 0,
      seed: null,
      replay: null,
      demo: false,
      muted: false,
      hud: 'on',
      storage: 'on',
    };
    expect(game).to.include({ ...defaults, goal: 100, lives: 3, cols: 50, rows: 26, pace: 'normal' });
    expect([game.attributes.length, game.snapshot()]).to.eql([0, null]);
  });

  it('reads markup as editors write it', async () => {
    const page = await openPage(
      TAG,
      'GOAL=“50.0” data-lives=" 5 " pace="Relaxed" muted="false" hud="false" seed=‘MiXed’ data-cols="20" cols="30"',
    );
    expect(page.game).to.include({
      goal: 50,
      lives: 5,
      pace: 'relaxed',
      muted: false,
      hud: 'off',
      seed: 'MiXed',
      cols: 30,
    });
    page.game.removeAttribute('cols');
    expect(page.game.cols).to.equal(20);
    page.expectQuiet();
  });

  it('falls back from a bad value with one warning that says what is allowed', async () => {
    const page = await openPage(TAG, 'lives="12"');
    await page.play();
    page.game.lives = '12';
    await eventually(() => page.probe.logged.length);
    await settle();
    expect(page.game.lives).to.equal(3);
    expect([...page.probe.logged]).to.eql([
      '<serpent-game> ignores lives="12": it must be a whole number from 1 to 9.',
    ]);
  });

  it('takes null and undefined as the default, also as Vue writes them', async () => {
    const page = await openPage(TAG);
    const { game } = page;
    for (const nothing of [null, undefined]) {
      game.goal = 20;
      game.goal = nothing;
      expect(game.goal).to.equal(100);
    }
    for (const name of ['goal', 'lives']) {
      game[name] = 0;
      game.removeAttribute(name);
    }
    await sleep(0);
    expect(game).to.include({ goal: 100, lives: 3 });
    page.expectQuiet();
  });

  it('takes up properties that were set before it was defined', async () => {
    const page = await openPage(TAG);
    const template = Object.assign(page.doc.createElement('template'), {
      innerHTML: `<${TAG} goal="10"></${TAG}>`,
    });
    const early = Object.assign(template.content.firstChild, { goal: 35, seed: 'early', state: 'won' });
    page.doc.body.append(early);
    await early.start();
    expect(page.heard('game-start')[0])
      .to.include({ seed: 'early' })
      .and.have.nested.property('options.goal', 35);
    expect(early.state).to.equal('playing');
  });

  it('ignores writes to state and score', async () => {
    const page = await openPage(TAG);
    await page.play();
    Object.assign(page.game, { state: 'won', score: 999 });
    page.game.setAttribute('state', 'won');
    page.game.removeAttribute('score');
    expect(page.game).to.include({ state: 'playing', score: 0 });
    expect(['state', 'score'].map((name) => page.game.getAttribute(name))).to.eql(['playing', '0']);
  });

  it('applies a change of seed or option to the next run', async () => {
    const page = await openPage(TAG, 'seed="one"');
    await page.play();
    Object.assign(page.game, { seed: 'two', cols: 20 });
    expect(page.snapshot().cols).to.equal(50);
    await page.game.start();
    expect([page.snapshot().cols, page.heard('game-start')[1].seed]).to.eql([20, 'two']);
  });

  it('gives the same game for a seed, today’s for daily, and a fresh one for none', async () => {
    const page = await openPage(TAG);
    page.win.Date.prototype.toISOString = () => '2027-03-04T23:59:59.000Z';
    const items = [];
    for (const seed of ['same', 'same', 'daily', undefined, undefined]) {
      await page.game.start({ seed });
      items.push(JSON.stringify(page.snapshot().items));
    }
    expect(items[1]).to.equal(items[0]);
    const seeds = page.heard('game-start').map(({ seed }) => seed);
    expect([seeds[2], new Set(seeds).size]).to.eql(['daily-2027-03-04', 4]);
  });

  it('hides the score and status with hud="off", and keeps the buttons', async () => {
    const page = await openPage(TAG, 'hud="off"');
    await page.play();
    expect(['score', 'status', 'mute', 'pause'].map((name) => !!page.part(name))).to.eql([
      false,
      false,
      true,
      true,
    ]);
    page.game.hud = 'on';
    expect(page.part('score').textContent).to.equal('Score0');
  });

  it('shows the host’s own words, as text', async () => {
    const page = await openPage(TAG);
    page.game.strings = { play: '<b>Los</b>', paused: 'Pause!' };
    await sleep(0);
    expect(page.part('play').textContent.trim()).to.equal('<b>Los</b>');
    await page.play();
    page.game.pause();
    expect(page.part('heading').textContent).to.equal('Pause!');
  });
});
