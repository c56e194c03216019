import { expect } from 'chai';
import {
  centreOf,
  closePages,
  expectRoomForThumbs,
  holdFingers,
  holding,
  openPage,
  pixelsOf,
  touch,
  useTouchScreen,
} from '../support/stage-page.js';
import { player as bomb } from './players/bomb-descent.js';

const TAG = 'bomb-descent';

async function playing(attributes = '') {
  const page = await openPage(TAG, `seed="shaft" ${attributes}`);
  await page.play();
  page.ticks(10);
  return page;
}

/** Which way each player has moved across and down in the next 15 ticks. */
function moves(page) {
  const before = page.snapshot().players;
  page.ticks(15);
  return page
    .snapshot()
    .players.map(({ x, y }, at) =>
      [x - before[at].x, y - before[at].y].map((change) => Math.sign(Math.round(change)) + 0 || 0),
    );
}

/** The colour of one of the game's pixels while the view is at the top. At 320 px each is 2 by 2, from x 32. */
const colourReader =
  ({ data, width }) =>
  (x, y, dx = 0, dy = 0) => {
    const at = 4 * ((2 * y + dy) * width + 32 + 2 * x + dx);
    return [...data.slice(at, at + 3)].join();
  };

describe('<bomb-descent>', () => {
  afterEach(closePages);

  for (const keys of [
    ['ArrowLeft', 'ArrowUp'],
    ['a', 'w'],
    ['ArrowLeft', 'Space'],
  ]) {
    it(`rolls and jumps at once with ${keys.join(' and ')}`, async () => {
      const page = await playing();
      await holding(keys, () => expect(moves(page)).to.eql([[-1, -1]]));
    });
  }

  it('rolls and jumps at once with two thumbs', async () => {
    await useTouchScreen();
    const page = await playing('style="width:280px"');
    expectRoomForThumbs(page);
    await holdFingers(...['Roll right', 'Jump'].map((name) => centreOf(page.find(`[aria-label="${name}"]`))));
    expect(moves(page)).to.eql([[1, -1]]);
    await touch('End');
  });

  it('gives two players a set of keys each, and names the winner', async () => {
    const page = await playing('players="2"');
    await holding(['ArrowUp', 'd'], () =>
      expect(moves(page)).to.eql([
        [0, -1],
        [1, 0],
      ]),
    );
    // With this seed a falling bomb knocks the opening one over to the first player.
    page.frames.until(() => page.game.state !== 'playing');
    expect(page.heard('game-over')[0]).to.include({ won: true, winner: 2 });
    expect(page.part('heading').textContent).to.equal('Player 2 wins');
  });

  it('gives two players a gamepad each', async () => {
    const page = await playing('players="2"');
    const [first, second] = [await page.useGamepad(), await page.useGamepad()];
    first.axes[0] = -1;
    second.buttons[0].pressed = true;
    expect(moves(page)).to.eql([
      [-1, 0],
      [0, -1],
    ]);
  });

  it('draws even, hard-edged pixels, and lights the floor of a new crater', async () => {
    const page = await playing();
    const x = Math.floor(page.snapshot().bombs[0].x);
    const column = (colourAt) => Array.from({ length: 50 }, (_, row) => colourAt(x, 74 + row));
    const LIT_SOIL = '200,138,82';
    const before = colourReader(pixelsOf(page));
    for (let col = 0; col < 128; col++)
      expect([before(col, 110, 1, 0), before(col, 110, 0, 1)]).to.eql(Array(2).fill(before(col, 110)));
    expect(column(before)).to.not.include(LIT_SOIL);
    page.ticks(225);
    expect(column(colourReader(pixelsOf(page))).filter((colour) => colour === LIT_SOIL)).to.have.length(1);
  });

  it('marks the player’s best depth with a line', async () => {
    const page = await playing();
    const linesShown = () => {
      const colourAt = colourReader(pixelsOf(page));
      return Array.from({ length: 50 }, (_, depth) => depth).filter(
        (depth) => colourAt(62, 70 + depth) === '255,216,58',
      );
    };
    expect(linesShown()).to.eql([]);
    await bomb.score(page);
    page.ticks(30);
    page.game.end();
    const { score } = page.game;
    await page.game.start();
    expect(linesShown()).to.eql([score]);
  });
});
