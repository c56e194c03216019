import { expect } from 'chai';
import { checkGame } from '../../dist/module/testing.js';
import { isFirefox } from '../support/stage-page.js';
import { FAULTS, FAULTS_AT_LOAD } from './kit-games/faults.js';
import './kit-games/good-game.js';
import { smallGame } from './kit-games/small-game.js';

const SHARED = [
  window,
  document,
  document.body,
  Math,
  Date,
  Intl,
  performance,
  crypto,
  console,
  String.prototype,
];

/** All that a check could leave changed, by name. */
const pageNow = () =>
  new Map([
    ['html', document.documentElement.outerHTML],
    ['storage', JSON.stringify(localStorage)],
    ['focus', document.activeElement],
    ...SHARED.flatMap((owner, at) =>
      Object.entries(Object.getOwnPropertyDescriptors(owner)).map(([name, { value, get }]) => [
        `${name} of ${at}`,
        value ?? get,
      ]),
    ),
  ]);

/** Resolves with the message of a check's error, if any, once it has seen that the page is as it was. */
async function reportOf(...args) {
  const before = pageNow();
  const error = await checkGame(...args).catch((thrown) => thrown);
  const after = pageNow();
  const names = [...before.keys(), ...after.keys()];
  expect(names.filter((name) => !Object.is(before.get(name), after.get(name)))).to.eql([]);
  return error?.message;
}

async function expectFailures(game, patterns) {
  const report = await reportOf(game);
  expect(report).to.be.a('string');
  const [heading, ...entries] = report.split('\n\n').map((entry) => entry.replace(/\s+/g, ' '));
  expect(entries.length, report).to.equal(patterns.length);
  expect(heading).to.contain(`failed ${patterns.length} check`);
  for (const pattern of patterns)
    expect(entries.filter((entry) => pattern.test(entry)).length, `${pattern} in\n${report}`).to.equal(1);
}

describe('checkGame', () => {
  it('passes a good game, and gives the focus back', async () => {
    const button = document.body.appendChild(document.createElement('button'));
    button.focus();
    expect(await reportOf('good-game')).to.equal(undefined);
    button.remove();
  });

  it('stops a run that never ends, and needs none of the page’s frames, as in a background tab', async () => {
    let lastTick = 0;
    const endless = smallGame('endless-game', {
      rules: {
        step(state, input) {
          state.x = 200 + input;
          lastTick = Math.max(lastTick, state.tick);
        },
      },
    });
    const { requestAnimationFrame } = window;
    window.requestAnimationFrame = () => 0;
    const report = await reportOf(endless, { maxTicks: 200 });
    window.requestAnimationFrame = requestAnimationFrame;
    expect(report).to.equal(undefined);
    expect(lastTick).to.equal(200);
  });

  it('keeps two checks at once apart', async () => {
    const games = [smallGame('first-game', { onStep: () => Math.tan(1) }), smallGame('second-game')];
    const [first, second] = await Promise.allSettled(games.map((game) => checkGame(game, { maxTicks: 9 })));
    expect(first.reason.message).to.match(/^<first-game> failed 1 check\.\n\n1\. .*Math\.tan/);
    expect(second.status).to.equal('fulfilled');
  });

  it('names what is wrong with its own arguments', async () => {
    expect(await reportOf('no-game')).to.contain('<no-game> is not defined. Load the game’s script');
    for (const other of [undefined, document.body, HTMLElement])
      expect(await reportOf(other)).to.contain('a game that defineGame made');
    expect(await reportOf('good-game', { ticks: 5 })).to.contain('no setting "ticks"');
    for (const maxTicks of [0, 1.5, '9', Infinity])
      expect(await reportOf('good-game', { maxTicks })).to.contain('maxTicks must be a whole number');
  });

  // A few are enough to find what a second browser does otherwise, which is chiefly its stacks.
  Object.entries(FAULTS)
    .slice(0, isFirefox ? 4 : undefined)
    .forEach(([fault, [changes, ...patterns]], at) =>
      it(`finds ${fault}, and nothing else`, () => expectFailures(smallGame(`bad-${at}`, changes), patterns)),
    );

  for (const [tag, patterns] of Object.entries(FAULTS_AT_LOAD))
    it(`finds what ${tag}.js does as it loads, and nothing else`, async () => {
      await import(`./kit-games/${tag}.js`);
      await expectFailures(tag, patterns);
    });
});
