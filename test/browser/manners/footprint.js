import { expect } from 'chai';
import { eventually, openPage, settle, sleep } from '../../support/stage-page.js';

const LIT_GLOBALS = [
  'litPropertyMetadata',
  'reactiveElementVersions',
  'litHtmlVersions',
  'litElementVersions',
];
const liveContexts = ({ probe }) => probe.webgl.filter((context) => !context.isContextLost()).length;

function colourCount(canvas) {
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

/** Plays every game on a page, and then goes back to the first. */
export async function playInTurn(page) {
  for (const game of page.doc.querySelectorAll('main > :not(h1)')) {
    await game.start();
    page.frames.ticks(game, 2);
    expect([game.state, game.snapshot().tick]).to.eql(['playing', 2]);
    expect(liveContexts(page)).to.be.at.most(4);
  }
  expect(colourCount(page.find('canvas'))).to.be.above(8);
  page.game.resume();
  page.ticks(3);
  expect([page.game.state, page.snapshot().tick]).to.eql(['playing', 5]);
  expect(page.probe.audio.length).to.be.at.most(1);
  expect(page.heard('game-error')).to.eql([]);
}

export function footprintManners(tag, player) {
  describe('5. the page’s own things', () => {
    it('adds no global, changes no prototype or style, logs nothing and contacts nobody', async () => {
      const page = await openPage(tag, 'seed="quiet"');
      const { win, doc, probe } = page;
      await page.play();
      await player.score(page);
      await page.end();
      const added = Object.getOwnPropertyNames(win).filter((name) => !probe.before.globals.includes(name));
      expect(LIT_GLOBALS).to.include.members(added);
      expect(
        probe.prototypeMembers().filter((member, at) => member !== probe.before.members[at]),
      ).to.have.length(0);
      expect([doc.querySelectorAll('[style], style').length, doc.adoptedStyleSheets.length]).to.eql([0, 0]);
      expect([...probe.listeners].filter(({ type }) => /error|rejection/.test(type))).to.eql([]);
      const folders = win.performance
        .getEntriesByType('resource')
        .map(({ name }) => name.replace(location.origin, '').split('/')[1]);
      expect(['dist', 'test']).to.include.members([...folders]);
      page.expectQuiet();
    });

    it('leaves a listener’s error to the page, and plays on', async () => {
      const page = await openPage(tag);
      page.game.addEventListener('game-start', new page.win.Function('throw new Error("the host’s own")'));
      await page.play();
      page.ticks(5);
      expect(page.snapshot().tick).to.equal(5);
      expect(page.probe.logged.join()).to.contain('the host’s own');
    });
  });

  describe('6. many, moved and removed', () => {
    it('plays five in turn, with a still picture on the one that gave up its context', async () => {
      await playInTurn(await openPage(tag, '', { body: `<${tag}></${tag}>`.repeat(5) }));
    });

    it('keeps its run, paused, when it is moved', async () => {
      const page = await openPage(tag);
      await page.play();
      page.ticks(30);
      const before = page.snapshot();
      page.doc.body.prepend(page.game);
      await settle();
      expect([page.game.state, page.snapshot()]).to.eql(['paused', before]);
      page.game.resume();
      page.ticks(5);
      expect(page.snapshot().tick).to.equal(35);
    });

    it('frees all that it held when removed, and works when put back', async () => {
      const page = await openPage(tag);
      const { probe, frames, game } = page;
      await page.play();
      page.ticks(30);
      game.remove();
      await eventually(() => probe.audio[0].state === 'closed');
      expect([
        liveContexts(page),
        frames.waiting,
        probe.timers.size,
        probe.listeners.size,
        probe.observers.size,
      ]).to.eql([0, 0, 0, 0, 0]);
      expect([game.state, game.snapshot()]).to.eql(['idle', null]);
      page.doc.body.prepend(game);
      await page.play();
      page.expectQuiet();
    });

    it('leaves no listener when removed with the focus on its poster', async () => {
      const page = await openPage(tag);
      page.part('play').focus();
      page.connectGamepad();
      page.game.remove();
      await sleep(0);
      expect([page.probe.listeners.size, page.frames.waiting]).to.eql([0, 0]);
    });

    it('isn’t revived by files that arrive after it was removed', async () => {
      const page = await openPage(tag);
      const started = page.game.start();
      page.game.remove();
      await started;
      await eventually(() =>
        page.win.performance.getEntriesByType('resource').some(({ name }) => name.includes('cabinet')),
      );
      await sleep(100);
      expect([page.game.state, page.probe.webgl.length, page.frames.waiting]).to.eql(['idle', 0, 0]);
    });
  });
}
