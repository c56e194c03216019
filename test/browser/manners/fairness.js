import { expect } from 'chai';
import { click, eventually, goldenRuns, openPage, press } from '../../support/stage-page.js';

async function expectNothingFromAxe({ win, doc }, screen) {
  if (!win.axe) {
    doc.head.append(Object.assign(doc.createElement('script'), { src: '/node_modules/axe-core/axe.min.js' }));
    await eventually(() => win.axe);
  }
  const { violations } = await win.axe.run(doc);
  const found = Array.from(
    violations,
    ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
  );
  expect(found, screen).to.eql([]);
}

export function fairnessManners(tag, player, mode) {
  describe('9. the same everywhere', () => {
    it('plays a second as the same 60 ticks at 30, 60 and 144 frames a second', async () => {
      const page = await openPage(tag, 'seed="rate"');
      const snapshots = [];
      for (const rate of [30, 60, 144]) {
        await page.game.start();
        page.frames.next();
        await press(player.key);
        for (let frame = 0; frame < rate; frame++) page.frames.next(1000 / rate);
        snapshots.push(page.snapshot());
      }
      expect(snapshots[0].tick).to.equal(60);
      expect(snapshots).to.eql(Array(3).fill(snapshots[0]));
    });

    it('ends each golden replay where Node does', async () => {
      const page = await openPage(tag);
      // Nothing is drawn without a size, so the runs go quickly.
      page.game.style.cssText = 'height: 88px';
      for (const { result, snapshot } of await goldenRuns(tag, mode)) {
        page.game.replay = result.replay;
        await page.game.start();
        page.ticks(Infinity);
        expect(page.snapshot()).to.eql(snapshot);
      }
    });
  });

  describe('10. for everyone', () => {
    it('gives axe nothing on any screen', async () => {
      const page = await openPage(tag, 'seed="axe"');
      await expectNothingFromAxe(page, 'poster');
      await page.open('help');
      await expectNothingFromAxe(page, 'help over the poster');
      await press('Escape');
      await page.play();
      await expectNothingFromAxe(page, 'play');
      await player.score(page);
      await press('Escape');
      for (const button of [
        'help',
        'back',
        'high-scores',
        'back',
        'end-run',
        'high-scores',
        'back',
        'watch-replay',
        'pause',
        'back',
      ]) {
        await expectNothingFromAxe(page, `before ${button}`);
        page.wait();
        await click(page.part(button));
        await eventually(() => !page.find('.waiting'));
        if (button === 'watch-replay') await page.until('watching');
      }
      await page.open('settings');
      await expectNothingFromAxe(page, 'the last screen');
      page.game.replay = 'nonsense';
      await page.game.start();
      expect(page.game.state).to.equal('error');
      await expectNothingFromAxe(page, 'error');
    });

    it('gives axe nothing in a demo', async () => {
      const page = await openPage(tag, 'demo');
      await page.until('watching');
      await expectNothingFromAxe(page, 'demo');
    });

    if (player.winAt) {
      it('gives axe nothing after a win', async () => {
        const page = await openPage(tag, `seed="axe" ${player.winAt}`);
        await page.play();
        await player.score(page);
        page.frames.until(() => page.game.state === 'won');
        await page.untilEnding();
        await expectNothingFromAxe(page, 'win');
      });
    }

    it('announces state and score politely, and not on every point', async () => {
      const page = await openPage(tag, 'seed="axe"');
      await page.play();
      const region = page.find('[role=status]');
      expect(region.textContent).to.match(/^Playing /);
      const spoken = [];
      new MutationObserver(() => spoken.push(region.textContent)).observe(region, { childList: true });
      await player.score(page);
      await press('p');
      const { tick, score } = page.snapshot();
      expect(spoken.filter((text) => text.startsWith('Score')).length).to.be.at.most(tick / 480);
      expect(region.textContent).to.equal('Paused');
      page.game.resume();
      expect(region.textContent).to.equal('');
      await page.end();
      expect(region.textContent).to.contain(`Score ${score}.`);
    });
  });
}
