import { game } from '../games/rocks/game.js';
import type { BreakSnapshot } from '../games/rocks/rules/break/rules.js';
import type { RocksSnapshot } from '../games/rocks/rules/rules.js';
import { theme } from '../games/rocks/theme.js';
import type { Setting } from './arcade-element.js';
import { GameElement } from './game-element.js';

/**
 * Vector Rocks: one ship, a field of rocks, and saucers that shoot back.
 *
 * @tag vector-rocks
 * @slot hero - The ship. The top of the picture points where it aims.
 * @slot hazard - The rocks.
 * @slot backdrop - The stars and the planet.
 */
export class VectorRocks extends GameElement<RocksSnapshot & Partial<BreakSnapshot>, 'vector-rocks'> {
  /**
   * From 1 to 9.
   * @attr
   */
  declare lives: Setting<number>;
  /**
   * The wave to start on, from 1 to 20. Only classic uses it.
   * @attr
   */
  declare wave: Setting<number>;
  /**
   * `classic`, or `break` for billiards with a gun: a shot launches a rock into the others.
   * @attr
   */
  declare mode: Setting<'classic' | 'break'>;
}

VectorRocks.defineTag({
  ...game,
  theme,
  poster: () => import('../games/rocks/poster.js'),
  translation: (language) => import(`../games/rocks/words/${language}.js`),
  cartridge: () => import('../games/rocks/view/cartridge.js'),
  modes: {
    break: {
      poster: () => import('../games/rocks/break-poster.js'),
      translation: (language) => import(`../games/rocks/words/break/${language}.js`),
      cartridge: () => import('../games/rocks/view/break/cartridge.js'),
    },
  },
});

declare module '../contract/events.js' {
  interface FiguresByTag {
    'vector-rocks': Pick<BreakSnapshot, 'lives' | 'wave' | 'streak' | 'carriers'>;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'vector-rocks': VectorRocks;
  }
}
