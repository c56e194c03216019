import { expect } from 'chai';
import {
  centreOf,
  closePages,
  holding,
  openPage,
  pixelsOf,
  touch,
  useTouchScreen,
} from '../support/stage-page.js';

const TAG = 'bomb-descent';

async function playing(attributes = '') {
  const page = await openPage(TAG, `mode="freefall" seed="shaft" ${attributes}`);
  await page.play();
  return page;
}

const minerOf = (page) => page.snapshot().players[0];

/** How far the miner goes across and down in the next few ticks. */
function travel(page, ticks = 6) {
  const before = minerOf(page);
  page.ticks(ticks);
  const { x, y } = minerOf(page);
  return { across: x - before.x, down: y - before.y };
}

/** The opening's fall covers 3 rows in its first 6 ticks, and a dive 33. */
const expectDive = (page) => expect(travel(page).down).to.be.above(25);

function countColour(page, [red, green, blue]) {
  const { data } = pixelsOf(page);
  let count = 0;
  for (let at = 0; at < data.length; at += 4)
    if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) count++;
  return count;
}

describe('<bomb-descent mode="freefall">', () => {
  afterEach(closePages);

  for (const [steer, dive, way] of [
    ['ArrowLeft', 'ArrowDown', -1],
    ['d', 'Space', 1],
  ]) {
    it(`steers with ${steer}, and dives with ${dive}`, async () => {
      const page = await playing();
      await holding([steer], () => {
        const { across, down } = travel(page);
        expect(across * way).to.be.above(4);
        expect(down).to.be.below(6);
      });
      await holding([dive], () => expectDive(page));
    });
  }

  it('steers and dives with a gamepad', async () => {
    const page = await playing();
    const pad = await page.useGamepad();
    pad.axes[0] = 1;
    expect(travel(page).across).to.be.above(4);
    pad.buttons[0].pressed = true;
    expectDive(page);
  });

  it('goes as far as a thumb has dragged, and no further while it rests', async () => {
    await useTouchScreen();
    const page = await playing();
    const [x, y] = centreOf(page.part('field'));
    await touch('Start', [x, y]);
    page.ticks(1);
    await touch('Move', [x + 50, y]);
    expect(travel(page, 28).across).to.be.within(26, 36);
    expect(travel(page).across).to.be.within(-1, 1);
    await touch('End');
    page.ticks(2);
    expect(page.find('[part=touch-button]')).to.equal(null);
  });

  it('dives at a tap, but only with a bomb in reach below', async () => {
    await useTouchScreen();
    const page = await playing();
    const tap = async () => {
      await touch('Start', centreOf(page.part('field')));
      expect(travel(page, 3).down).to.be.below(6);
      await touch('End');
    };
    await tap();
    expect(travel(page, 9).down).to.be.below(12);
    await tap();
    expectDive(page);
  });

  it('records nothing of a trembling thumb', async () => {
    await useTouchScreen();
    const replayAfter = async (wobbles) => {
      const page = await playing();
      const [x, y] = centreOf(page.part('field'));
      await touch('Start', [x, y]);
      for (const wobble of wobbles) {
        await touch('Move', [x + wobble, y - wobble]);
        page.ticks(5);
      }
      await page.end();
      await touch('End');
      return page.heard('game-over')[0].replay;
    };
    expect(await replayAfter([3, -2, 4, -3])).to.equal(await replayAfter([0, 0, 0, 0]));
  });

  it('shows a ghost key until the miner is over the next bomb', async () => {
    const KEY_FACE = [0xe8, 0xec, 0xff];
    const page = await playing();
    expect(countColour(page, KEY_FACE)).to.equal(0);
    page.frames.until(() => page.snapshot().chain === 2);
    page.ticks(20);
    expect(countColour(page, KEY_FACE)).to.be.above(20);
    const { x } = page.snapshot().bombs[0];
    await holding([x < minerOf(page).x ? 'ArrowLeft' : 'ArrowRight'], () => page.ticks(12));
    expect(countColour(page, KEY_FACE)).to.equal(0);
  });

  it('ends when the hearts are gone, and says how and where', async () => {
    const page = await playing();
    page.frames.until(() => page.game.state !== 'playing');
    await page.untilEnding();
    const { depth, lives } = page.snapshot();
    expect(lives).to.equal(0);
    expect(page.part('heading').textContent).to.equal(`Blown up at ${depth}\u00a0m`);
    expect(page.heard('game-over')[0]).to.include({ won: false, medal: null });
    page.expectQuiet();
  });

  it('warns, and plays classic, for two players', async () => {
    const page = await playing('players="2"');
    expect(page.snapshot().players).to.have.length(2);
    expect([...page.probe.logged]).to.have.length(1);
  });
});
