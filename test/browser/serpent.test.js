import { expect } from 'chai';
import {
  centreOf,
  closePages,
  expectRoomForThumbs,
  openPage,
  press,
  swipe,
  tap,
  touch,
  useTouchScreen,
} from '../support/stage-page.js';

const TAG = 'serpent-game';
const ends = (page) => {
  const { leader, body } = page.snapshot();
  return { leader, head: body[0], tail: body.at(-1) };
};

describe('<serpent-game>', () => {
  afterEach(closePages);

  it('steers the head by arrows and the tail by W A S D, and hints until the first steer', async () => {
    const page = await openPage(TAG, 'seed="keys"');
    await page.play();
    page.ticks(60);
    expect(page.part('hint').textContent).to.contain('Arrow keys');
    await press('ArrowUp');
    page.ticks(7);
    expect([ends(page), page.part('hint')]).to.eql([
      { leader: 'head', head: { x: 27, y: 12 }, tail: { x: 24, y: 13 } },
      null,
    ]);
    await press('s');
    page.ticks(7);
    expect(ends(page)).to.eql({ leader: 'tail', head: { x: 27, y: 13 }, tail: { x: 24, y: 14 } });
  });

  it('says why a first steer backward does nothing, until the serpent moves', async () => {
    const page = await openPage(TAG, 'seed="keys"');
    const banner = () => page.game.shadowRoot.querySelector('.banner')?.textContent;
    await page.play();
    await press('ArrowLeft');
    page.ticks(7);
    expect([ends(page).head, banner()]).to.eql([{ x: 27, y: 13 }, 'To go back, lead with the tail']);
    await press('a');
    page.ticks(7);
    expect(banner()).to.equal(undefined);
  });

  it('makes a U of two keys pressed within one frame', async () => {
    const page = await openPage(TAG, 'seed="keys"');
    await page.play();
    await press('ArrowUp');
    await press('ArrowLeft');
    page.ticks(14);
    expect([ends(page).head, page.snapshot().lives]).to.eql([{ x: 26, y: 12 }, 3]);
  });

  it('steers by swipes, and swaps ends by a button that is clear of the field', async () => {
    await useTouchScreen();
    const page = await openPage(TAG, 'seed="keys"');
    await page.play();
    const button = page.part('touch-button');
    expectRoomForThumbs(page);
    await swipe(centreOf(page.part('field')), 5, -50);
    page.ticks(7);
    expect(ends(page).head).to.eql({ x: 27, y: 12 });
    await tap(button);
    page.ticks(7);
    expect(ends(page)).to.deep.include({ leader: 'tail', tail: { x: 23, y: 13 } });
  });

  it('hears a swipe while another finger is on the button', async () => {
    await useTouchScreen();
    const page = await openPage(TAG, 'seed="keys"');
    await page.play();
    const thumb = centreOf(page.part('touch-button'));
    await touch('Start', thumb);
    await touch('Start', thumb, [100, 150]);
    await touch('Move', thumb, [100, 210]);
    await touch('End');
    page.ticks(14);
    expect(ends(page)).to.deep.include({ leader: 'tail', tail: { x: 22, y: 14 } });
  });

  it('has a stick for each end, and the pad with a swap button', async () => {
    const page = await openPage(TAG, 'seed="keys"');
    await page.play();
    const pad = await page.useGamepad();
    pad.axes = [0.2, -0.9, 0, 0];
    page.ticks(7);
    expect(ends(page)).to.deep.include({ leader: 'head', head: { x: 27, y: 12 } });
    pad.axes = [0, 0, 0, 1];
    page.ticks(7);
    expect(ends(page)).to.deep.include({ leader: 'tail', tail: { x: 24, y: 14 } });
    pad.push(14);
    page.ticks(11);
    expect(ends(page).tail).to.eql({ x: 23, y: 15 });
    pad.push(0);
    expect(ends(page).leader).to.equal('head');
  });
});
