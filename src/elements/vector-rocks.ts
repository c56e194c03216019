import { game } from '../games/rocks/game.js';
import type { RocksSnapshot } from '../games/rocks/rules/rules.js';
import { theme } from '../games/rocks/theme.js';
import type { Setting } from './arcade-element.js';
import { GameElement } from './game-element.js';

/**
 * Vector Rocks: one ship, a field of rocks, and saucers that shoot back.
 *
 * @tag vector-rocks
 */
export class VectorRocks extends GameElement<RocksSnapshot> {
  /**
   * From 1 to 9.
   * @attr
   */
  declare lives: Setting<number>;
  /**
   * The wave to start on, from 1 to 20.
   * @attr
   */
  declare wave: Setting<number>;
}

VectorRocks.defineTag({
  ...game,
  theme,
  poster: () => import('../games/rocks/poster.js'),
  translation: (language) => import(`../games/rocks/words/${language}.js`),
  cartridge: () => import('../games/rocks/view/cartridge.js'),
});

declare global {
  interface HTMLElementTagNameMap {
    'vector-rocks': VectorRocks;
  }
}
