import { executeServerCommand, sendKeys, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import {
  centreOf,
  click,
  eventually,
  openPage,
  press,
  settle,
  sleep,
  swipe,
  useTouchScreen,
} from '../../support/stage-page.js';

function keysHeardBy(page) {
  const heard = [];
  for (const type of ['keydown', 'keyup']) page.doc.addEventListener(type, (event) => heard.push(event));
  return heard;
}

/** It turns the wheel several notches, as a reader does, since a busy browser can lose one. */
async function expectWheelToScroll(page) {
  const taken = [];
  page.win.addEventListener('wheel', (event) => event.defaultPrevented && taken.push(event));
  await sendMouse({ type: 'move', position: centreOf(page.game) });
  for (let notch = 0; notch < 10 && !page.win.scrollY; notch++) {
    await executeServerCommand('wheel', { deltaY: 40 });
    await settle();
  }
  expect(taken).to.have.length(0);
  await eventually(() => page.win.scrollY > 0);
}

/** The replay of a run so far. Two runs of one seed and length have the same one only if their inputs were the same. */
function replayOf(page) {
  page.game.end();
  return page.heard('game-over').at(-1).replay;
}

async function untouchedReplay(page, ticks) {
  await page.game.start();
  page.ticks(ticks);
  return replayOf(page);
}

async function expectStillness({ frames, probe }) {
  frames.next();
  await eventually(() => !probe.timers.size && probe.audio.every(({ state }) => state !== 'running'));
  expect(frames.waiting).to.equal(0);
}

export function attentionManners(tag, { key }) {
  describe('1. before Play', () => {
    it('takes no focus, key or wheel, makes no sound, stores nothing and loads no engine', async () => {
      const page = await openPage(tag);
      await eventually(() => page.find('slot > svg path'));
      expect(page.doc.activeElement).to.equal(page.doc.body);
      await expectWheelToScroll(page);
      const heard = keysHeardBy(page);
      page.part('play').focus();
      for (const name of [key, 'p', 'm']) await press(name);
      expect(heard.map(({ defaultPrevented }) => defaultPrevented)).to.eql(Array(6).fill(false));
      expect([page.probe.audio.length, page.probe.webgl.length, localStorage.length]).to.eql([0, 0, 0]);
      const files = page.win.performance
        .getEntriesByType('resource')
        .filter(({ name }) => name.includes('/dist/'));
      expect(files.map(({ name }) => /arcade\.js$|-poster-/.test(name))).to.eql([true, true]);
    });

    it('lets a finger scroll the page', async () => {
      await useTouchScreen();
      const page = await openPage(tag);
      await swipe(centreOf(page.game), 0, -80);
      await eventually(() => page.win.scrollY > 0);
      expect(page.game.state).to.equal('idle');
    });

    it('keeps a demo silent, unfocused and out of storage', async () => {
      const page = await openPage(tag, 'demo');
      await page.until('watching');
      await click(page.doc.querySelector('h1'));
      page.ticks(200);
      expect(page.snapshot().tick).to.equal(200);
      expect(page.doc.activeElement).to.equal(page.doc.body);
      expect([page.probe.audio.length, localStorage.length]).to.eql([0, 0]);
      expect(page.story()).to.eql(['watching']);
    });
  });

  describe('2. keys, wheel and touch', () => {
    it('keeps its own keys from the page, and passes on the rest', async () => {
      const page = await openPage(tag);
      await page.play();
      const heard = keysHeardBy(page);
      const captured = [];
      page.doc.addEventListener('keydown', (event) => captured.push(event), true);
      for (const name of [key, 'm', 'z']) await press(name);
      expect(heard.map(({ code }) => code)).to.eql(['KeyZ', 'KeyZ']);
      expect(captured.map(({ defaultPrevented }) => defaultPrevented)).to.eql([true, true, false]);
    });

    it('ignores keys with Ctrl, Meta or Alt', async () => {
      const page = await openPage(tag, 'seed="keys"');
      const untouched = await untouchedReplay(page, 20);
      await page.game.start();
      const heard = keysHeardBy(page);
      // Or the browser's own shortcuts could take the focus, which rightly pauses the run.
      for (const type of ['keydown', 'keyup'])
        page.win.addEventListener(type, (event) => event.preventDefault());
      for (const modifier of ['Control', 'Meta', 'Alt']) {
        await sendKeys({ down: modifier });
        await press(key);
        await sendKeys({ up: modifier });
      }
      page.ticks(20);
      expect(heard.filter(({ code, type }) => code === key && type === 'keydown')).to.have.length(3);
      expect(replayOf(page)).to.equal(untouched);
    });

    it('reads keys by position, not by letter', async () => {
      const page = await openPage(tag);
      await page.play();
      const type = (init) =>
        page.game.shadowRoot.activeElement.dispatchEvent(
          new page.win.KeyboardEvent('keydown', { bubbles: true, ...init }),
        );
      type({ key: 'p', code: 'KeyR' });
      expect(page.game.state).to.equal('playing');
      type({ key: 'з', code: 'KeyP' });
      expect(page.game.state).to.equal('paused');
    });

    it('lets Tab leave, and then hears no key', async () => {
      const page = await openPage(tag);
      await page.play();
      await press('Tab');
      expect(page.doc.activeElement.id).to.equal('after');
      await press('p');
      expect(page.game.state).to.equal('paused');
    });

    it('lets the wheel scroll the page during a run', async () => {
      const page = await openPage(tag);
      await page.play();
      await expectWheelToScroll(page);
    });

    it('holds the page still under a finger only while a run is playing', async () => {
      await useTouchScreen();
      const page = await openPage(tag);
      await page.play();
      await swipe(centreOf(page.part('field')), 0, -80);
      expect(page.win.scrollY).to.equal(0);
      page.game.pause();
      await settle();
      await swipe(centreOf(page.part('heading')), 0, -80);
      await eventually(() => page.win.scrollY > 0);
    });
  });

  describe('3. losing the reader', () => {
    const setHidden = ({ doc, win }, hidden) => {
      Object.defineProperty(doc, 'hidden', { value: hidden, configurable: true });
      doc.dispatchEvent(new win.Event('visibilitychange'));
    };
    const losses = {
      focus: [(page) => click(page.doc.querySelector('#after')), (page) => page.part('field').focus()],
      window: [() => window.focus(), (page) => page.win.focus()],
      tab: [(page) => setHidden(page, true), (page) => setHidden(page, false)],
      viewport: [(page) => page.win.scrollTo(0, 2000), (page) => page.win.scrollTo(0, 0)],
    };
    for (const [what, [leave, comeBack]] of Object.entries(losses)) {
      it(`pauses on losing the ${what}, and stays paused on its return`, async () => {
        const page = await openPage(tag);
        await page.play();
        await leave(page);
        await page.until('paused');
        await comeBack(page);
        await settle();
        page.frames.next();
        expect([page.game.state, page.snapshot().tick]).to.eql(['paused', 0]);
      });
    }

    it('lets go of a key that was down when the focus left', async () => {
      const page = await openPage(tag, 'seed="keys"');
      const untouched = await untouchedReplay(page, 20);
      await page.game.start();
      await sendKeys({ down: key });
      page.doc.querySelector('#after').focus();
      await sendKeys({ up: key });
      page.game.resume();
      page.ticks(20);
      expect(replayOf(page)).to.equal(untouched);
    });

    it('counts a stalled frame as one tick', async () => {
      const page = await openPage(tag);
      await page.play();
      page.ticks(3);
      page.frames.next(5000);
      expect(page.snapshot().tick).to.be.within(3, 4);
    });
  });

  describe('4. at rest', () => {
    it('runs no frame, timer or audio on the poster, in a pause or on an ending', async () => {
      const page = await openPage(tag);
      await expectStillness(page);
      await page.play();
      await eventually(() => page.probe.audio[0]?.state === 'running');
      expect(page.frames.waiting).to.equal(1);
      await press('p');
      await expectStillness(page);
      await press('p');
      page.ticks(5);
      await page.end();
      await expectStillness(page);
    });

    it('stops a demo that is out of view, and goes on when it is back', async () => {
      const page = await openPage(tag, 'demo');
      await page.until('watching');
      page.win.scrollTo(0, 2000);
      await eventually(() => !page.frames.waiting);
      await expectStillness(page);
      page.win.scrollTo(0, 0);
      await eventually(() => page.frames.waiting === 1);
    });

    it('watches a gamepad in a pause only while it has the focus', async () => {
      const page = await openPage(tag);
      await page.play();
      page.game.pause();
      page.connectGamepad();
      page.frames.next();
      expect(page.frames.waiting).to.equal(1);
      await click(page.doc.querySelector('#after'));
      await sleep(0);
      await expectStillness(page);
    });
  });
}
