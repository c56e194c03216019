import { holding } from '../../support/stage-page.js';

export const player = {
  key: 'ArrowDown',
  score: (page) => holding(['ArrowLeft', 'Space'], () => page.frames.until(() => page.game.score > 0)),
};
