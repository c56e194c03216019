import { press } from '../../support/stage-page.js';
import { keyToward } from '../../support/steer-serpent.js';

export const player = {
  key: 'ArrowDown',
  async score(page) {
    while (!page.game.score) {
      await press(keyToward(page.snapshot()));
      page.ticks(7);
    }
  },
  winAt: 'goal="5"',
};
