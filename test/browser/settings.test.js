import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  closePages,
  eventually,
  goldenRuns,
  holding,
  openPage,
  press,
  tap,
  useTouchScreen,
} from '../support/stage-page.js';
import { player as serpent } from './players/serpent-game.js';
import { player as sweets } from './players/sweets-match.js';

const TAGS = ['serpent-game', 'sweets-match', 'vector-rocks', 'bomb-descent', 'space-probe'];
const all = (page, selector) => [...page.game.shadowRoot.querySelectorAll(selector)];
const textOf = ({ textContent }) => textContent.replace(/\s+/g, ' ').trim();
const remember = (fields) =>
  localStorage.setItem('arcade-elements:player', JSON.stringify({ version: 1, ...fields }));

async function pressInPage(element) {
  element.focus();
  await press('Enter');
}

/** Opens the settings, presses a row for each label, and goes back. */
async function choose(page, ...labels) {
  await page.open('settings');
  for (const label of labels)
    await pressInPage(all(page, '[part~=setting]').find((row) => textOf(row).startsWith(label)));
  await press('Escape');
}

async function assign(page, cap, key) {
  await pressInPage(all(page, '[part~=key]').find((button) => textOf(button) === cap));
  await press(key);
}

/** The replay of a short run in which `keys` are pressed. */
async function replayWith(page, ...keys) {
  await page.game.start();
  page.frames.next();
  for (const key of keys) await holding([key], () => page.ticks(3));
  await page.end();
  return page.heard('game-over').at(-1).replay;
}

function ticksInASecond(page) {
  page.frames.next();
  const { tick } = page.snapshot();
  for (let frame = 0; frame < 60; frame++) page.frames.next();
  return page.snapshot().tick - tick;
}

describe('settings', () => {
  afterEach(closePages);

  for (const tag of TAGS) {
    it(`slows <${tag}>, which is remembered, and marks the run as assisted`, async () => {
      let page = await openPage(tag);
      await choose(page, 'Game speed');
      expect([page.game.state, page.probe.webgl.length]).to.eql(['idle', 0]);
      await page.play();
      expect([ticksInASecond(page), textOf(page.find('.label'))]).to.eql([45, 'Slowed to 75%']);
      await page.end();
      expect([page.heard('game-over')[0].assisted, page.part('share')]).to.eql([true, null]);
      await choose(page, 'Game speed');
      page = await openPage(tag);
      await page.play();
      expect(ticksInASecond(page)).to.equal(30);
    });

    it(`gives a key of <${tag}> to another, which is remembered`, async () => {
      // Sweetly's keys make an input only once they have swapped two sweets.
      const keysWith = (right) => (tag === 'sweets-match' ? ['Space', right, 'Space'] : ['ArrowUp', right]);
      let page = await openPage(tag, 'seed="keys"');
      const usual = await replayWith(page, ...keysWith('ArrowRight'));
      page.wait();
      await page.open('settings');
      await assign(page, '→', 'l');
      page = await openPage(tag, 'seed="keys"');
      expect(await replayWith(page, ...keysWith('l'))).to.equal(usual);
      expect(await replayWith(page, ...keysWith('ArrowRight'))).to.not.equal(usual);
      await page.game.start();
      expect(page.part('hint').textContent).to.match(/ L\b/).and.not.contain('→');
    });
  }

  it('swaps a key that is in use, refuses the browser’s, and brings the usual ones back', async () => {
    const page = await openPage('vector-rocks');
    const caps = () =>
      all(page, '[part~=key]')
        .map(({ ariaLabel }) => ariaLabel)
        .filter((label) => label.includes('place'));
    await page.open('settings');
    await assign(page, 'P', 'Space');
    expect(caps()).to.eql(['Fire: P, in place of Space', 'Pause: Space, in place of P']);
    await assign(page, 'M', 'F9');
    expect(page.part('screen').textContent).to.contain('The browser needs that key');
    for (const key of ['Escape', 'Escape']) await press(key);
    await page.play();
    await press('Space');
    expect(page.game.state).to.equal('paused');
    await page.open('settings');
    await pressInPage(page.part('reset-keys'));
    expect(caps()).to.eql([]);
  });

  it('keeps slowed scores apart, from the moment that a run is slowed', async () => {
    const page = await openPage('space-probe', 'seed="slow"');
    await page.play();
    page.ticks(120);
    await press('p');
    await choose(page, 'Game speed');
    expect(page.part('screen').textContent).to.contain('unranked');
    page.game.resume();
    page.ticks(5);
    await press('p');
    await choose(page, 'Game speed', 'Game speed');
    await page.end();
    await page.game.start();
    page.ticks(70);
    await page.end();
    const [slowed, full] = page.heard('game-over');
    expect([slowed.assisted, full.assisted, full.best]).to.eql([true, false, full.score]);
    expect(slowed.score).to.be.above(full.score);
    expect(page.find('.record').textContent).to.equal('New best!');
    await page.open('high-scores');
    expect(
      all(page, 'table').map((table) => [textOf(table.caption), Number(table.rows[1].cells[3].textContent)]),
    ).to.eql([
      ['Full speed', full.score],
      ['Slowed', slowed.score],
    ]);
  });

  it('makes no challenge of a slowed run, and has no slower speed with assists="off"', async () => {
    const [{ result }] = await goldenRuns('space-probe');
    remember({ gameSpeed: 50 });
    const page = await openPage('space-probe', `challenge="${result.replay}"`);
    await page.play();
    await page.end();
    expect(page.part('screen').textContent).to.not.contain('rival');
    page.game.setAttribute('assists', 'OFF');
    await page.game.start();
    expect(ticksInASecond(page)).to.equal(60);
    await page.end();
    expect(page.heard('game-over').map(({ assisted, challenged }) => [assisted, challenged])).to.eql([
      [true, false],
      [false, true],
    ]);
    await page.open('settings');
    expect(page.part('screen').textContent).to.not.contain('Game speed');
  });

  for (const [tag, key] of [
    ['vector-rocks', 'Space'],
    ['bomb-descent', 'ArrowLeft'],
    ['space-probe', 'ArrowUp'],
  ]) {
    it(`lets two presses stand for holding a key of <${tag}>`, async () => {
      const page = await openPage(tag, 'seed="switch"');
      async function replayOf(play) {
        await page.game.start();
        page.frames.next();
        await play();
        page.ticks(10);
        await page.end();
        page.wait();
        return page.heard('game-over').at(-1).replay;
      }
      const held = await replayOf(() => holding([key], () => page.ticks(30)));
      await choose(page, 'Switch instead of hold');
      expect(
        await replayOf(() =>
          press(key)
            .then(() => page.ticks(30))
            .then(() => press(key)),
        ),
      ).to.equal(held);
    });
  }

  it('has a volume each for music and effects', async () => {
    async function voicesWith(volumes) {
      remember(volumes);
      const page = await openPage('sweets-match', 'seed="sound"');
      await page.play();
      await eventually(() => page.probe.audio[0].state === 'running');
      const before = page.probe.voices;
      if (volumes.music) await eventually(() => (page.frames.next(), page.probe.voices > before));
      else page.ticks(30);
      const music = page.probe.voices - before;
      await sweets.score(page);
      return [music > 0, page.probe.voices > before + music];
    }
    expect(await voicesWith({ music: 0, effects: 25 })).to.eql([false, true]);
    expect(await voicesWith({ music: 0, effects: 0 })).to.eql([false, false]);
    expect((await voicesWith({ music: 25, effects: 0 }))[0]).to.equal(true);
  });

  it('reduces motion without the device’s asking', async () => {
    const page = await openPage('space-probe');
    await choose(page, 'Reduced motion');
    await page.open('settings');
    expect(all(page, '[part~=setting]').map(textOf)).to.include('Camera turns Off');
  });

  it('puts the thumbs the other way round, with left still left of right, and lights a switch that is on', async () => {
    await useTouchScreen();
    remember({ leftHanded: true, switches: true });
    const page = await openPage('vector-rocks');
    await page.play();
    const order = all(page, '[part=touch-button]').sort(
      (a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x,
    );
    expect(order.map(({ ariaLabel }) => ariaLabel)).to.eql([
      'Fire',
      'Thrust',
      'Hyperspace',
      'Turn left',
      'Turn right',
    ]);
    for (const at of [0, 3, 4]) await tap(order[at]);
    expect(all(page, '.thumb .on').map(({ ariaLabel }) => ariaLabel)).to.eql(['Turn right', 'Fire']);
  });

  it('vibrates only for a player who has asked', async () => {
    const pulses = [];
    for (const vibration of [undefined, true]) {
      remember({ vibration });
      const page = await openPage('serpent-game');
      page.win.navigator.vibrate = (ms) => pulses.push([vibration, ms]);
      await page.play();
      await press('ArrowUp');
      page.frames.until(() => page.game.state === 'over');
    }
    expect(pulses.at(-1)).to.eql([true, 160]);
    expect(pulses.filter(([asked]) => !asked)).to.eql([]);
  });
});

describe('what an ending and the top ten say', () => {
  afterEach(closePages);

  it('keeps the scores of other settings in view, and calls no lower one a new best', async () => {
    const page = await openPage('space-probe', 'seed="best"');
    for (const ticks of [180, 70]) {
      await page.game.start();
      page.ticks(ticks);
      await page.end();
      if (ticks > 100) await choose(page, 'Spin assist');
    }
    expect(page.find('.record').textContent).to.equal('Best with these settings');
    await page.open('high-scores');
    expect(all(page, 'caption').map(textOf)).to.eql(['Spin assist: On', 'Spin assist: Off']);
  });

  it('says that wins rank by time, and calls a slower win no best', async () => {
    const entries = [{ name: 'Quick', score: 5, counts: 5, ticks: 1, won: true, at: 1 }];
    const tables = { '1 {"goal":5,"lives":3,"cols":50,"rows":26,"pace":"normal"}': { best: 4, entries } };
    localStorage.setItem('arcade-elements:serpent-game', JSON.stringify({ version: 1, tables }));
    const page = await openPage('serpent-game', 'goal="5" seed="prize"');
    await page.play();
    await serpent.score(page);
    page.frames.until(() => page.game.state === 'won');
    await page.untilEnding();
    expect([page.find('.record'), textOf(page.find('.final'))]).to.satisfy(
      ([record, text]) => !record && /Best 0:00$/.test(text),
    );
    await page.open('high-scores');
    expect(page.part('screen').textContent).to.contain('Wins rank by time.');
  });

  it('says which day a daily run counts for, once that day is over', async () => {
    const page = await openPage('space-probe', 'seed="daily"');
    const remarks = [];
    for (const endsAt of ['2027-01-06T23:59:59Z', '2027-01-07T00:00:01Z']) {
      page.win.Date.now = () => Date.parse('2027-01-06T23:59Z');
      await page.game.start();
      page.win.Date.now = () => Date.parse(endsAt);
      await page.end();
      remarks.push(page.part('screen').textContent.includes('counts for 2027-01-06'));
    }
    expect(remarks).to.eql([false, true]);
  });

  it('takes twenty characters of a name as a reader counts them, and waits for a word to be composed', async () => {
    const family = '👨‍👩‍👧‍👦';
    const page = await openPage('space-probe');
    await page.play();
    page.ticks(120);
    await page.end();
    const field = page.part('name');
    await sendKeys({ type: 'x'.repeat(21) });
    expect(field.value).to.equal('x'.repeat(20));
    field.select();
    page.doc.execCommand('insertText', false, family.repeat(21));
    expect(field.value).to.equal(family.repeat(20));
    field.dispatchEvent(new page.win.KeyboardEvent('keydown', { key: 'Enter', keyCode: 229, bubbles: true }));
    expect(field.isConnected).to.equal(true);
  });
});
