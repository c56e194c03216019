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

/** At this width each of the game's pixels is 2 by 2, from x 8. */
const EVEN = 'style="width:272px;height:360px"';

/** The red, green and blue of one of the game's pixels, while the view is at the top. */
const colourReader =
  ({ data, width }) =>
  (x, y, dx = 0, dy = 0) => {
    const at = 4 * ((2 * y + dy) * width + 8 + 2 * x + dx);
    return [...data.slice(at, at + 3)];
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
    await page.untilEnding();
    expect(page.heard('game-over')[0]).to.include({ won: true, winner: 2 });
    expect(page.part('heading').textContent).to.equal('Player 2 wins');
    expect(page.find('.winner').textContent).to.equal('Blue · AWD');
  });

  it('gives two players a thumb’s controls each, on the narrowest phone', async () => {
    await useTouchScreen();
    const page = await playing('players="2" style="width:280px"');
    expectRoomForThumbs(page);
    const names = ['Roll left', 'Player 2: Jump'];
    await holdFingers(...names.map((name) => centreOf(page.find(`[aria-label="${name}"]`))));
    expect(moves(page)).to.eql([
      [-1, 0],
      [0, -1],
    ]);
    await touch('End');
  });

  it('warns a player whom the view is about to leave behind', async () => {
    const page = await openPage(TAG, `seed="s33" players="2" ${EVEN}`);
    await page.play();
    const topEdge = () => colourReader(pixelsOf(page))(64, 0).join();
    const WARNING_RED = '255,74,58';
    expect(topEdge()).to.not.equal(WARNING_RED);
    page.frames.until(() => page.game.score > 88);
    expect([topEdge(), page.snapshot().players[0].alive]).to.eql([WARNING_RED, true]);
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

  it('draws even, hard-edged pixels', async () => {
    const colourAt = colourReader(pixelsOf(await playing(EVEN)));
    for (let x = 0; x < 128; x++)
      expect([colourAt(x, 110, 1, 0), colourAt(x, 110, 0, 1)]).to.eql(Array(2).fill(colourAt(x, 110)));
  });

  it('lets the rim of a new crater glow, and cool', async () => {
    const page = await playing(EVEN);
    const { x, y } = page.snapshot().bombs[0];
    const redOfRim = () => colourReader(pixelsOf(page))(Math.floor(x), Math.floor(y) + 30)[0];
    const before = redOfRim();
    page.frames.until(() => !page.snapshot().bombs.some((bomb) => Math.abs(bomb.x - x) < 1));
    page.ticks(50);
    expect([before < 160, redOfRim()]).to.eql([true, 255]);
    for (let frame = 0; frame < 30; frame++) page.frames.next(100);
    expect(redOfRim()).to.be.below(200);
  });

  it('marks the player’s best depth with a line', async () => {
    const page = await playing(EVEN);
    const linesShown = () => {
      const colourAt = colourReader(pixelsOf(page));
      return Array.from({ length: 50 }, (_, depth) => depth).filter(
        (depth) => colourAt(62, 70 + depth).join() === '255,216,58',
      );
    };
    expect(linesShown()).to.eql([]);
    await bomb.score(page);
    page.ticks(30);
    await page.end();
    const { score } = page.game;
    await page.game.start();
    expect(linesShown()).to.eql([score]);
  });
});
