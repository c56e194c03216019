import { holding } from '../../support/stage-page.js';

/** For a game with no player of its own: it holds Space until there are points. */
export const player = {
  key: 'ArrowDown',
  score: (page) => holding(['Space'], () => page.frames.until(() => page.game.score > 0)),
};
