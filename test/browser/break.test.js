import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  centreOf,
  closePages,
  holding,
  openPage,
  press,
  swipe,
  touch,
  useTouchScreen,
} from '../support/stage-page.js';

const TURN = 2 * Math.PI;
const AIM_STEP = TURN / 512;
/** The table, with its margin. */
const FRAMED = { long: 638, short: 518 };

async function playing(style = 'width:400px;height:300px') {
  const page = await openPage('vector-rocks', `mode="break" seed="cue" style="${style}"`);
  await page.play();
  return page;
}

/** Where on the screen a place is, so far across and down from the ship as a reader sees it. */
function besideShip(page, across, down) {
  const field = page.part('field');
  const sides = [field.clientWidth, field.clientHeight];
  const isTurned = sides[1] > sides[0];
  const zoom = Math.min(Math.max(...sides) / FRAMED.long, Math.min(...sides) / FRAMED.short);
  const { x, y } = page.snapshot().ship;
  const [middleX, middleY] = centreOf(field);
  const [shipX, shipY] = isTurned ? [y, -x] : [x, y];
  return [middleX + shipX * zoom + across, middleY + shipY * zoom + down].map(Math.round);
}

function expectBreak(page) {
  page.ticks(70);
  expect(page.game.score).to.be.above(100);
}

describe('<vector-rocks mode="break">', () => {
  afterEach(closePages);

  it('breaks the rack with Space, and turns with the arrows', async () => {
    const page = await playing();
    await press('Space');
    expectBreak(page);
    await holding(['ArrowRight'], () => page.ticks(10));
    expect(page.snapshot().ship.angle).to.be.closeTo(0.22, 1e-6);
    page.expectQuiet();
  });

  it('turns and fires by gamepad', async () => {
    const page = await playing();
    const pad = await page.useGamepad();
    pad.push(0);
    expectBreak(page);
    pad.axes = [-1, 0, 0, 0];
    page.ticks(10);
    expect(page.snapshot().ship.angle).to.be.closeTo(TURN - 0.22, 1e-6);
  });

  it('breaks the rack with a first tap anywhere', async () => {
    await useTouchScreen();
    const page = await playing('width:300px;height:400px');
    await touch('Start', besideShip(page, -80, 30));
    await touch('End');
    expectBreak(page);
  });

  for (const [shape, style, angle] of [
    ['wide', 'width:400px;height:300px', TURN / 8],
    ['tall', 'width:300px;height:400px', (3 * TURN) / 8],
  ]) {
    it(`fires at where a thumb lets go, in a ${shape} frame`, async () => {
      await useTouchScreen();
      const page = await playing(style);
      await swipe(besideShip(page, 60, -20), 0, 80);
      page.ticks(1);
      expect(page.snapshot().ship.angle).to.be.closeTo(angle, 2 * AIM_STEP);
    });
  }

  it('fires away from a thumb that pulls back from the ship', async () => {
    await useTouchScreen();
    const page = await playing();
    await swipe(besideShip(page, 0, 0), -50, 50);
    page.ticks(1);
    expect(page.snapshot().ship.angle).to.be.closeTo((7 * TURN) / 8, 2 * AIM_STEP);
  });

  it('holds its fire under a thumb, and records none of its trembling', async () => {
    await useTouchScreen();
    const lengths = [];
    for (const tremble of [0, 9]) {
      const page = await playing();
      const before = page.snapshot().ship;
      const [x, y] = besideShip(page, 60, 40);
      await touch('Start', [x, y - 40]);
      for (const side of [1, -1, 1, 0]) {
        await touch('Move', [x, y + side * tremble]);
        page.ticks(2);
      }
      expect(page.snapshot().ship).to.eql(before);
      await touch('End');
      page.ticks(5);
      await page.end();
      lengths.push(page.heard('game-over')[0].replay.length);
      await closePages();
      await useTouchScreen();
    }
    expect(lengths[1]).to.equal(lengths[0]);
  });

  it('fires at a click of the mouse', async () => {
    const page = await playing();
    await press('Space');
    page.ticks(120);
    await sendMouse({ type: 'click', position: besideShip(page, 70, -70) });
    page.ticks(1);
    expect(page.snapshot().ship.angle).to.be.closeTo((7 * TURN) / 8, 3 * AIM_STEP);
  });
});
