import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  centreOf,
  click,
  closePages,
  eventually,
  goldenRuns,
  openPage,
  press,
  settle,
} from '../support/stage-page.js';
import { player as serpent } from './players/serpent-game.js';

const TAG = 'serpent-game';
const TAGS = [TAG, 'sweets-match', 'vector-rocks', 'bomb-descent', 'space-probe'];
const [golden] = await goldenRuns(TAG);
const { replay, seed } = golden.result;
const label = (game) => game.shadowRoot.querySelector('[part=play]').textContent.trim();

async function follow(page, link) {
  page.win.location.hash = `challenge=${link}`;
  await settle();
}

function seek(page, tick) {
  const slider = page.part('seek');
  slider.value = tick;
  slider.dispatchEvent(new page.win.Event('input'));
  page.frames.until(() => page.snapshot().tick === tick);
}

describe('seeking in a replay', () => {
  afterEach(closePages);

  for (const tag of TAGS) {
    it(`reaches the same state of <${tag}> forward, backward and by playing`, async () => {
      const [{ result, snapshot }] = await goldenRuns(tag);
      const page = await openPage(tag, `replay="${result.replay}"`);
      await page.play('watching');
      page.ticks(90);
      const played = page.snapshot();
      await press('p');
      seek(page, result.ticks);
      expect(page.snapshot()).to.eql(snapshot);
      seek(page, 90);
      page.frames.next();
      expect([page.snapshot(), page.frames.waiting, page.story()]).to.eql([
        played,
        0,
        ['loading', 'watching'],
      ]);
      page.expectQuiet();
    });
  }

  it('goes by mouse, keys and gamepad, keeps its speed, and comes back from the end', async () => {
    const page = await openPage(TAG, `replay="${replay}"`);
    const tick = () => page.snapshot().tick;
    await page.play('watching');
    await click(page.part('speed'));
    await press('Space');
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft']) await press(key);
    expect([tick(), page.part('speed').textContent.trim(), page.frames.waiting]).to.eql([300, '2×', 0]);
    (await page.useGamepad()).push(5);
    expect(tick()).to.equal(600);
    await press('p');
    page.frames.until(() => page.part('watch-again'));
    await sendMouse({ type: 'click', position: centreOf(page.part('seek')) });
    expect(tick() / golden.result.ticks).to.be.closeTo(0.5, 0.03);
    expect(page.part('screen')).to.equal(null);
  });
});

describe('a challenge', () => {
  afterEach(closePages);

  it('takes the rival’s seed and options, and shows their score at the same tick', async () => {
    const page = await openPage(TAG, `replay="${replay}"`);
    await page.play('watching');
    page.frames.until(() => page.snapshot().score > 0);
    const { tick, score } = page.snapshot();
    Object.assign(page.game, { replay: null, challenge: replay, seed: 'other', cols: 12 });
    await page.game.start();
    const rival = () => page.part('rival').textContent;
    expect(rival()).to.equal('Rival 0');
    page.ticks(tick);
    expect(rival()).to.equal(`Rival ${score}`);
    await page.end();
    expect(page.heard('game-over')[0]).to.deep.include({
      seed,
      options: golden.result.options,
      challenged: true,
      ranked: false,
    });
    expect(page.part('screen').textContent).to.contain(`Your rival’s ${golden.result.score} in`);
  });

  it('goes from an ending, by its link, to a friend who beats it', async () => {
    let page = await openPage(TAG, 'seed="friend"');
    await page.play();
    page.ticks(5);
    await page.end();
    await click(page.part('share'));
    await eventually(() => page.part('link'));
    const link = page.part('link').value;
    expect(link).to.equal(`${page.win.location.href}#challenge=${page.heard('game-over')[0].replay}`);
    let copied;
    page.win.navigator.clipboard.writeText = async (text) => (copied = text);
    await click(page.part('copy-link'));
    await eventually(() => page.part('screen').textContent.includes('Copied.'));
    expect(copied).to.equal(link);

    page = await openPage(TAG, '', {
      body: `<vector-rocks></vector-rocks><${TAG}></${TAG}><${TAG}></${TAG}>`,
    });
    await follow(page, `${link.split('#challenge=')[1]}.`);
    await eventually(() => page.part('note').textContent === 'Score to beat: 0');
    expect([...page.doc.querySelectorAll('h1 ~ *')].map(label)).to.eql([
      'Play',
      'Take the challenge',
      'Play',
    ]);
    await page.play();
    await serpent.score(page);
    await page.end();
    expect(page.part('screen').textContent).to.contain('You beat your rival’s 0');
    await click(page.part('to-poster'));
    await page.play();
    expect(page.heard('game-start').map((detail) => detail.seed === 'friend')).to.eql([true, false]);
  });

  for (const rules of ['goal="5"', 'seed="the host’s"']) {
    it(`is only watched from a link where the host set ${rules}`, async () => {
      const page = await openPage(TAG, rules);
      await follow(page, replay);
      await page.play('watching');
      expect(page.part('hint').textContent).to.contain('replay only');
      page.frames.until(() => page.part('watch-again'));
      expect(page.heard('game-over')).to.eql([]);
      await click(page.part('back'));
      await page.play();
    });
  }

  it('gives way to a seed that the host passes to start()', async () => {
    const page = await openPage(TAG);
    await follow(page, replay);
    await page.game.start({ seed: 'issued' });
    expect([page.heard('game-start')[0].seed, page.part('rival')]).to.eql(['issued', null]);
  });

  it('names a damaged link, and then plays as usual', async () => {
    const page = await openPage(TAG);
    await follow(page, replay.slice(0, -20));
    await page.play('error');
    expect(page.part('error').textContent).to.contain('cut short');
    await page.play();
  });
});
