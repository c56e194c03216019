import { ALL_RULES } from '../catalogue.js';
import { standardBoard } from '../core/boards.js';
import { type GameRules, readRules } from '../core/kit-rules.js';
import { modesIn } from '../core/modes.js';
import type { Rules } from '../core/rules.js';

export interface OtherGames {
  /** The rules of games that were made with the kit, each as `defineRules` returned it. Ours are always known. */
  games?: readonly GameRules[];
}

const boardsOf = ({ tag, options }: Rules): string[] =>
  modesIn(options).map((mode) => standardBoard(tag, mode));

/** @internal Our rules and then these. Throws a TypeError for what is no game, or has a tag or a board that is taken. */
export function rulesWith(games: readonly unknown[] = []): readonly Rules[] {
  if (!Array.isArray(games)) throw new TypeError('games must be a list, as in { games: [rules] }.');
  const known = [...ALL_RULES];
  for (const rules of [...new Set(games)].map(readRules)) {
    if (known.some(({ tag }) => tag === rules.tag)) throw new TypeError(`The tag "${rules.tag}" is taken.`);
    for (const board of boardsOf(rules)) {
      const owner = known.find((other) => boardsOf(other).includes(board));
      if (owner)
        throw new TypeError(`<${rules.tag}> needs the board "${board}", which is taken by <${owner.tag}>.`);
    }
    known.push(rules);
  }
  return known;
}
