import { game } from '../games/sweets/game.js';
import type { SweetsSnapshot } from '../games/sweets/rules/rules.js';
import { theme } from '../games/sweets/theme.js';
import type { Setting } from './arcade-element.js';
import { GameElement } from './game-element.js';

/**
 * Sweetly: a match-3 game about feeding a tooth.
 *
 * @tag sweets-match
 * @csspart cell - One cell of the grid that lies over the board.
 */
export class SweetsMatch extends GameElement<SweetsSnapshot> {
  /**
   * The board's width, from 4 to 9.
   * @attr
   */
  declare cols: Setting<number>;
  /**
   * The board's height, from 4 to 9.
   * @attr
   */
  declare rows: Setting<number>;
  /**
   * The seconds on the clock, from 10 to 600.
   * @attr
   */
  declare time: Setting<number>;
  /**
   * From 1 to 200 moves, in place of the clock.
   * @attr
   */
  declare moves: Setting<number>;
  /**
   * The score that wins. Absent, it suits the board and the time.
   * @attr
   */
  declare goal: Setting<number>;
}

SweetsMatch.defineTag({
  ...game,
  theme,
  poster: () => import('../games/sweets/poster.js'),
  translation: (language) => import(`../games/sweets/words/${language}.js`),
  cartridge: () => import('../games/sweets/view/cartridge.js'),
});

declare global {
  interface HTMLElementTagNameMap {
    'sweets-match': SweetsMatch;
  }
}
