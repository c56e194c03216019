// For tests with Playwright: one game in a page, as a reader meets it.
import { findSwap, kindsOf } from './find-swap.js';
import { playTicks, untilState } from './host-page.js';

/** A long article under a sticky header, with no `scroll-padding`. */
export const article = (markup) => `<body style="margin:0">
  <header style="position:sticky;top:0;z-index:1;height:56px;background:#fff"></header>
  <div style="height:1200px"></div>${markup}<div style="height:3000px"></div>`;

export function readerOf({ page }, tag) {
  const reader = {
    page,
    part: (name) => page.locator(`${tag} [part~=${name}]`),
    state: () => page.$eval(tag, (game) => game.state),
    until: (state) => untilState(page, tag, state),
    shows: (text) => page.locator(tag).getByText(text).first().waitFor(),
    ticks: (count) => playTicks(page, tag, count),
    /** Lets time pass on a screen. */
    wait: (ms = 1000) => page.evaluate((time) => window.manualFrames.next(time), ms),
    heard: (type) =>
      page.evaluate(
        (wanted) => window.heard.filter((event) => event.type === wanted).map(({ detail }) => detail),
        type,
      ),
    async hears(type, count = 1) {
      const hasHeard = ([wanted, least]) =>
        window.heard.filter((event) => event.type === wanted).length >= least;
      await page.waitForFunction(hasHeard, [type, count], { polling: 20 });
      return (await reader.heard(type)).at(-1);
    },
    /** Presses a button that begins a run. */
    async begin(name = 'play', state = 'playing') {
      await reader.part(name).click();
      await reader.until(state);
    },
    /** Plays on, and ends the run from the pause. Gives the detail of its `game-over`. */
    async endAfter(ticks) {
      await reader.ticks(ticks);
      await page.keyboard.press('p');
      await reader.part('end-run').click();
      await reader.wait();
      return (await reader.heard('game-over')).at(-1);
    },
    async swapSweets() {
      const snapshot = await reader.ticks(0);
      const { from, to } = findSwap(kindsOf(snapshot));
      for (const [row, col] of [from, to])
        await reader
          .part('cell')
          .nth(row * snapshot.cols + col)
          .click();
    },
  };
  return reader;
}
