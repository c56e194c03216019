import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { centreOf, closePages, holding, openPage, touch, useTouchScreen } from '../support/stage-page.js';

const BURN_TICKS = 10;

async function playing(style = 'width:400px;height:300px') {
  const page = await openPage('space-probe', `mode="grand-tour" seed="tour" style="${style}"`);
  await page.play();
  page.frames.next();
  return page;
}

/** The direction, in degrees clockwise from the right, in which `burn` changes what coasting would have done. */
async function pushOf(page, burn) {
  const flightAfter = async (fly) => {
    await page.game.start();
    page.frames.next();
    await fly(() => page.ticks(BURN_TICKS));
    return page.snapshot().probe;
  };
  const coasted = await flightAfter((fly) => fly());
  const { vx, vy } = await flightAfter(burn);
  expect(Math.hypot(vx - coasted.vx, vy - coasted.vy)).to.be.above(0.4);
  return (Math.atan2(vy - coasted.vy, vx - coasted.vx) * 180) / Math.PI;
}

/** The middle of the picture, where the first world is. */
const middleOf = (page) => centreOf(page.part('field')).map(Math.round);

function expectPushAtWorld(page, degrees) {
  const { x, y } = page.snapshot().probe;
  const off = ((degrees * Math.PI) / 180 - Math.atan2(-y, -x) + 3 * Math.PI) % (2 * Math.PI);
  expect(off).to.be.closeTo(Math.PI, 0.3);
}

describe('<space-probe mode="grand-tour">', () => {
  afterEach(closePages);

  it('thrusts the way of the arrows, and diagonally with two', async () => {
    const page = await playing();
    expect(await pushOf(page, (fly) => holding(['ArrowUp'], fly))).to.be.closeTo(-90, 8);
    expect(await pushOf(page, (fly) => holding(['a', 's'], fly))).to.be.closeTo(135, 8);
    page.expectQuiet();
  });

  it('thrusts the way of a stick', async () => {
    const page = await playing();
    const pad = await page.useGamepad();
    const push = await pushOf(page, (fly) => {
      pad.axes = [0.7, -0.7, 0, 0];
      fly();
    });
    expect(push).to.be.closeTo(-45, 8);
  });

  for (const style of ['width:400px;height:300px', 'width:300px;height:420px']) {
    it(`thrusts toward a thumb that is held on the world, with ${style}`, async () => {
      await useTouchScreen();
      const page = await playing(style);
      const push = await pushOf(page, async (fly) => {
        await touch('Start', middleOf(page));
        fly();
        await touch('End');
      });
      expectPushAtWorld(page, push);
    });
  }

  it('thrusts toward the mouse while its button is down', async () => {
    const page = await playing();
    const push = await pushOf(page, async (fly) => {
      await sendMouse({ type: 'move', position: middleOf(page) });
      await sendMouse({ type: 'down' });
      fly();
      await sendMouse({ type: 'up' });
    });
    expectPushAtWorld(page, push);
  });

  it('shows its gauges by name, and reports them as its status', async () => {
    const page = await playing();
    await holding(['ArrowRight'], () => page.ticks(60));
    const { fuel, battery } = page.snapshot();
    await page.game.updateComplete;
    expect(fuel).to.be.below(100);
    expect(page.heard('game-status').at(-1)).to.include({ fuel, battery, lives: 3 });
    expect(page.find(`[aria-label="Battery ${battery}%, fuel ${fuel}%"]`)).to.not.equal(null);
  });
});
