import { sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { click, eventually, mountFrame, openPage, press, settle } from '../../support/stage-page.js';

const STRICT_POLICY = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";

function refuseWebGl({ win }) {
  const { prototype } = win.HTMLCanvasElement;
  const { getContext } = prototype;
  prototype.getContext = function (kind, ...rest) {
    return kind === 'webgl' ? null : getContext.call(this, kind, ...rest);
  };
  return () => (prototype.getContext = getContext);
}

async function loseContext(page) {
  page.probe.webgl.at(-1).getExtension('WEBGL_lose_context').loseContext();
  await page.until('paused');
}

export function hardshipManners(tag, player, mode) {
  const scripts = ['/dist/arcade.js', `/dist/standalone/${tag}.js`];

  async function expectWholeRun(page) {
    await page.play();
    await player.score(page);
    await page.end();
    const [{ score, best }] = page.heard('game-over');
    expect(best).to.equal(score).and.be.above(0);
    page.wait();
    await page.open('high-scores');
    expect(page.find('tbody').rows).to.have.length(1);
    page.expectQuiet();
  }

  describe('7. hard places', () => {
    for (const script of scripts) {
      it(`plays under a strict content policy, from ${script}`, async () => {
        await expectWholeRun(await openPage(tag, 'seed="strict"', { script, policy: STRICT_POLICY }));
      });

      it(`plays in a sandboxed frame, from ${script}`, async () => {
        const messages = [];
        const listening = new AbortController();
        addEventListener('message', ({ data }) => messages.push(data), { signal: listening.signal });
        const frame = mountFrame({ body: `<${tag}></${tag}>`, script, sandbox: 'allow-scripts' });
        const message = (wanted) => messages.find(({ type }) => type === wanted);
        await eventually(() => message('ready'));
        // A frame in another process takes clicks only once it has been painted.
        for (; !message('game-request'); await settle())
          await sendMouse({ type: 'click', position: message('ready').position });
        await eventually(() => message('game-start'));
        frame.contentWindow.postMessage('end', '*');
        await eventually(() => message('game-over'));
        listening.abort();
        expect(messages.filter((entry) => typeof entry === 'string' || entry.type === 'game-error')).to.eql(
          [],
        );
      });
    }

    it('never submits a form that it is in', async () => {
      const page = await openPage(tag, '', {
        body: `<form><${tag} seed="form"></${tag}><button>Send</button></form>`,
      });
      let submitted = 0;
      page.doc.forms[0].onsubmit = () => !++submitted;
      await page.play();
      await player.score(page);
      await page.end();
      page.wait();
      await click(page.part('name'));
      await press('Enter');
      await eventually(() => page.find('tbody'));
      expect([submitted, page.find('tbody').rows.length]).to.eql([0, 1]);
    });

    it('plays inside another shadow root, and its events cross it', async () => {
      const page = await openPage(tag, '', { body: '<div></div>' });
      const root = page.doc.querySelector('div').attachShadow({ mode: 'closed' });
      page.game = root.appendChild(page.doc.createElement(tag));
      Object.assign(page.game, { seed: 'shadow', mode });
      await expectWholeRun(page);
    });

    const refuse = () => {
      throw new DOMException('refused');
    };
    const storages = {
      blocked: (win) => Object.defineProperty(win, 'localStorage', { get: refuse }),
      full: (win) => (win.Storage.prototype.setItem = refuse),
      'not JSON': () =>
        ['player', tag].forEach((name) => localStorage.setItem(`arcade-elements:${name}`, '{"vers')),
      'of the wrong shape': () => {
        localStorage.setItem('arcade-elements:player', '{"version":1,"name":{},"muted":"x"}');
        localStorage.setItem(`arcade-elements:${tag}`, '{"version":1,"tables":7}');
      },
    };
    for (const [trouble, cause] of Object.entries(storages)) {
      it(`plays with storage ${trouble}`, async () => {
        const page = await openPage(tag, 'seed="storage"');
        cause(page.win);
        await expectWholeRun(page);
      });
    }
  });

  describe('8. failures', () => {
    it('pauses when its context is lost, and then goes on', async () => {
      const page = await openPage(tag);
      await page.play();
      page.ticks(10);
      await loseContext(page);
      await click(page.part('resume'));
      page.ticks(10);
      expect([page.game.state, page.snapshot().tick, page.probe.webgl.at(-1).isContextLost()]).to.eql([
        'playing',
        20,
        false,
      ]);
      page.expectQuiet();
    });

    it('keeps the run when no new context can be had at first', async () => {
      const page = await openPage(tag);
      await page.play();
      page.ticks(10);
      await loseContext(page);
      const allow = refuseWebGl(page);
      await click(page.part('resume'));
      expect(page.game.state).to.equal('error');
      allow();
      await page.play();
      expect([page.snapshot().tick, page.heard('game-start').length]).to.eql([10, 1]);
    });

    it('names WebGL when there is none, and a retry works', async () => {
      const page = await openPage(tag);
      const allow = refuseWebGl(page);
      await page.play('error');
      expect(page.heard('game-error')[0].code).to.equal('webgl');
      expect(page.part('error').textContent).to.contain('WebGL');
      allow();
      await page.play();
    });

    it('names a file that fails to load, and a retry works', async () => {
      const page = await openPage(tag, '', { script: '/down/arcade.js' });
      await page.play('error');
      const [{ code, message }] = page.heard('game-error');
      expect(code).to.equal('load');
      expect(message).to.match(/-\w{8}\.js .*standalone/);
      expect(page.part('error').textContent).to.contain('did not load');
      await eventually(
        () =>
          page.win.performance.getEntriesByType('resource').filter(({ name }) => name.includes('/down/'))
            .length >= 4,
      );
      await settle();
      await page.play();
    });
  });
}
