import { game } from '../games/sweets/game.js';
import type { SweetsSnapshot } from '../games/sweets/rules/rules.js';
import type { ToothSnapshot } from '../games/sweets/rules/sweet-tooth/rules.js';
import { theme } from '../games/sweets/theme.js';
import type { Setting } from './arcade-element.js';
import { GameElement } from './game-element.js';

/**
 * Sweetly: a match-3 game about feeding a tooth.
 *
 * @tag sweets-match
 * @slot piece-1 - The rainbow cake.
 * @slot piece-2 - The vanilla cupcake.
 * @slot piece-3 - The ice cream, which is always safe in Sweet Tooth.
 * @slot piece-4 - The chocolate cake.
 * @slot piece-5 - The strawberry parfait.
 * @slot hero - Sweetly, who is fed. The words then say nothing of a tooth.
 * @slot hazard - The plaque, in Sweet Tooth.
 * @slot backdrop - The shop behind the board.
 * @csspart cell - One cell of the grid that lies over the board.
 */
export class SweetsMatch extends GameElement<SweetsSnapshot & Partial<ToothSnapshot>, 'sweets-match'> {
  /**
   * The board's width, from 4 to 9. Only classic uses it.
   * @attr
   */
  declare cols: Setting<number>;
  /**
   * The board's height, from 4 to 9. Only classic uses it.
   * @attr
   */
  declare rows: Setting<number>;
  /**
   * The seconds on the clock, from 10 to 600. Only classic uses it.
   * @attr
   */
  declare time: Setting<number>;
  /**
   * From 1 to 200 moves, in place of the clock. In Sweet Tooth, orders buy more.
   * @attr
   */
  declare moves: Setting<number>;
  /**
   * The score that wins. Absent, it suits the board and the time. Only classic uses it.
   * @attr
   */
  declare goal: Setting<number>;
  /**
   * `classic`, or `sweet-tooth`, where what she orders buys time and what she doesn't becomes plaque.
   * @attr
   */
  declare mode: Setting<'classic' | 'sweet-tooth'>;
}

SweetsMatch.defineTag({
  ...game,
  theme,
  poster: () => import('../games/sweets/poster.js'),
  translation: (language) => import(`../games/sweets/words/${language}.js`),
  cartridge: () => import('../games/sweets/view/cartridge.js'),
  withoutHero: () => import('../games/sweets/without-hero.js'),
  modes: {
    'sweet-tooth': {
      poster: () => import('../games/sweets/sweet-tooth-poster.js'),
      translation: (language) => import(`../games/sweets/words/sweet-tooth/${language}.js`),
      cartridge: () => import('../games/sweets/view/sweet-tooth/cartridge.js'),
    },
  },
});

declare global {
  interface HTMLElementTagNameMap {
    'sweets-match': SweetsMatch;
  }
}
