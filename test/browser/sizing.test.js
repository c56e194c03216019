import { expect } from 'chai';
import { closePages, eventually, openPage, settle } from '../support/stage-page.js';

const TAG = 'serpent-game';
const GAME = `<${TAG}></${TAG}>`;
const size = ({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight];
const canvasSize = (page) => [page.find('canvas').width, page.find('canvas').height];

// The page's column is 320 px wide and the window is 800 by 600.
const LAYOUTS = {
  'a column': [GAME, 320, 320],
  'a 280 px column': [`<div style="width:280px">${GAME}</div>`, 280, 280],
  'a wide column': [`<div style="width:765px">${GAME}</div>`, 765, 450],
  'a column too wide for the window’s height': [`<div style="width:1500px">${GAME}</div>`, 1500, 600],
  'a flex row': [`<div style="display:flex">${GAME}</div>`, 320, 320],
  'a centred flex column': [
    `<div style="display:flex;flex-direction:column;align-items:center">${GAME}</div>`,
    320,
    320,
  ],
  'a centred grid': [`<div style="display:grid;place-items:center">${GAME}</div>`, 320, 320],
  'a table cell': [`<table cellspacing="0" cellpadding="0"><td>${GAME}</table>`, 320, 320],
  'a right-to-left page': [`<div dir="rtl">${GAME}</div>`, 320, 320],
  'the host’s height': [`<${TAG} style="height:200px"></${TAG}>`, 320, 200],
  'the host’s aspect ratio': [`<${TAG} style="aspect-ratio:2"></${TAG}>`, 320, 160],
};

describe('size', () => {
  afterEach(closePages);

  for (const [layout, [body, width, height]] of Object.entries(LAYOUTS)) {
    it(`fits ${layout}, with no shift on Play`, async () => {
      const page = await openPage(TAG, '', { body });
      // The game keeps clear of a scroll bar, whose size differs between machines.
      page.doc.documentElement.style.scrollbarWidth = 'none';
      const placeInPage = () => page.game.getBoundingClientRect().top + page.win.scrollY;
      const before = [placeInPage(), page.game.offsetLeft, ...size(page.game)];
      expect(size(page.game)).to.eql([width, height]);
      await page.game.start();
      expect([placeInPage(), page.game.offsetLeft, ...size(page.game)]).to.eql(before);
      expect(canvasSize(page)).to.eql([width, height - 44]);
    });
  }

  it('has its size as soon as it is in the page', async () => {
    const { doc } = await openPage(TAG);
    expect(size(doc.querySelector('main').appendChild(doc.createElement(TAG)))).to.eql([320, 320]);
  });

  for (const style of ['transform:scale(1.5);transform-origin:0 0', 'zoom:1.5']) {
    it(`stays sharp under ${style}`, async () => {
      const page = await openPage(TAG, '', { body: `<div style="width:300px;${style}">${GAME}</div>` });
      await page.play();
      expect(canvasSize(page)).to.eql([450, 384]);
    });
  }

  it('follows a resize while paused', async () => {
    const page = await openPage(TAG);
    await page.play();
    page.game.pause();
    page.game.style.width = '400px';
    await settle();
    expect(canvasSize(page)).to.eql([400, 356]);
  });

  const HIDING_PLACES = {
    details: [`<details><summary>Game</summary>${GAME}</details>`, (box) => (box.open = true)],
    dialog: [`<dialog>${GAME}</dialog>`, (box) => box.showModal()],
    section: [`<section hidden>${GAME}</section>`, (box) => (box.hidden = false)],
  };
  for (const [name, [body, reveal]] of Object.entries(HIDING_PLACES)) {
    it(`plays after beginning hidden in a ${name}`, async () => {
      const page = await openPage(TAG, '', { body });
      reveal(page.doc.querySelector(name));
      await eventually(() => page.find('slot > svg path'));
      await page.play();
      await settle();
      expect([page.game.state, page.find('canvas').width >= 320]).to.eql(['playing', true]);
    });
  }
});
