import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  centreOf,
  click,
  closePages,
  expectRoomForThumbs,
  holdFingers,
  holding,
  openPage,
  pixelsOf,
  press,
  settle,
  touch,
  useTouchScreen,
} from '../support/stage-page.js';
import { player as rocks } from './players/vector-rocks.js';

const TAG = 'vector-rocks';
const UP = 1.5 * Math.PI;

async function playing(attributes = '') {
  const page = await openPage(TAG, `seed="ship" ${attributes}`);
  await page.play();
  return page;
}

function expectTurnThrustAndFire(page) {
  page.ticks(15);
  const { ship, shots } = page.snapshot();
  expect(ship.angle).to.be.closeTo(UP + Math.PI / 3, 1e-6);
  expect([ship.y < 298, shots.length]).to.eql([true, 2]);
}

describe('<vector-rocks>', () => {
  afterEach(closePages);

  for (const keys of [
    ['ArrowRight', 'ArrowUp', 'Space'],
    ['d', 'w', 'Space'],
  ]) {
    it(`turns, thrusts and fires at once with ${keys.join(', ')}`, async () => {
      const page = await playing();
      await holding(keys, () => expectTurnThrustAndFire(page));
    });
  }

  it('turns, thrusts and fires at once with three fingers, or two thumbs', async () => {
    await useTouchScreen();
    const page = await playing();
    const [right, thrust, fire] = ['Turn right', 'Thrust', 'Fire'].map((name) =>
      centreOf(page.find(`[aria-label="${name}"]`)),
    );
    for (const fingers of [
      [right, thrust, fire],
      [right, [(thrust[0] + fire[0]) / 2, fire[1]]],
    ]) {
      await page.game.start();
      page.frames.next();
      await holdFingers(...fingers);
      expectTurnThrustAndFire(page);
      await touch('End');
    }
  });

  it('lets a thumb slide from one turn to the other', async () => {
    await useTouchScreen();
    const page = await playing();
    await touch('Start', centreOf(page.find('[aria-label="Turn left"]')));
    page.ticks(5);
    await touch('Move', centreOf(page.find('[aria-label="Turn right"]')));
    page.ticks(5);
    await touch('End');
    page.ticks(5);
    expect(page.snapshot().ship.angle).to.be.closeTo(UP, 1e-6);
  });

  for (const style of ['width:280px', 'width:740px;height:340px']) {
    it(`has room for thumbs at ${style}`, async () => {
      await useTouchScreen();
      expectRoomForThumbs(await playing(`style="${style}"`));
    });
  }

  it('turns, thrusts and fires at once by gamepad', async () => {
    const page = await playing();
    const pad = await page.useGamepad();
    pad.axes = [0.7, -0.7, 0, 0];
    pad.buttons[0].pressed = true;
    expectTurnThrustAndFire(page);
  });

  it('counts a tap that is shorter than a tick', async () => {
    const page = await playing();
    await press('Space');
    page.ticks(30);
    expect(page.snapshot().shots).to.have.length(1);
  });

  it('stops turning when the focus leaves with the key down', async () => {
    const page = await playing();
    await holding(['ArrowLeft'], () => {
      page.ticks(5);
      page.doc.querySelector('#after').focus();
    });
    const { angle } = page.snapshot().ship;
    page.game.resume();
    page.ticks(20);
    expect(page.snapshot().ship.angle).to.equal(angle).and.be.below(UP);
  });

  it('takes a name with a visible caret, and makes one entry however often Enter is pressed', async () => {
    const page = await playing();
    await rocks.score(page);
    await page.end();
    await click(page.part('name'));
    const { caretColor, backgroundColor } = page.win.getComputedStyle(page.part('name'));
    expect([caretColor, backgroundColor]).to.eql(['rgb(109, 255, 184)', 'rgb(3, 6, 8)']);
    await sendKeys({ type: 'wasd p' });
    for (let times = 0; times < 6; times++) await press('Enter');
    const [{ entries }] = Object.values(JSON.parse(localStorage.getItem(`arcade-elements:${TAG}`)).tables);
    expect(entries.map(({ name }) => name)).to.eql(['wasd p']);
  });

  it('glows in the host’s accent colour, even one set in mid-run', async () => {
    const page = await playing();
    // The sky keeps its own colours, so only bright pixels count.
    const redOverGreen = () =>
      pixelsOf(page).data.reduce((sum, value, at) => sum + (value > 200) * [1, -1, 0, 0][at % 4], 0);
    expect(redOverGreen()).to.be.below(0);
    page.game.style.setProperty('--arcade-accent', 'oklch(0.65 0.25 25)');
    await settle();
    await settle();
    expect(redOverGreen()).to.be.above(0);
  });

  it('shows the wave in its own letters, and as text too', async () => {
    const page = await playing('wave="12"');
    expect([page.find('.banner').textContent, !!page.find('.banner path')]).to.eql(['Wave 12', true]);
    page.ticks(100);
    expect(page.find('.banner')).to.equal(null);
  });
});
