import { press } from '../../support/stage-page.js';

/** Any steer closes the ring that the serpent starts in. */
export const player = {
  key: 'ArrowDown',
  async score(page) {
    await press('ArrowDown');
    page.frames.until(() => page.game.score > 0);
  },
};
