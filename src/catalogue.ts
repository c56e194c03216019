// The one list of games. The server, the build, the site, the tests and the benchmark all find them here.
import { standardBoard } from './core/boards.js';
import { modesIn } from './core/modes.js';
import type { GameFacts, Rules } from './core/rules.js';
import { game as bomb } from './games/bomb/game.js';
import { rules as bombRules } from './games/bomb/rules/modes.js';
import { game as probe } from './games/probe/game.js';
import { rules as probeRules } from './games/probe/rules/modes.js';
import { game as rocks } from './games/rocks/game.js';
import { rules as rocksRules } from './games/rocks/rules/modes.js';
import { game as serpent } from './games/serpent/game.js';
import { rules as serpentRules } from './games/serpent/rules/modes.js';
import { game as sweets } from './games/sweets/game.js';
import { rules as sweetsRules } from './games/sweets/rules/modes.js';

export interface CatalogueEntry extends GameFacts {
  rules: Rules;
}

export const GAMES: readonly CatalogueEntry[] = [
  { ...serpent, rules: serpentRules },
  { ...sweets, rules: sweetsRules },
  { ...rocks, rules: rocksRules },
  { ...bomb, rules: bombRules },
  { ...probe, rules: probeRules },
];

export const GAME_TAGS: readonly string[] = GAMES.map(({ tag }) => tag);
export const ALL_RULES: readonly Rules[] = GAMES.map(({ rules }) => rules);

/** Every mode of every game. Its `name` is that of its standard board. */
export const ALL_MODES: readonly { tag: string; mode: string; name: string }[] = ALL_RULES.flatMap(
  ({ tag, options }) => modesIn(options).map((mode) => ({ tag, mode, name: standardBoard(tag, mode) })),
);

export const findGame = (tag: string): CatalogueEntry | undefined => GAMES.find((game) => game.tag === tag);
