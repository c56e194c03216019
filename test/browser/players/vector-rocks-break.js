import { player as anyPlayer } from './any-game.js';

export const player = { ...anyPlayer, key: 'ArrowLeft' };
