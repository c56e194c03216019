import { game } from '../games/probe/game.js';
import type { ProbeSnapshot } from '../games/probe/rules/rules.js';
import { theme } from '../games/probe/theme.js';
import type { Setting } from './arcade-element.js';
import { GameElement } from './game-element.js';

/**
 * Oort Probe: Newtonian flight through a cloud of rocks.
 *
 * @tag space-probe
 */
export class SpaceProbe extends GameElement<ProbeSnapshot> {
  /**
   * `low` makes less debris, and doubles the steady points.
   * @attr
   */
  declare particles: Setting<'high' | 'low'>;
  /**
   * When off, rocks pass each other and the steady points are four times as many.
   * @attr
   */
  declare rockCollisions: Setting<boolean>;
  /**
   * The jets cancel the spin when no turn is held.
   * @attr
   */
  declare assist: Setting<boolean>;
}

SpaceProbe.defineTag({
  ...game,
  theme,
  poster: () => import('../games/probe/poster.js'),
  translation: (language) => import(`../games/probe/words/${language}.js`),
  cartridge: () => import('../games/probe/view/cartridge.js'),
});

declare global {
  interface HTMLElementTagNameMap {
    'space-probe': SpaceProbe;
  }
}
