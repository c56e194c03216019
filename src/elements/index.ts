// Written by `npm run manifest`, from the catalogue.
export type { GameEventMap } from '../contract/events.js';
export type { GameStrings } from '../contract/by-tag.js';
export type { GameState } from '../core/lifecycle.js';
export type { GameElement } from './game-element.js';
export { SerpentGame } from './serpent-game.js';
export { SweetsMatch } from './sweets-match.js';
export { VectorRocks } from './vector-rocks.js';
export { BombDescent } from './bomb-descent.js';
export { SpaceProbe } from './space-probe.js';
export { ArcadeScores } from './arcade-scores.js';
