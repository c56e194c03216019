import { expect } from 'chai';
import { centreOf, closePages, openPage, press, swipe, useTouchScreen } from '../support/stage-page.js';

/** With this seed the sun head faces left, and the moon head up. Each steer is followed by the ticks to wait. */
const OPENING = [
  ['Left', 60, { score: 9, leader: 'tail' }],
  ['Up', 50, { score: 10, leader: 'tail' }],
  ['Down', 2, { leader: 'head' }],
];

const VECTORS = { Up: [0, -1], Right: [1, 0], Down: [0, 1], Left: [-1, 0] };

async function playing() {
  const page = await openPage('serpent-game', 'mode="eclipse" seed="b" style="width:300px"');
  await page.play();
  return page;
}

/** Closes the first ring, eats with the moon head, wakes the sun head, and turns that to the right. */
async function playOpening(page, steer) {
  for (const [side, ticks, expected] of OPENING) {
    await steer(side);
    page.ticks(ticks);
    expect(page.snapshot()).to.include(expected);
  }
  const [{ x, y }] = page.snapshot().body;
  await steer('Right');
  page.ticks(25);
  expect(page.snapshot().body[0]).to.eql({ x: x + 1, y });
  page.expectQuiet();
}

describe('<serpent-game mode="eclipse">', () => {
  afterEach(closePages);

  it('is played by the arrows or W A S D', async () => {
    await playOpening(await playing(), (side) => press(side === 'Right' ? 'd' : `Arrow${side}`));
  });

  it('is played by swipes alone, with no button or sentence over the court', async () => {
    await useTouchScreen();
    const page = await playing();
    expect([page.part('touch-button'), page.part('hint')]).to.eql([null, null]);
    await playOpening(page, (side) =>
      swipe(centreOf(page.part('field')), ...VECTORS[side].map((part) => 50 * part)),
    );
  });

  it('is played by the pad and the stick', async () => {
    const page = await playing();
    const pad = await page.useGamepad();
    await playOpening(page, (side) => {
      pad.axes = side === 'Left' ? [0, 0, 0, 0] : [...VECTORS[side], 0, 0];
      if (side === 'Left') pad.push(14);
    });
  });
});
