import { expect } from 'chai';
import { click, closePages, openPage, press, settle, sleep } from '../support/stage-page.js';
import { player as serpent } from './players/serpent-game.js';

const TAG = 'serpent-game';

async function crash(page) {
  await press('ArrowUp');
  page.ticks(200);
}

describe('methods and events', () => {
  afterEach(closePages);

  it('tells the story of a run in order, with attributes up to date and details that survive JSON', async () => {
    const page = await openPage(TAG, 'seed="story" goal="5"');
    const attributes = [];
    for (const type of ['game-start', 'game-score', 'game-over']) {
      page.win.addEventListener(type, () =>
        attributes.push(`${page.game.getAttribute('state')} ${page.game.getAttribute('score')}`),
      );
    }
    await page.play();
    await serpent.score(page);
    page.frames.until(() => page.game.state === 'won');
    const { score, tick } = page.snapshot();
    const options = { goal: 5, lives: 3, cols: 50, rows: 26, pace: 'normal' };
    expect(page.story()).to.eql([
      'game-request',
      'loading',
      'playing',
      'game-start',
      'game-score',
      'won',
      'game-over',
    ]);
    expect(attributes).to.eql(['playing 0', `playing ${score}`, `won ${score}`]);
    expect(page.heard('game-score')).to.eql([{ game: TAG, score, delta: score }]);
    const [{ replay, ...over }] = page.heard('game-over');
    expect(over).to.eql({
      game: TAG,
      score,
      won: true,
      ticks: tick,
      seed: 'story',
      options,
      best: score,
      ranked: false,
      assisted: false,
      medal: null,
      challenged: false,
    });
    expect(replay).to.match(/^serpent-game\.1\.1\.[\w.-]+$/);
    const details = Array.from(page.probe.events, ({ detail }) => structuredClone(detail));
    expect(JSON.parse(JSON.stringify(details))).to.eql(details);
  });

  it('fires game-status for a lost life', async () => {
    const page = await openPage(TAG, 'seed="story"');
    await page.play();
    for (const key of ['ArrowUp', 'ArrowLeft', 'ArrowDown']) {
      await press(key);
      page.ticks(7);
    }
    expect(page.heard('game-status')).to.eql([{ game: TAG, lives: 2 }]);
    expect(page.part('status').querySelector('[aria-label="Lives: 2"]')).to.not.equal(null);
  });

  it('lets the host cancel a request and start with its own seed', async () => {
    const page = await openPage(TAG);
    page.game.addEventListener('game-request', (event) => event.preventDefault());
    await click(page.part('play'));
    expect(page.game.state).to.equal('idle');
    page.game.addEventListener('game-request', () => page.game.start({ seed: 'ours' }));
    await page.play();
    await press('p');
    await click(page.part('restart'));
    expect(page.heard('game-start').map(({ seed }) => seed)).to.eql(['ours', 'ours']);
  });

  it('does nothing where a method makes no sense', async () => {
    const page = await openPage(TAG);
    for (const method of ['pause', 'resume', 'end', 'reset']) page.game[method]();
    expect(page.story()).to.eql([]);
    await page.game.start();
    for (const method of [
      'resume',
      'pause',
      'pause',
      'end',
      'end',
      'pause',
      'resume',
      'reset',
      'reset',
      'end',
    ])
      page.game[method]();
    expect(page.story().slice(3)).to.eql(['paused', 'over', 'game-over', 'idle']);
  });

  it('fires no game-over for a run abandoned by start() or reset()', async () => {
    const page = await openPage(TAG, 'seed="story"');
    await page.play();
    await serpent.score(page);
    await page.game.start();
    expect(page.game.score).to.equal(0);
    page.game.reset();
    expect(page.heard('game-over')).to.eql([]);
    expect(page.game.shadowRoot.activeElement).to.equal(page.part('play'));
  });

  for (const method of ['pause', 'end', 'reset', 'start', 'remove']) {
    it(`fires one game-over when ${method}() cuts the finale short`, async () => {
      const page = await openPage(TAG);
      let overs = 0;
      page.game.addEventListener('game-over', () => overs++);
      await page.play();
      await crash(page);
      expect([page.game.state, overs]).to.eql(['playing', 0]);
      await page.game[method]();
      for (let frame = 0; frame < 30; frame++) page.frames.next(100);
      expect(overs).to.equal(1);
    });
  }

  it('settles on the last call when start() and reset() race the download', async () => {
    const page = await openPage(TAG);
    const first = page.game.start({ seed: 'first' });
    page.game.reset();
    await first;
    expect(page.game.state).to.equal('idle');
    await Promise.all([page.game.start({ seed: 'second' }), page.game.start({ seed: 'third' })]);
    expect(page.heard('game-start').map(({ seed }) => seed)).to.eql(['third']);
  });

  it('leaves the focus with a reader who moved on during the download', async () => {
    const page = await openPage(TAG);
    const started = page.game.start();
    page.doc.querySelector('#after').focus();
    await started;
    expect([page.game.state, page.doc.activeElement.id]).to.eql(['paused', 'after']);
  });

  it('starts paused when pause() is called during the download', async () => {
    const { game } = await openPage(TAG);
    const started = game.start();
    game.pause();
    await started;
    expect(game.state).to.equal('paused');
  });

  it('scrolls to a game that is started half out of view', async () => {
    const page = await openPage(TAG);
    page.win.scrollTo(0, 180);
    await settle();
    await page.game.start();
    await settle();
    expect([page.game.state, page.win.scrollY < 100]).to.eql(['playing', true]);
  });

  for (const type of ['game-state', 'game-start', 'game-score', 'game-over']) {
    it(`lets a ${type} listener call any method`, async () => {
      const page = await openPage(TAG, 'seed="story" cols="12" rows="12"');
      for (const method of ['start', 'pause', 'resume', 'end', 'reset', 'remove']) {
        const { game } = page;
        game.reset();
        page.doc.body.prepend(game);
        const states = [game.state];
        const listening = new page.win.AbortController();
        game.addEventListener(
          'game-state',
          ({ detail }) => states.push(detail.previous === states.at(-1) ? detail.state : 'gap'),
          listening,
        );
        let called = false;
        game.addEventListener(type, () => (called = !!(game[method]() ?? true)), { once: true });
        await game.start();
        if (!called)
          await serpent.score({
            ...page,
            game: {
              get score() {
                return called || game.score;
              },
            },
          });
        game.end();
        await sleep(0);
        listening.abort();
        expect(called).to.equal(true);
        expect(states, method).to.not.include('gap');
        expect(states.at(-1), method).to.equal(game.state);
      }
      page.expectQuiet();
    });
  }

  it('hands out a snapshot that can’t change the run', async () => {
    const page = await openPage(TAG);
    await page.play();
    page.game.snapshot().body[0].x = -5;
    expect(page.snapshot().body[0]).to.eql({ x: 27, y: 13 });
  });
});
