import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { click, closePages, eventually, openPage, press, sleep } from '../support/stage-page.js';
import { player as serpent } from './players/serpent-game.js';

const TAG = 'serpent-game';
const rows = (page) =>
  [...page.find('tbody').rows].map((row) => [...row.cells].map((cell) => cell.textContent));

async function scoreAndEnd(page) {
  await page.game.start();
  await serpent.score(page);
  await page.end();
}

describe('screens, sound and what is saved', () => {
  afterEach(closePages);

  it('keeps a name as text, once however often Enter is pressed, and after a reload', async () => {
    let page = await openPage(TAG, 'seed="name"');
    await scoreAndEnd(page);
    await click(page.part('name'));
    await sendKeys({ type: ' <i>pm</i> é ' });
    await press('Enter');
    await eventually(() => page.find('tbody'));
    expect(rows(page).map((row) => row[1])).to.eql(['<i>pm</i> é']);
    await press('Enter');
    await click(page.part('name'));
    await press('Enter');
    expect(rows(page)).to.have.length(1);
    page = await openPage(TAG, 'seed="name"');
    await scoreAndEnd(page);
    expect(page.part('name').value).to.equal('<i>pm</i> é');
    await page.open('high-scores');
    expect(rows(page)).to.have.length(2);
  });

  it('opens what release 1 saved, keeps ten, and keeps options apart', async () => {
    const entries = Array.from({ length: 10 }, (_, at) => ({
      name: `n${at}`,
      score: 90 - at * 10,
      counts: 90 - at * 10,
      ticks: 3900,
      won: false,
      at,
    }));
    const tables = { '1 {"goal":100,"lives":3,"cols":50,"rows":26,"pace":"normal"}': { best: 90, entries } };
    localStorage.setItem('arcade-elements:serpent-game', JSON.stringify({ version: 1, tables }));
    localStorage.setItem('arcade-elements:player', '{"version":1,"name":"Kept","muted":true}');
    const page = await openPage(TAG, 'seed="name"');
    await scoreAndEnd(page);
    await page.open('high-scores');
    expect(rows(page)[0]).to.eql(['1', 'n0', '1:05', '90']);
    expect(rows(page).map((row) => row[1]))
      .to.have.length(10)
      .and.include('Kept')
      .and.not.include('n9');
    expect(page.part('mute').ariaPressed).to.equal('true');
    page.game.lives = 9;
    await scoreAndEnd(page);
    expect(page.heard('game-over').map(({ best }) => best)).to.eql([90, page.game.score]);
  });

  it('leaves what a later release saved untouched', async () => {
    localStorage.setItem('arcade-elements:serpent-game', '{"version":2,"new":true}');
    await scoreAndEnd(await openPage(TAG, 'seed="name"'));
    expect(localStorage.getItem('arcade-elements:serpent-game')).to.equal('{"version":2,"new":true}');
  });

  it('stores nothing with storage="off"', async () => {
    const page = await openPage(TAG, 'storage="off" seed="name"');
    await scoreAndEnd(page);
    await press('m');
    expect([localStorage.length, page.heard('game-over')[0].best]).to.eql([0, page.game.score]);
  });

  it('starts silent when muted, until the player says otherwise, which is remembered', async () => {
    let page = await openPage(TAG, 'muted');
    await page.play();
    page.ticks(30);
    expect(page.probe.audio).to.have.length(0);
    await press('m');
    await eventually(() => (page.frames.next(), page.probe.voices > 0));
    page = await openPage(TAG, 'muted');
    await page.play();
    expect([page.probe.audio.length, page.part('mute').ariaPressed]).to.eql([1, 'false']);
  });

  it('shows a reward only after a person’s win', async () => {
    const body = `<${TAG} goal="5" seed="prize">No script<template slot="won">SAVE10</template><p slot="over">Again?</p></${TAG}>`;
    const page = await openPage(TAG, '', { body });
    const shown = () => [
      page.game.shadowRoot.textContent.includes('SAVE10'),
      page.game.querySelector('p').checkVisibility(),
    ];
    expect([...shown(), page.game.innerText.includes('No script')]).to.eql([false, false, false]);
    await page.play();
    await page.end();
    expect(shown()).to.eql([false, true]);
    await scoreAndEnd(page);
    expect(shown()).to.eql([true, false]);
    Object.assign(page.game, { replay: page.heard('game-over')[1].replay });
    await page.game.start();
    page.frames.until(() => page.part('watch-again'));
    expect(shown()).to.eql([false, false]);
  });

  it('shows a reward that the page adds after the ending', async () => {
    const page = await openPage(TAG);
    await page.play();
    await page.end();
    expect(page.part('reward').checkVisibility()).to.equal(false);
    page.game.insertAdjacentHTML('beforeend', '<template slot="over">LATE</template>');
    await sleep(0);
    expect(page.part('reward').innerText).to.equal('LATE');
  });

  it('keeps steering keys from the page on an ending, where arrows move between buttons', async () => {
    const page = await openPage(TAG);
    await page.play();
    let leaked = 0;
    page.doc.addEventListener('keydown', () => leaked++);
    await press('Space');
    await page.end();
    for (const key of ['s', 'ArrowDown']) await press(key);
    expect([leaked, page.game.shadowRoot.activeElement]).to.eql([0, page.part('watch-replay')]);
  });

  it('shares the player’s choice of mute between games', async () => {
    const page = await openPage(TAG, '', { body: `<${TAG}></${TAG}>`.repeat(2) });
    await page.play();
    await page.game.nextElementSibling.start();
    await press('m');
    expect(page.part('mute').ariaPressed).to.equal('true');
  });

  it('leaves full screen when it goes back to the poster', async () => {
    const page = await openPage(TAG);
    await page.play();
    await click(page.part('full-screen'));
    await eventually(() => page.doc.fullscreenElement);
    page.game.reset();
    await eventually(() => !page.doc.fullscreenElement);
    expect(page.game.offsetWidth).to.equal(320);
  });

  it('lets a slot replace the poster, and keeps Play', async () => {
    const page = await openPage(TAG, '', { body: `<${TAG}><div slot="poster">Mine</div></${TAG}>` });
    expect([page.part('title').checkVisibility(), page.game.firstChild.offsetWidth]).to.eql([false, 320]);
    await page.play();
  });

  it('takes its theme from CSS properties', async () => {
    const page = await openPage(
      TAG,
      'style="--arcade-accent: rgb(1, 2, 3); --arcade-font: cursive; --arcade-radius: 3px"',
    );
    const { backgroundColor, fontFamily, borderRadius } = page.win.getComputedStyle(page.part('play'));
    expect([backgroundColor, fontFamily, borderRadius]).to.eql(['rgb(1, 2, 3)', 'cursive', '3px']);
  });

  it('goes full screen and back by its button', async () => {
    const page = await openPage(TAG);
    await page.play();
    await click(page.part('full-screen'));
    await eventually(() => page.part('full-screen').ariaPressed === 'true');
    expect([page.doc.fullscreenElement, page.game.offsetWidth]).to.eql([page.game, page.win.innerWidth]);
    page.part('full-screen').click();
    await eventually(() => !page.doc.fullscreenElement);
  });

  it('goes from poster to ending and round again on a gamepad alone', async () => {
    const [A, B, X, Y, R, START, UP, RIGHT] = [0, 1, 2, 3, 5, 9, 12, 15];
    const page = await openPage(TAG, 'seed="name"');
    const focused = () => page.game.shadowRoot.activeElement;
    page.part('play').focus();
    const pad = page.connectGamepad();
    const push = (...buttons) => buttons.forEach(pad.push);
    await eventually(() => page.frames.waiting);
    push(UP, A);
    await eventually(() => page.find('.page'));
    expect(page.part('screen').textContent).to.contain('Chaebean Yang');
    await page.untilRead(pad);
    push(B);
    await eventually(() => page.frames.waiting);
    push(RIGHT, A);
    await page.until('playing');
    await serpent.score(page);
    push(START, UP);
    expect(page.game.state).to.equal('paused');
    page.part('help').focus();
    push(A);
    expect(page.part('screen').textContent).to.contain('left stick');
    push(B, UP, UP, UP, A, A);
    expect([page.game.state, focused()]).to.eql(['over', page.part('play-again')]);
    push(UP, X, R, X, X, Y);
    expect([focused(), focused().value]).to.eql([page.part('name'), 'BA']);
    expect(page.part('screen').innerText).to.contain('X adds a letter');
    expect(localStorage.getItem('arcade-elements:player')).to.contain('"BA"');
    page.wait();
    push(A, A);
    await sleep(0);
    expect(page.game.state).to.equal('playing');
  });
});
