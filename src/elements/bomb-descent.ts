import { game } from '../games/bomb/game.js';
import type { BombSnapshot } from '../games/bomb/rules/rules.js';
import { theme } from '../games/bomb/theme.js';
import type { Setting } from './arcade-element.js';
import { GameElement } from './game-element.js';

/**
 * Bomb Descent: bombs dig the shaft, and you follow them down.
 *
 * @tag bomb-descent
 */
export class BombDescent extends GameElement<BombSnapshot> {
  /**
   * 1, or 2 to share the shaft.
   * @attr
   */
  declare players: Setting<number>;
}

BombDescent.defineTag({
  ...game,
  theme,
  poster: () => import('../games/bomb/poster.js'),
  translation: (language) => import(`../games/bomb/words/${language}.js`),
  cartridge: () => import('../games/bomb/view/cartridge.js'),
});

declare global {
  interface HTMLElementTagNameMap {
    'bomb-descent': BombDescent;
  }
}
