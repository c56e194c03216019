import { expect } from 'chai';
import { centreOf, closePages, openPage, press, swipe, useTouchScreen } from '../support/stage-page.js';

/** The first ring has burned by then, and the moon head waits. With this seed it faces right. */
const OPENING_TICKS = 80;
const A_STEP_TICKS = 40;

/** Closes the first ring with `steer`, and checks that it scored. */
async function opened(steer) {
  const page = await openPage('serpent-game', 'mode="eclipse" seed="b" style="width:300px"');
  await page.play();
  await steer(page);
  page.ticks(OPENING_TICKS);
  expect(page.snapshot()).to.include({ leader: 'tail', lives: 3 });
  expect(page.game.score).to.be.at.least(9);
  return page;
}

function expectTurnUp(page) {
  const before = page.snapshot().body.at(-1);
  page.ticks(A_STEP_TICKS);
  const after = page.snapshot().body.at(-1);
  expect([after.x - before.x, Math.sign(after.y - before.y)]).to.eql([0, -1]);
}

function expectSunHeadToLead(page) {
  page.ticks(2);
  expect(page.snapshot().leader).to.equal('head');
}

describe('<serpent-game mode="eclipse">', () => {
  afterEach(closePages);

  it('steers by the arrows or W A S D, and changes the lead by a steer backward', async () => {
    const page = await opened(() => press('ArrowLeft'));
    await press('w');
    expectTurnUp(page);
    await press('ArrowDown');
    expectSunHeadToLead(page);
    page.expectQuiet();
  });

  it('is played by swipes alone, with no button or sentence over the court', async () => {
    await useTouchScreen();
    const swipeBy = (page, across, down) => swipe(centreOf(page.part('field')), across, down);
    const page = await opened((waiting) => {
      expect([waiting.part('touch-button'), waiting.part('hint')]).to.eql([null, null]);
      return swipeBy(waiting, -50, 0);
    });
    await swipeBy(page, 4, -50);
    expectTurnUp(page);
    await swipeBy(page, 4, 50);
    expectSunHeadToLead(page);
  });

  it('is played by the stick and the pad', async () => {
    let pad;
    const page = await opened(async (waiting) => {
      pad = await waiting.useGamepad();
      pad.push(14);
    });
    pad.axes = [0, -1, 0, 0];
    expectTurnUp(page);
    pad.push(13);
    expectSunHeadToLead(page);
  });
});
