import { ALL_RULES } from '../catalogue.js';
import { standardBoard } from '../core/boards.js';
import { type GameRules, readRules } from '../core/kit-rules.js';
import { modesIn } from '../core/modes.js';
import type { Rules } from '../core/rules.js';

export interface OtherGames {
  /** The rules of games that were made with the kit, each as `defineRules` returned it. Ours are always known. */
  games?: readonly GameRules[];
}

type Named = Pick<Rules, 'tag' | 'options'>;

const boardsOf = ({ tag, options }: Named): string[] =>
  modesIn(options).map((mode) => standardBoard(tag, mode));

/** @internal The tag of the known game that has these rules' tag, or else one of their standard boards, which is then named. */
export function clashOf(
  rules: Named,
  known: readonly Named[],
): { owner: string; board?: string } | undefined {
  if (known.some(({ tag }) => tag === rules.tag)) return { owner: rules.tag };
  for (const board of boardsOf(rules)) {
    const owner = known.find((other) => boardsOf(other).includes(board))?.tag;
    if (owner) return { owner, board };
  }
  return undefined;
}

/** @internal Our rules and then these. Throws a TypeError for what is no game, or has a tag or a board that is taken. */
export function rulesWith(games: readonly unknown[] = []): readonly Rules[] {
  if (!Array.isArray(games)) throw new TypeError('games must be a list, as in { games: [rules] }.');
  const known = [...ALL_RULES];
  for (const rules of [...new Set(games)].map(readRules)) {
    const clash = clashOf(rules, known);
    if (clash?.board)
      throw new TypeError(
        `<${rules.tag}> needs the board "${clash.board}", which is taken by <${clash.owner}>.`,
      );
    if (clash) throw new TypeError(`The tag "${rules.tag}" is taken.`);
    known.push(rules);
  }
  return known;
}
