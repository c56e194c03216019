import { game } from '../games/catch/game.js';
import { GameElement } from './game-element.js';

/**
 * Catch 22: a game for the tests, with nothing but its heart.
 *
 * @tag catch-22
 */
export class Catch22 extends GameElement {}

Catch22.defineTag({ ...game, cartridge: () => import('../games/catch/view/cartridge.js') });
