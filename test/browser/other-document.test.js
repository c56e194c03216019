import { expect } from 'chai';
import { sendMouse } from '@web/test-runner-commands';
import { installManualFrames } from '../support/manual-frames.js';
import { centreOf, closePages, eventually, openPage, press, settle, sleep } from '../support/stage-page.js';

const TAG = 'vector-rocks';
/** It differs from its page in size and place, so that no measure of the wrong window agrees by luck. */
const FRAME =
  '<iframe style="position: absolute; left: 30px; top: 20px; width: 420px; height: 440px; border: 0"></iframe>';

/** A page that has our script, and in it an empty frame that has none, as a portal or a block editor makes. */
async function openPortal() {
  const page = await openPage(TAG, '', { body: FRAME });
  const frame = page.doc.querySelector('iframe');
  const inner = frame.contentWindow;
  inner.eval(`(${installManualFrames})(); manualFrames.takeClock()`);
  inner.document.body.style.margin = 0;
  page.game = Object.assign(page.doc.createElement(TAG), { seed: 'portal' });
  return Object.assign(page, {
    frame,
    inner,
    async clickInFrame(element) {
      const [x, y] = centreOf(element);
      await sendMouse({ type: 'click', position: [x + 30, y + 20] });
    },
  });
}

const isStyled = (page, selector) => page.win.getComputedStyle(page.find(selector)).position === 'absolute';

describe('an element in another document than its script’s', () => {
  afterEach(closePages);

  it('is styled, and is played there by mouse and keys', async () => {
    const page = await openPortal();
    const { game, inner } = page;
    const results = [];
    inner.addEventListener('game-over', ({ detail }) => results.push(detail.ticks));
    inner.document.body.append(game);
    await eventually(() => page.find('slot > svg path'));
    expect([isStyled(page, '.poster'), game.offsetHeight]).to.eql([true, 440]);
    await page.clickInFrame(page.part('play'));
    await page.until('playing');
    await press('Space');
    inner.manualFrames.ticks(game, 3);
    expect([isStyled(page, '.cabinet'), page.snapshot().tick, page.frames.waiting]).to.eql([true, 3, 0]);

    page.frame.style.width = '300px';
    await eventually(() => page.find('canvas').width === 300);
    if (game.state === 'playing') await press('p');
    inner.manualFrames.next(1000);
    await press('ArrowDown');
    await press('ArrowDown');
    await press('Enter');
    expect(results).to.eql([3]);
    inner.manualFrames.next(1000);
    await page.clickInFrame(page.part('help'));
    await eventually(() => page.find('.page'));
    expect(page.win.getComputedStyle(page.find('.page')).overflowY).to.equal('auto');
    page.expectQuiet();
  });

  it('pauses when that document scrolls it away', async () => {
    const page = await openPortal();
    page.inner.document.body.append(page.game);
    page.inner.document.body.style.paddingBottom = '2000px';
    await page.clickInFrame(page.part('play'));
    await page.until('playing');
    await settle();
    expect(page.game.state).to.equal('playing');
    page.inner.scrollTo(0, 100);
    await page.until('paused');
  });

  it('keeps its styles and its run when moved there and back, and leaves nothing behind', async () => {
    const page = await openPortal();
    const { game, inner, doc, frame } = page;
    frame.hidden = true;
    doc.body.append(game);
    await page.play();
    page.ticks(10);
    for (const [holder, frames, tick] of [
      [inner.document.body, inner.manualFrames, 20],
      [doc.body, page.frames, 30],
    ]) {
      frame.hidden = holder === doc.body;
      holder.append(game);
      await settle();
      expect([game.state, isStyled(page, '.stage'), isStyled(page, '.veil')]).to.eql(['paused', true, true]);
      game.resume();
      frames.ticks(game, 10);
      expect([game.state, page.snapshot().tick >= tick]).to.eql(['playing', true]);
    }
    game.remove();
    await sleep(0);
    expect([page.probe.listeners.size, page.probe.observers.size, inner.manualFrames.waiting]).to.eql([
      0, 0, 0,
    ]);
    page.expectQuiet();
  });

  it('is a styled table of scores, in that document’s language', async () => {
    const page = await openPortal();
    page.game = page.doc.createElement('arcade-scores');
    page.inner.document.body.append(page.game);
    await eventually(() => page.find('.frame'));
    expect(page.win.getComputedStyle(page.find('.frame')).borderTopWidth).to.equal('1px');
    page.inner.document.documentElement.lang = 'de';
    await eventually(() => !page.part('caption').textContent.includes('High scores'));
    page.expectQuiet();
  });
});
