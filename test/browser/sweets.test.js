import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { findSwap, kindsOf } from '../support/find-swap.js';
import {
  centreOf,
  click,
  closePages,
  openPage,
  pixelsOf,
  press,
  settle,
  swipe,
  tap,
  useTouchScreen,
} from '../support/stage-page.js';
import { cellAt } from './players/sweets-match.js';

const TAG = 'sweets-match';
const legalSwap = (page) => findSwap(kindsOf(page.snapshot()));
const spoken = (page) => page.find('[role=status]').textContent;
const cells = (page) => [...page.game.shadowRoot.querySelectorAll('[role=gridcell]')];
const picked = (page) => cells(page).findIndex((cell) => cell.ariaSelected === 'true');

async function playing(attributes = '', options = undefined) {
  const page = await openPage(TAG, `seed="grid" ${attributes}`, options);
  await page.play();
  return page;
}

function finishMove(page) {
  page.ticks(1);
  page.frames.until(() => page.snapshot().settled);
}

/** Draws a frame, and returns the colour at a point of the window. */
function colourReader(page) {
  const { data, width, height } = pixelsOf(page);
  const box = page.part('field').getBoundingClientRect();
  return ([x, y]) => {
    const at =
      4 *
      (Math.floor(((y - box.top) * height) / box.height) * width +
        Math.floor(((x - box.left) * width) / box.width));
    return [...data.slice(at, at + 4)];
  };
}

/** The grid must lie exactly on the picture: chocolate, and nothing else, is dark at the middle of its cell. */
async function expectCellsUnderPointer(page) {
  // The opening's hand covers some cells until a move is made, and that move's crumbs take a moment to clear.
  const { from, to } = legalSwap(page);
  for (const place of [from, to]) cellAt(page, place).click();
  finishMove(page);
  page.ticks(60);
  const colourAt = colourReader(page);
  const kinds = kindsOf(page.snapshot()).flat();
  const isDark = (cell) => Math.max(...colourAt(centreOf(cell)).slice(0, 3)) < 110;
  expect(cells(page).map(isDark)).to.eql(kinds.map((kind) => kind === 'chocolate-cake'));
  for (const [at, corner] of [
    [0, 0.1],
    [kinds.length - 1, 0.9],
    [8, 0.9],
    [3, 0.1],
  ]) {
    const { x, y, width, height } = cells(page)[at].getBoundingClientRect();
    await sendMouse({
      type: 'click',
      position: [Math.round(x + width * corner), Math.round(y + height * corner)],
    });
    expect(picked(page)).to.equal(at);
  }
}

describe('<sweets-match>', () => {
  afterEach(closePages);

  const PLACES = {
    'at 300 px': 'width:300px',
    'at 900 px': 'width:900px;margin-left:-110px',
    'in a scaled page': 'width:700px;transform:scale(0.6);transform-origin:40px 0',
    'in a zoomed page': 'width:280px;zoom:1.3',
    'in a scrolled page': 'width:320px;margin-top:1500px',
    'in a right-to-left page': 'width:320px;direction:rtl',
  };
  for (const [where, style] of Object.entries(PLACES)) {
    it(`picks the cell under the pointer ${where}`, async () => {
      const page = await openPage(TAG, '', {
        body: `<div style="${style}"><${TAG} seed="grid"></${TAG}></div>`,
      });
      await page.game.start();
      await settle();
      await expectCellsUnderPointer(page);
    });
  }

  it('picks the cell under the pointer after a resize in mid-run', async () => {
    const page = await playing('rows="4"');
    page.ticks(20);
    page.game.style.width = '700px';
    await settle();
    await expectCellsUnderPointer(page);
  });

  const WAYS = {
    'two clicks': async (first, second) => (await click(first), click(second)),
    'a drag': async (first, second) => {
      await sendMouse({ type: 'move', position: centreOf(first) });
      await sendMouse({ type: 'down' });
      await sendMouse({ type: 'move', position: centreOf(second) });
      await sendMouse({ type: 'up' });
    },
    'two taps': async (first, second) => (await tap(first), tap(second)),
    'a swipe': (first, second) =>
      swipe(centreOf(first), ...centreOf(second).map((value, axis) => value - centreOf(first)[axis])),
    'a screen reader’s clicks': (...both) => both.forEach((cell) => cell.click()),
  };
  for (const [way, swap] of Object.entries(WAYS)) {
    it(`swaps by ${way}`, async () => {
      await useTouchScreen(/tap|swipe/.test(way));
      const page = await playing('moves="5"');
      const { from, to } = legalSwap(page);
      await swap(cellAt(page, to), cellAt(page, from));
      finishMove(page);
      expect([page.game.score >= 15, picked(page), page.heard('game-status')]).to.eql([
        true,
        -1,
        [{ game: TAG, movesLeft: 4 }],
      ]);
    });
  }

  it('takes a swipe for what it is, even beside a sweet that was picked', async () => {
    await useTouchScreen();
    const page = await playing();
    const { from, to } = legalSwap(page);
    await tap(cellAt(page, [from[0] - 1, from[1]]));
    await WAYS['a swipe'](cellAt(page, from), cellAt(page, to));
    page.ticks(10);
    expect([page.game.score >= 15, spoken(page)]).to.eql([true, 'Playing Sweetly.']);
  });

  it('swaps by gamepad', async () => {
    const [A, DOWN, RIGHT] = [0, 13, 15];
    const page = await playing();
    const pad = await page.useGamepad();
    const { from, to } = legalSwap(page);
    for (const button of [
      ...Array(from[0]).fill(DOWN),
      ...Array(from[1]).fill(RIGHT),
      A,
      to[0] > from[0] ? DOWN : RIGHT,
    ])
      pad.push(button);
    finishMove(page);
    expect(page.game.score).to.be.at.least(15);
  });

  it('plays a whole game of moves by keyboard, from the grid’s roles and names alone', async () => {
    const page = await playing('moves="8" goal="100" cols="5" rows="5"');
    const root = page.game.shadowRoot;
    const table = () =>
      [...root.querySelectorAll('[role=grid] > [role=row]')].map((row) => [
        ...row.querySelectorAll('[role=gridcell]'),
      ]);
    async function choose([row, col]) {
      for (;;) {
        const atRow = table().findIndex((line) => line.includes(root.activeElement));
        const atCol = table()[atRow].indexOf(root.activeElement);
        if (atRow === row && atCol === col) return press(row % 2 ? 'Enter' : 'Space');
        await press(
          atRow !== row ? (atRow < row ? 'ArrowDown' : 'ArrowUp') : atCol < col ? 'ArrowRight' : 'ArrowLeft',
        );
      }
    }
    for (let left = 7; left >= 0; left--) {
      const { from, to } = findSwap(
        table().map((row) => row.map(({ ariaLabel }) => ariaLabel.split(',')[0])),
      );
      await choose(from);
      expect(root.activeElement.ariaSelected).to.equal('true');
      await choose(to);
      page.ticks(1);
      page.frames.until(() => root.querySelector('[role=grid]').ariaBusy === 'false');
      expect(spoken(page)).to.match(
        new RegExp(`^Matched \\d+ for \\d+ points. Score ${page.game.score}. Moves left: ${left}`),
      );
    }
    page.frames.until(() => page.game.state === 'won');
    await page.untilEnding();
    expect(page.find('.final [role=img]').ariaLabel).to.contain('gleaming');
    expect(page.win.scrollY).to.equal(0);
  });

  it('announces a refused swap, a hint and the last ten seconds', async () => {
    const page = await playing('time="20"');
    const { from, to } = findSwap(kindsOf(page.snapshot()), false);
    for (const place of [from, to]) await click(cellAt(page, place));
    const heard = [1, 330, 270].map((ticks) => (page.ticks(ticks), spoken(page)));
    expect(heard.join('|')).to.match(/^No line.*\|Hint: swap row.*\|Seconds left: 10$/);
  });

  it('says how far a lost run fell short, beside a tooth who is not beaming', async () => {
    const page = await playing('moves="1" goal="20"');
    const { from, to } = legalSwap(page);
    for (const place of [from, to]) cellAt(page, place).click();
    page.frames.until(() => page.game.state === 'over');
    await page.untilEnding();
    expect([
      page.snapshot().mood,
      page.part('heading').textContent,
      page.find('.final [role=img]').ariaLabel,
    ]).to.eql([3, '5 short of the goal', 'Sweetly is a little less tired.']);
  });

  it('hides the board and stops the clock in a pause, and gives the cursor back', async () => {
    const page = await playing();
    await press('ArrowRight');
    const parfait = centreOf(cells(page)[kindsOf(page.snapshot()).flat().indexOf('strawberry-parfait')]);
    const isRed = () => colourReader(page)(parfait)[0] > 200;
    expect(isRed()).to.equal(true);
    page.game.pause();
    expect([cells(page).length, isRed(), page.snapshot().secondsLeft]).to.eql([0, false, 100]);
    await press('p');
    expect(page.game.shadowRoot.activeElement).to.equal(cells(page)[1]);
  });
});
