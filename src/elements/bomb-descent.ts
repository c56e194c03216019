import { game } from '../games/bomb/game.js';
import type { FreefallSnapshot } from '../games/bomb/rules/freefall/rules.js';
import type { BombSnapshot } from '../games/bomb/rules/rules.js';
import { theme } from '../games/bomb/theme.js';
import type { Setting } from './arcade-element.js';
import { GameElement } from './game-element.js';

/**
 * Bomb Descent: bombs dig the shaft, and you follow them down.
 *
 * @tag bomb-descent
 * @slot piece-1 - The gems, in Freefall.
 * @slot piece-2 - The gold, in Freefall.
 * @slot hero - The miner.
 * @slot hazard - The bombs.
 * @slot backdrop - The sky and the back wall of the shaft.
 */
export class BombDescent extends GameElement<BombSnapshot & Partial<FreefallSnapshot>, 'bomb-descent'> {
  /**
   * 1, or 2 to share the shaft.
   * @attr
   */
  declare players: Setting<number>;

  /**
   * `classic`, or `freefall` to stomp bombs all the way to the core. Freefall is for one player.
   * @attr
   */
  declare mode: Setting<'classic' | 'freefall'>;
}

BombDescent.defineTag({
  ...game,
  theme,
  poster: () => import('../games/bomb/poster.js'),
  translation: (language) => import(`../games/bomb/words/${language}.js`),
  cartridge: () => import('../games/bomb/view/cartridge.js'),
  modes: {
    freefall: {
      poster: () => import('../games/bomb/freefall-poster.js'),
      translation: (language) => import(`../games/bomb/words/freefall/${language}.js`),
      cartridge: () => import('../games/bomb/view/freefall/cartridge.js'),
    },
  },
});

declare module '../contract/events.js' {
  interface FiguresByTag {
    'bomb-descent': Pick<FreefallSnapshot, 'lives' | 'chain' | 'depth'>;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'bomb-descent': BombDescent;
  }
}
