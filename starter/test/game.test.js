// These test the built script, so `npm test` builds first.
import { checkGame, playRun } from 'arcade-elements/testing';
import { expect } from 'chai';
import '../dist/hop-game.js';

it('has good manners, and replays every run exactly', async () => {
  await checkGame('hop-game');
});

it('tells the page the score that its bot has earned', async () => {
  document.body.innerHTML = '<hop-game seed="test"></hop-game>';
  const game = document.querySelector('hop-game');
  let heard;
  game.addEventListener('game-over', ({ detail }) => (heard = detail.score));

  const { score } = await playRun(game, { untilScore: 10 });

  expect(score).to.be.at.least(10);
  expect(heard).to.equal(score);
});
