import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { click, eventually, openPage, press, settle } from '../../support/stage-page.js';

const HEADER_PX = 56;
const stored = (name) => JSON.parse(localStorage.getItem(`arcade-elements:${name}`));
const savedScores = (tag) => Object.values(stored(tag)?.tables ?? {}).flatMap(({ entries }) => entries);

export function readerManners(tag, player) {
  const inArticle = (attributes = '') =>
    openPage(tag, '', {
      body: `<div style="position:fixed;z-index:1;inset:0 0 auto;height:${HEADER_PX}px;background:#fff"></div>
        <div style="height:900px"></div><${tag} seed="reader" ${attributes}></${tag}>`,
    });

  /** Scrolls so that the game's top is this far down the window. */
  async function placeAt({ game, win }, top) {
    win.scrollBy(0, game.getBoundingClientRect().top - top);
    await settle();
  }

  function expectAllInView({ find, win }) {
    const { top, bottom } = find('.stage').getBoundingClientRect();
    expect(top).to.be.at.least(HEADER_PX - 1);
    expect(bottom).to.be.at.most(win.innerHeight + 1);
  }

  async function scoreAndEnd(page) {
    await page.play();
    await player.score(page);
    await page.end();
    page.wait();
  }

  describe('11. the reader’s keys and view', () => {
    it('takes no key out of sight: on the poster, in a pause or on an ending', async () => {
      const page = await openPage(tag);
      const screens = {
        idle: () => page.part('play').focus(),
        paused: () => page.play().then(() => press('p')),
        over: () => (page.game.resume(), page.game.end()),
      };
      for (const [state, reach] of Object.entries(screens)) {
        page.win.scrollTo(0, 0);
        await settle();
        await reach();
        page.wait();
        page.win.scrollTo(0, 1000);
        await settle();
        for (const key of ['Space', 'ArrowDown']) {
          const before = page.win.scrollY;
          await press(key);
          await eventually(() => page.win.scrollY > before);
          // A key scrolls smoothly, and the next mustn't be taken for the end of it.
          for (let last; last !== page.win.scrollY; await settle()) last = page.win.scrollY;
        }
        for (const key of ['m', 'p', 'Enter']) await press(key);
        expect([page.game.state, localStorage.length]).to.eql([state, 0]);
      }
    });

    it('comes wholly into view on Play and Resume, and pauses once it is cut off or covered', async () => {
      const page = await inArticle();
      await placeAt(page, -60);
      await page.play();
      expectAllInView(page);
      const { innerHeight } = page.win;
      for (const top of [HEADER_PX - 40, innerHeight - 12, innerHeight - page.game.offsetHeight + 40]) {
        await settle();
        expect(page.game.state).to.equal('playing');
        await placeAt(page, top);
        await page.until('paused');
        page.game.resume();
        expectAllInView(page);
      }
    });

    it('comes into view for a page that the reader opens', async () => {
      const page = await inArticle();
      await placeAt(page, page.win.innerHeight - 100);
      await page.open('settings');
      expectAllInView(page);
    });

    it('makes do with the room that a window has', async () => {
      const page = await inArticle('style="height:800px"');
      await page.game.start();
      await settle();
      expectAllInView(page);
      expect([page.game.state, page.game.offsetHeight]).to.eql(['playing', 800]);
      page.game.reset();
      expect(page.find('.stage').offsetHeight).to.equal(800);
    });

    it('counts three after a pause before anything moves', async () => {
      const page = await openPage(tag);
      await page.play();
      page.ticks(5);
      for (const key of ['p', 'p']) await press(key);
      const counted = new Set();
      while (page.part('count')) {
        counted.add(page.part('count').textContent);
        expect(page.snapshot().tick).to.equal(5);
        page.frames.next(50);
      }
      page.ticks(5);
      expect([[...counted], page.snapshot().tick]).to.eql([['3', '2', '1'], 10]);
    });
  });

  describe('12. the reader’s result', () => {
    it('takes a name that is typed at the ending, whose field the arrows reach too', async () => {
      const page = await openPage(tag, 'seed="reader"');
      await scoreAndEnd(page);
      await sendKeys({ type: 'Sam P' });
      expect([page.game.state, stored('player'), savedScores(tag)[0].name]).to.eql([
        'over',
        { name: 'Sam P', version: 1 },
        'Sam P',
      ]);
      const reached = [];
      for (const key of ['ArrowDown', 'ArrowUp']) {
        await press(key);
        reached.push(page.game.shadowRoot.activeElement);
      }
      expect(reached).to.eql([page.part('play-again'), page.part('name')]);
    });

    it('keeps the score of a run that is restarted, and says of one that is ended only that', async () => {
      const page = await openPage(tag, 'seed="reader"');
      await page.play();
      await player.score(page);
      const { score } = page.game;
      await press('p');
      page.wait();
      await click(page.part('restart'));
      expect([savedScores(tag).map((entry) => entry.score), page.heard('game-over')]).to.eql([[score], []]);
      await press('p');
      page.part('end-run').focus();
      for (const key of ['Enter', 'Enter']) await press(key);
      expect([page.game.state, page.part('heading').textContent.toLowerCase()]).to.eql(['over', 'run ended']);
    });

    it('opens help, high scores and settings from the poster, the pause and the ending', async () => {
      const page = await openPage(tag);
      const hasFetchedMenus = () =>
        page.win.performance.getEntriesByType('resource').some(({ name }) => name.includes('menus'));
      await page.play();
      await page.end();
      expect(hasFetchedMenus()).to.equal(false);
      const screens = [
        () => {},
        () => page.game.start().then(() => page.game.pause()),
        () => page.game.reset(),
      ];
      for (const reach of screens) {
        await reach();
        const { state } = page.game;
        for (const [name, text] of Object.entries({
          help: 'Modelled on',
          'high-scores': 'No scores',
          settings: 'Game speed',
        })) {
          await page.open(name);
          expect(page.part('screen').textContent).to.contain(text);
          await press('Escape');
          expect([page.game.state, page.game.shadowRoot.activeElement]).to.eql([state, page.part(name)]);
        }
      }
      page.expectQuiet();
    });
  });
}
