// Written by `npm run manifest`, from the catalogue.
'use client';
import * as elements from '../elements/index.js';
import { createComponent } from './create-component.js';

/** Fifth Sun: a snake game in which either end can lead. */
export const SerpentGame = createComponent('serpent-game', elements.SerpentGame);

/** Sweetly: a match-3 game about feeding a tooth. */
export const SweetsMatch = createComponent('sweets-match', elements.SweetsMatch);

/** Vector Rocks: one ship, a field of rocks, and saucers that shoot back. */
export const VectorRocks = createComponent('vector-rocks', elements.VectorRocks);

/** Bomb Descent: bombs dig the shaft, and you follow them down. */
export const BombDescent = createComponent('bomb-descent', elements.BombDescent);

/** Oort Probe: Newtonian flight through a cloud of rocks. */
export const SpaceProbe = createComponent('space-probe', elements.SpaceProbe);

/** One board of a score server, as a table. It refreshes when a game on the page submits to that board. */
export const ArcadeScores = createComponent('arcade-scores', elements.ArcadeScores);
