import { expect } from 'chai';
import {
  click,
  closePages,
  reduceMotion,
  eventually,
  goldenRuns,
  openPage,
  press,
  settle,
} from '../support/stage-page.js';
import { player as serpent } from './players/serpent-game.js';

const TAG = 'serpent-game';
const [golden] = await goldenRuns(TAG);

describe('demos and replays', () => {
  afterEach(closePages);

  it('runs a demo to a win and round again with no event but game-state, until Play', async () => {
    const page = await openPage(TAG, 'demo goal="5"');
    await page.until('watching');
    page.frames.until(() => page.snapshot().score > 0);
    page.frames.until(() => page.snapshot().score === 0);
    expect([page.story(), page.game.score]).to.eql([['watching'], 0]);
    await page.play();
    expect(page.snapshot().tick).to.equal(0);
    page.game.reset();
    await settle();
    expect(page.game.state).to.equal('idle');
  });

  it('pauses a demo by its button, and stops it when the attribute goes', async () => {
    const page = await openPage(TAG, 'demo');
    await page.until('watching');
    await click(page.part('pause'));
    expect([page.game.state, page.frames.waiting]).to.eql(['watching', 0]);
    await click(page.part('pause'));
    page.ticks(5);
    expect(page.snapshot().tick).to.equal(5);
    page.game.removeAttribute('demo');
    expect(page.game.state).to.equal('idle');
  });

  it('keeps a demo off under reduced motion', async () => {
    await reduceMotion();
    const page = await openPage(TAG, 'demo');
    await eventually(() => page.find('slot > svg path'));
    await settle();
    expect(
      page.win.performance.getEntriesByType('resource').some(({ name }) => name.includes('cabinet')),
    ).to.equal(false);
  });

  it('runs six of twenty demos in view, and passes a freed turn on', async () => {
    const page = await openPage(TAG, '', {
      body: `<style>${TAG}{height:25px}</style>${`<${TAG} demo></${TAG}>`.repeat(20)}`,
    });
    const watching = () => page.doc.querySelectorAll('[state=watching]');
    await eventually(() => watching().length === 6);
    await settle();
    expect(page.frames.waiting).to.equal(6);
    watching()[0].remove();
    await settle();
    expect([watching().length, page.frames.waiting]).to.eql([6, 6]);
  });

  it('shows a replay with its own options, at a chosen speed, and fires only game-state', async () => {
    const page = await openPage(TAG, `cols="12" replay="${golden.result.replay}"`);
    expect(page.part('play').textContent.trim()).to.equal('Watch replay');
    await page.play('watching');
    await click(page.part('speed'));
    page.frames.next(100);
    expect(page.snapshot()).to.include({ tick: 12, cols: 50 });
    await press('p');
    expect([page.game.state, page.frames.waiting]).to.eql(['watching', 0]);
    await press('p');
    await press('ArrowUp');
    page.frames.until(() => page.part('watch-again'));
    expect(page.snapshot()).to.eql(golden.snapshot);
    expect([page.story(), page.game.score, localStorage.length]).to.eql([['loading', 'watching'], 0, 0]);
    await click(page.part('back'));
    expect(page.game.state).to.equal('idle');
  });

  it('names what is wrong with a replay', async () => {
    const page = await openPage(TAG, `replay="${golden.result.replay.slice(0, -12)}"`);
    await page.play('error');
    expect(page.heard('game-error')[0].code).to.equal('replay');
    expect(page.part('error').textContent).to.contain('cut short');
  });

  it('shows a person their own run, and brings them back to its ending', async () => {
    const page = await openPage(TAG, 'seed="mine"');
    await page.play();
    await serpent.score(page);
    await page.end();
    const ended = page.snapshot();
    await click(page.part('watch-replay'));
    await page.until('watching');
    expect(page.snapshot().tick).to.equal(0);
    page.frames.until(() => page.part('watch-again'));
    expect(page.snapshot()).to.eql(ended);
    await click(page.part('back'));
    expect([page.game.state, page.game.score, page.heard('game-over').length]).to.eql([
      'over',
      ended.score,
      1,
    ]);
    expect(page.part('name')).to.not.equal(null);
  });
});
