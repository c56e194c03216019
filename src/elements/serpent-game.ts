import { game } from '../games/serpent/game.js';
import type { EclipseSnapshot, EclipseStatus } from '../games/serpent/rules/eclipse/rules.js';
import type { SerpentSnapshot } from '../games/serpent/rules/rules.js';
import { theme } from '../games/serpent/theme.js';
import type { Setting } from './arcade-element.js';
import { GameElement } from './game-element.js';

/**
 * Fifth Sun: a snake game in which either end can lead.
 *
 * @tag serpent-game
 * @slot piece-1 - The hearts in classic, and the suns in Eclipse.
 * @slot piece-2 - The gemstones in classic, and the moons in Eclipse.
 * @slot piece-3 - The suns in classic, and the fish in Eclipse.
 * @slot hero - The serpent's head, at both of its ends.
 * @slot hazard - The obsidian in classic, and the demons in Eclipse.
 * @slot backdrop - The jungle round the court. It shows through the floor too.
 */
export class SerpentGame extends GameElement<SerpentSnapshot & Partial<EclipseSnapshot>, 'serpent-game'> {
  /**
   * The score that wins, up to 100000. With 0 the game is endless. Only classic uses it.
   * @attr
   */
  declare goal: Setting<number>;
  /**
   * From 1 to 9.
   * @attr
   */
  declare lives: Setting<number>;
  /**
   * The field's width in cells, from 12 to 80. Only classic uses it.
   * @attr
   */
  declare cols: Setting<number>;
  /**
   * The field's height in cells, from 12 to 80. Only classic uses it.
   * @attr
   */
  declare rows: Setting<number>;
  /**
   * `relaxed` halves the serpent's speed. Only classic uses it.
   * @attr
   */
  declare pace: Setting<'normal' | 'relaxed'>;
  /**
   * `classic`, or `eclipse` for a serpent with two heads, which closes rings round demons.
   * @attr
   */
  declare mode: Setting<'classic' | 'eclipse'>;
}

SerpentGame.defineTag({
  ...game,
  theme,
  poster: () => import('../games/serpent/poster.js'),
  translation: (language) => import(`../games/serpent/words/${language}.js`),
  cartridge: () => import('../games/serpent/view/cartridge.js'),
  modes: {
    eclipse: {
      poster: () => import('../games/serpent/eclipse-poster.js'),
      translation: (language) => import(`../games/serpent/words/eclipse/${language}.js`),
      cartridge: () => import('../games/serpent/view/eclipse/cartridge.js'),
    },
  },
});

declare module '../contract/events.js' {
  interface FiguresByTag {
    'serpent-game': EclipseStatus;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'serpent-game': SerpentGame;
  }
}
