// This tests the built script, so `npm test` builds first.
import { checkGame } from 'arcade-elements/testing';
import '../dist/lantern-tower.js';

it('has good manners, and replays every run exactly', async () => {
  await checkGame('lantern-tower');
});
