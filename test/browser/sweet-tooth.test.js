import { expect } from 'chai';
import { allSwaps, kindsLinedUp, kindsOf } from '../support/find-swap.js';
import {
  centreOf,
  closePages,
  eventually,
  openPage,
  pixelsOf,
  press,
  settle,
  swipe,
  useTouchScreen,
} from '../support/stage-page.js';
import { cellAt } from './players/sweets-match.js';

const TAG = 'sweets-match';
const PHONE = 'style="width:360px"';
const spoken = (page) => page.find('[role=status]').textContent;
const spectacleFetches = ({ win }) =>
  win.performance.getEntriesByType('resource').filter(({ name }) => name.includes('spectacle'));

async function playing(attributes = '') {
  const page = await openPage(TAG, `mode="sweet-tooth" seed="a" ${PHONE} ${attributes}`);
  await page.play();
  return page;
}

/** A swap whose lines are all of kinds that pass `test`. */
function swapFor(page, test) {
  const kinds = kindsOf(page.snapshot());
  return allSwaps(kinds).find((swap) => swap.legal && kindsLinedUp(kinds, swap).every(test));
}
const openingSwap = (page) => swapFor(page, (kind) => kind === 'strawberry-parfait');

function finishMove(page) {
  page.ticks(1);
  page.frames.until(() => page.snapshot().settled);
}

function make(page, { from, to }) {
  for (const place of [from, to]) cellAt(page, place).click();
  finishMove(page);
}

/** Knows the game only as a screen reader does: by roles, names and announcements. It clicks without a pointer. */
function listenerTo(page) {
  const root = page.game.shadowRoot;
  const grid = () => root.querySelector('[role=grid]');
  const table = () =>
    [...grid().querySelectorAll('[role=row]')].map((row) => [...row.querySelectorAll('[role=gridcell]')]);
  const heard = [];

  function worthOf(names, order, swap) {
    const kinds = names.map((row) => row.map((name) => name.split(',')[0]));
    const pair = [swap.from, swap.to].map(([row, col]) => names[row][col]);
    if (pair.some((name) => /Plaque|Wall/.test(name))) return -1;
    if (pair.includes('Toothbrush') || (pair.includes('Sugar star') && !pair.includes('Birthday cake')))
      return 4;
    const lined = kindsLinedUp(kinds, swap).filter((kind) => !/Plaque|Wall/.test(kind));
    if (!lined.length) return -1;
    const cake = names.map((row) => row.indexOf('Birthday cake')).find((col) => col >= 0);
    const touchesPlaque = [swap.from, swap.to].some(([row, col]) =>
      [kinds[row][col - 1], kinds[row][col + 1], kinds[row - 1]?.[col], kinds[row + 1]?.[col]].includes(
        'Plaque',
      ),
    );
    if (order.includes('Plaque')) return touchesPlaque ? 3 : 1;
    const worth =
      lined.filter((kind) => order.includes(kind)).length || (lined.includes('Ice cream') ? 1 : 0);
    return worth && worth + (swap.from[1] === cake ? 2 : 0);
  }

  function move(choose) {
    const names = table().map((row) => row.map(({ ariaLabel }) => ariaLabel));
    const [, order] = /Order: (.*?)\./.exec(heard.at(-1));
    expect(grid().ariaLabel).to.contain(`Order: ${order}.`);
    for (const name of names.flat())
      expect(name.endsWith(', ordered')).to.equal(order.includes(name.split(',')[0]));
    const swaps = allSwaps(names).map((swap) => ({ ...swap, worth: worthOf(names, order, swap) }));
    const { from, to } = choose(swaps.sort((a, b) => b.worth - a.worth));
    for (const [row, col] of [from, to]) table()[row][col].click();
    page.frames.until(() => grid().ariaBusy === 'true');
    page.frames.until(() => grid().ariaBusy === 'false');
    heard.push(spoken(page));
    for (const [, name, row, col] of heard.at(-1).matchAll(/(\w[\w ]+): row (\d), column (\d)/g))
      expect(table()[row - 1][col - 1].ariaLabel).to.contain(name);
  }

  page.frames.until(() => spoken(page).includes('Order'));
  heard.push(spoken(page));
  return {
    heard,
    makeBestMove: () => move(([best]) => best),
    makeUnwantedMove: () => move((swaps) => swaps.find(({ worth }) => worth === 0)),
  };
}

describe('<sweets-match mode="sweet-tooth">', () => {
  afterEach(closePages);

  it('is won with `moves` from the names and announcements alone', async () => {
    const page = await playing('moves="25"');
    const { heard, makeBestMove, makeUnwantedMove } = listenerTo(page);
    makeBestMove();
    makeUnwantedMove();
    while (/Order: /.test(heard.at(-1)) && !heard.at(-1).includes('Moves left: 0')) makeBestMove();
    expect(heard[0]).to.match(/^Order: 3 Strawberry parfait\. Next: 7 [\w ]+\.$/);
    expect(heard[1]).to.match(
      /^Orders: 1\/20\. Multiplier: 2\. Matched \d+ .* Moves left: 28\. Order: .* Moves to be quick: 2\. Next: /,
    );
    expect(heard[2]).to.match(/^Not ordered! .*Plaque: row \d, column \d/);
    expect(heard.filter((text) => text.includes('Not ordered'))).to.have.length(1);
    for (const news of [
      'Sugar rush!',
      'Toothbrush: row',
      'Birthday cake: row',
      'Cake eaten!',
      'Toothache!',
      'Wall: row',
      'Orders: 20/20',
    ])
      expect(heard.join()).to.contain(news);
    page.frames.until(() => page.game.state === 'won');
    // The ending's words come in a file of their own.
    await eventually(() => spoken(page).includes('gleaming'));
    expect(spoken(page)).to.contain(`Score ${page.game.score}.`);
    page.expectQuiet();
  });

  it('fills the first order by a swipe, on cells that a thumb can hit', async () => {
    await useTouchScreen();
    const page = await playing();
    const { from, to } = openingSwap(page);
    const [start, end] = [from, to].map((place) => centreOf(cellAt(page, place)));
    await swipe(start, end[0] - start[0], end[1] - start[1]);
    finishMove(page);
    expect(cellAt(page, from).getBoundingClientRect().width).to.be.at.least(44);
    expect(page.heard('game-status').at(-1)).to.include({ orders: 1, streak: 2 });
  });

  it('begins with the cursor on the parfait, which Space and an arrow swap, and only then fetches its decoration', async () => {
    const page = await playing();
    page.ticks(60);
    expect(spectacleFetches(page)).to.have.length(0);
    const { activeElement } = page.game.shadowRoot;
    const kinds = kindsOf(page.snapshot());
    const { from, to } = allSwaps(kinds).find(
      (swap) =>
        [swap.from, swap.to].some((place) => cellAt(page, place) === activeElement) &&
        kindsLinedUp(kinds, swap).includes('strawberry-parfait'),
    );
    const arrows = to[0] > from[0] ? ['ArrowUp', 'ArrowDown'] : ['ArrowLeft', 'ArrowRight'];
    // The second Space is a habit from classic, and must pick nothing.
    for (const key of ['Space', arrows[cellAt(page, from) === activeElement ? 1 : 0], 'Space'])
      await press(key);
    finishMove(page);
    expect([page.snapshot().orders, page.find('[aria-selected=true]')]).to.eql([1, null]);
    await eventually(() => spectacleFetches(page).length);
  });

  it('ends by saying how many orders were left', async () => {
    const page = await playing('moves="1"');
    make(
      page,
      swapFor(page, (kind) => !/parfait|ice/.test(kind)),
    );
    page.frames.until(() => page.game.state === 'over');
    await page.untilEnding();
    expect(page.part('heading').textContent).to.equal('Asleep, with 20 to go');
  });

  it('has a picture beside each rule in its help', async () => {
    const page = await openPage(TAG, 'mode="sweet-tooth"');
    await page.open('help');
    await eventually(() => page.find('dt canvas'));
    const rules = [...page.game.shadowRoot.querySelectorAll('dl:has(canvas) dd')];
    expect(rules.map((rule) => !!rule.previousElementSibling.querySelector('canvas'))).to.eql(
      Array(8).fill(true),
    );
  });

  it('is played and shows its plaque when its decoration fails to load, and asks again at the next move', async () => {
    const page = await playing();
    const noMoreScripts = { httpEquiv: 'content-security-policy', content: "script-src 'none'" };
    page.doc.head.append(Object.assign(page.doc.createElement('meta'), noMoreScripts));
    const failures = () => page.probe.logged.filter((line) => line.startsWith('sweets-spectacle'));
    const slimePixels = () => {
      const { data } = pixelsOf(page);
      return data.filter((red, at) => at % 4 === 0 && red < 190 && data[at + 1] > 210 && data[at + 2] < 60)
        .length;
    };
    expect(slimePixels()).to.equal(0);
    make(
      page,
      swapFor(page, (kind) => !/parfait|ice/.test(kind)),
    );
    await eventually(() => failures().length);
    page.ticks(60);
    expect(slimePixels()).to.be.above(100);
    make(
      page,
      swapFor(page, (kind) => kind !== 'plaque'),
    );
    await eventually(() => failures().length === 2);
    await settle();
    // An unhandled rejection would be logged too.
    expect([...page.probe.logged].filter((line) => !/^(violated|\S+\.js must be beside)/.test(line))).to.eql(
      [],
    );
    expect(page.game.state).to.equal('playing');
  });
});
