import { holding } from '../../support/stage-page.js';

export const player = {
  key: 'ArrowUp',
  /** Waits for the opening blast, and rolls into its crater. */
  async score(page) {
    const { bombs, players } = page.snapshot();
    page.ticks(175);
    await holding([bombs[0].x < players[0].x ? 'ArrowLeft' : 'ArrowRight'], () =>
      page.frames.until(() => page.game.score > 0),
    );
  },
};
