import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { botRun } from 'arcade-elements/rules';
import { ALL_MODES } from '../../src/catalogue.js';
import { startSites } from '../support/host-page.js';
import { medalFor } from '../support/medals.js';

const sites = await startSites();
after(sites.close);

describe('playRun, on the elements of arcade.js', () => {
  let page;
  before(async () => {
    ({ page } = await sites.open(`${sites.scriptTag}<script type="module">
      import { playRun } from '${sites.files}/arcade/module/testing.js';
      window.playRun = playRun;
      window.fresh = (tag) => {
        document.body.replaceChildren(Object.assign(document.createElement(tag), { seed: 'test' }));
        heard.length = 0;
        return document.querySelector(tag);
      };
      window.story = () => heard.filter(({ type }) => type !== 'game-score').map(({ type, detail }) => detail.state ?? type);
    </script>`));
  });

  for (const { tag, mode } of ALL_MODES) {
    it(`fires a person’s events for <${tag}> in ${mode}, from the bot and from its replay, with no frame, canvas or storage`, async () => {
      const expected = botRun(tag, { seed: 'test', maxTicks: 900, options: { mode } });
      const medal = medalFor(tag, mode, expected.score);
      for (const settings of [{ maxTicks: 900 }, { replay: expected.replay }]) {
        const [result, heard, leftovers] = await page.evaluate(
          async ([name, chosen, given]) => {
            const game = Object.assign(window.fresh(name), given);
            const played = await window.playRun(game, chosen);
            return [
              played,
              window.heard,
              [
                game.score,
                game.snapshot().tick,
                game.shadowRoot.querySelector('canvas'),
                localStorage.length,
              ],
            ];
          },
          [tag, settings, settings.replay ? {} : { mode }],
        );
        const details = (type) => heard.filter((event) => event.type === type).map(({ detail }) => detail);
        assert.deepEqual([result, leftovers], [expected, [expected.score, expected.ticks, null, 0]]);
        assert.deepEqual(details('game-over'), [
          { ...expected, best: expected.score, ranked: false, challenged: false, assisted: false, medal },
        ]);
        assert.deepEqual(
          [details('game-start').length, details('game-score').reduce((sum, { delta }) => sum + delta, 0)],
          [1, expected.score],
        );
      }
    });
  }

  it('obeys a listener that ends, pauses, resets, restarts or removes', async () => {
    const stories = await page.evaluate(async () => {
      const told = {};
      for (const method of ['end', 'pause', 'reset', 'remove', 'start']) {
        const game = window.fresh('serpent-game');
        let called;
        game.addEventListener('game-score', () => (called = game[method]()), { once: true });
        game.addEventListener(
          'game-state',
          ({ detail }) => detail.state === 'paused' && setTimeout(() => game.resume()),
        );
        await window.playRun(game, { untilScore: 30 });
        await called;
        told[method] = window.story().join();
      }
      return told;
    });
    assert.deepEqual(stories, {
      end: 'playing,game-start,over,game-over',
      pause: 'playing,game-start,paused,playing,over,game-over',
      reset: 'playing,game-start,idle',
      start: 'playing,game-start,loading,playing,game-start',
      remove: 'playing,game-start',
    });
  });

  it('drives a prize flow, and a refusal, with the answers that it is given', async () => {
    const told = await page.evaluate(async () => {
      const stories = [];
      for (const [server, given] of [
        [{ prize: 'SAVE10', rank: 3, claim: 'MINE' }, { board: 'Spring' }],
        [{}, { mode: 'eclipse' }],
        [{ refusal: 'board-closed' }],
        [{ refusal: 'no-tries-left' }, { rankedOnly: true }],
      ]) {
        const game = Object.assign(window.fresh('serpent-game'), given);
        const { score, ticks } = await window.playRun(game, { untilScore: 10, server });
        const detailOf = (wanted) => window.heard.find(({ type }) => type === wanted)?.detail;
        const [start, over, submit, error] = ['start', 'over', 'submit', 'error'].map((name) =>
          detailOf(`game-${name}`),
        );
        const story = window.story().filter((type) => type !== 'game-status');
        stories.push({
          score,
          ticks,
          story: story.join(),
          ranked: [start?.ranked, over?.ranked],
          submit,
          error,
        });
      }
      return stories;
    });
    const [won, plain, unranked, barred] = told;
    const receipt = { game: 'serpent-game', board: 'spring', rank: 3, claim: 'MINE', prize: 'SAVE10' };
    assert.deepEqual([won.submit, won.ranked], [{ ...receipt, score: won.score }, [true, true]]);
    assert.deepEqual([plain.submit.board, plain.submit.prize], ['serpent-game-eclipse', null]);
    assert.deepEqual([unranked.error.reason, unranked.ranked], ['board-closed', [false, false]]);
    assert.deepEqual([barred.error.code, barred.error.reason, barred.ticks], ['refused', 'no-tries-left', 0]);
    assert.deepEqual(
      [won.story, unranked.story, barred.story],
      [
        'playing,game-start,over,game-over,game-submit',
        'playing,game-start,game-error,over,game-over',
        'loading,idle,game-error',
      ],
    );
  });

  it('names what it can’t play, and leaves the element alone', async () => {
    const [messages, story] = await page.evaluate(
      async (replay) => {
        const game = window.fresh('serpent-game');
        const calls = [
          [game, { replay }],
          [game, { maxTicks: -1 }],
          [game, { server: { price: 'SAVE10' } }],
          [game, { server: { prize: 7 } }],
          [document.body],
          [null],
          [document.createElement('serpent-game')],
        ];
        return [
          await Promise.all(calls.map((call) => window.playRun(...call).catch(String))),
          window.story(),
        ];
      },
      botRun('vector-rocks', { maxTicks: 1 }).replay,
    );
    assert.match(
      messages.join(),
      /^ReplayError.*vector-rocks.*RangeError.*"price".*prize must be.*<body>.*not null.*in the page/,
    );
    assert.deepEqual(story, []);
  });
});
