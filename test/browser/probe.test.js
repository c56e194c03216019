import { expect } from 'chai';
import {
  centreOf,
  click,
  closePages,
  reduceMotion,
  expectRoomForThumbs,
  goldenRuns,
  holdFingers,
  holding,
  openPage,
  pixelsOf,
  touch,
  useTouchScreen,
} from '../support/stage-page.js';

const TAG = 'space-probe';
const PICTURE_ROWS = ['Star density', 'Rock textures', 'Speed hack', 'Brightness', 'Camera turns'];

async function playing(attributes = '') {
  const page = await openPage(TAG, `seed="probe" ${attributes}`);
  await page.play();
  return page;
}

const rows = (page) => [...page.game.shadowRoot.querySelectorAll('.page [role=group] [part~=setting]')];
const rowTexts = (page) => rows(page).map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim());

async function choose(page, label) {
  const row = rows(page).find(({ textContent }) => textContent.includes(label));
  row.scrollIntoView({ block: 'nearest' });
  await click(row);
}

function expectPushSpinAndSlide(page) {
  page.ticks(10);
  const { vx, vy, spin } = page.snapshot().probe;
  expect([vy < -0.5, vx < -0.2, spin > 0.01]).to.eql([true, true, true]);
}

describe('<space-probe>', () => {
  afterEach(closePages);

  it('pushes, spins and slides at once by keys, and launches by Enter', async () => {
    const page = await playing();
    page.ticks(90);
    await holding(['w', 'ArrowRight', 'q', 'Enter'], () => expectPushSpinAndSlide(page));
    expect([
      page.snapshot().missiles.length,
      page.heard('game-score').some(({ delta }) => delta === -5),
    ]).to.eql([1, true]);
  });

  it('pushes, spins and slides at once by fingers', async () => {
    await useTouchScreen();
    const page = await playing('style="width:280px"');
    expectRoomForThumbs(page);
    await holdFingers(
      ...['Main engine', 'Turn right', 'Slide left'].map((name) =>
        centreOf(page.find(`[aria-label="${name}"]`)),
      ),
    );
    expectPushSpinAndSlide(page);
    await touch('End');
  });

  it('shows the name of each touch button', async () => {
    await useTouchScreen();
    const page = await playing('style="width:360px"');
    const buttons = [...page.game.shadowRoot.querySelectorAll('[part=touch-button]')];
    expect(buttons).to.have.length(7);
    for (const button of buttons) {
      expect(button.innerText.trim()).to.equal(button.getAttribute('aria-label'));
      expect(button.scrollHeight).to.be.at.most(button.clientHeight);
    }
  });

  it('pushes, spins and slides at once by gamepad', async () => {
    const page = await playing();
    (await page.useGamepad()).axes = [0.7, -0.7, -1, 0];
    expectPushSpinAndSlide(page);
  });

  it('reads only the first stick and buttons of a gamepad without the standard mapping', async () => {
    const page = await playing();
    const pad = await page.useGamepad('');
    const flightAfter = (ticks) => (page.ticks(ticks), page.snapshot().probe);
    const untouched = flightAfter(30);
    await page.game.start();
    // Triggers rest at -1 once they have been pulled.
    pad.axes = [0, 0, -1, -1, -1, -1];
    for (const button of pad.buttons.slice(4)) button.pressed = true;
    expect([flightAfter(30), page.game.state]).to.eql([untouched, 'playing']);
    await page.game.start();
    pad.axes = [0, -1, -1, -1, -1, -1];
    expect(flightAfter(30)).not.to.eql(untouched);
  });

  it('reads rock-collisions as false or off', async () => {
    const page = await playing('rock-collisions="Off" assist');
    expect(page.heard('game-start')[0].options).to.eql({
      particles: 'high',
      rockCollisions: false,
      assist: true,
    });
  });

  it('offers picture settings in a run, and options between runs, but never one that the host set', async () => {
    const page = await playing('particles="high"');
    page.game.pause();
    await page.open('settings');
    expect(rowTexts(page).map((text) => text.replace(/ \w+$/, ''))).to.eql(PICTURE_ROWS);
    await click(page.part('back'));
    await click(page.part('end-run'));
    await page.untilEnding();
    await page.open('settings');
    expect(rowTexts(page).slice(0, -5)).to.eql(['Rock collisions (off: points × 4) On', 'Spin assist Off']);
    await choose(page, 'Spin assist');
    await choose(page, 'Rock collisions');

    const later = await playing('rock-collisions="true"');
    expect(later.heard('game-start')[0].options).to.eql({
      particles: 'high',
      rockCollisions: true,
      assist: true,
    });
  });

  it('changes the picture with each picture setting, and never a replay’s result', async () => {
    const page = await playing();
    const [{ result, snapshot }] = (await goldenRuns(TAG)).toSorted(
      (a, b) => a.result.ticks - b.result.ticks,
    );
    const pictureNow = async () => {
      await page.game.start();
      page.frames.next();
      await holding(['ArrowLeft'], () => page.ticks(20));
      const { data } = pixelsOf(page);
      page.game.pause();
      return data.reduce((sum, value, at) => sum + value * (at % 97), 0);
    };
    const pictures = [await pictureNow()];
    expect(await pictureNow()).to.equal(pictures[0]);
    for (const label of PICTURE_ROWS) {
      await page.open('settings');
      await choose(page, label);
      pictures.push(await pictureNow());
    }
    expect(new Set(pictures).size).to.equal(6);
    page.game.replay = result.replay;
    await page.game.start();
    page.ticks(Infinity);
    expect(page.snapshot()).to.eql(snapshot);
  });

  it('doesn’t turn the camera under reduced motion', async () => {
    await reduceMotion();
    const page = await playing();
    page.game.pause();
    await page.open('settings');
    expect(rowTexts(page)).to.include('Camera turns Off');
  });
});
