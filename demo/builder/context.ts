import type { GameTag } from '../../src/elements/game-attributes.js';
import type { BoardFinding } from './checks/board.js';
import type { Checks, Pending } from './checks/checks.js';
import type { Attributes, Design } from './design.js';
import type { Preview } from './preview.js';

/** What each part of the page is drawn from. */
export interface Context {
  design: Design;
  game: GameTag;
  /** The design's attributes, but for those that a board overrides. */
  played: Attributes;
  ranking: Pending<BoardFinding>;
  checks: Checks;
  preview: Preview;
  /** The score server of this site, to suggest. */
  ownServer: string;
  /** Call it after any change. */
  changed(): void;
}
