import { smallGame } from './small-game.js';

smallGame('stuck-step', {
  onStep(state) {
    while (state.tick === 12);
  },
});
