// How stored boards meet games that may have come, gone or changed since.
import { type Options, withDefaults } from '../../core/options.js';
import { versionOf } from '../../core/versions.js';
import { MINUTE_MS } from '../calendar.js';
import type { Board, Database } from '../database/tables.js';
import { Refusal } from '../refusal.js';
import { addBoard, changeBoard, isStandard, lockBoard, optionsOf, rulesColumns } from '../store/boards.js';
import { hasRuns } from '../store/runs.js';
import { type Games, modesOf, OUR_GAMES } from './games.js';
import type { Outline } from './messages.js';

/** For a run that was opened while its game was there. Its player's browser keeps it, and sends it again. */
export const gameUnavailable = (tag: string): Refusal =>
  new Refusal(
    'game-unavailable',
    `The server can’t load the game <${tag}> just now. The run stays open, so send it again later.`,
    MINUTE_MS,
  );

/** A board's rules, with every option that they have now. Throws a refusal if the board can't be played. */
export function termsOf(games: Games, board: Board): { rules: Outline; options: Options } {
  const { name, game } = board;
  const rules = games.find(game)?.rules;
  if (!rules)
    throw new Refusal(
      'game-not-loaded',
      `The board "${name}" takes no new runs, because the server was started without its game, <${game}>.`,
    );
  // Ours only grow, so a board that doesn't fit is of a later release, whose server may share the database.
  if (OUR_GAMES.find(game)) return { rules, options: optionsOf(board) };
  try {
    const options = withDefaults(rules.options, optionsOf(board));
    const version = versionOf(rules.options, options);
    if (version === board.rules_version) return { rules, options };
    throw new RangeError(`Its options are now those of version ${version}, not ${board.rules_version}.`);
  } catch (error) {
    throw new Refusal(
      'rules-version',
      `The board "${name}" takes no new runs, because it was made for other rules of <${game}>. ${(error as Error).message}`,
    );
  }
}

/** Tells its owner why a board takes no runs from these games, if that is so, and what to do. */
export function whyUnplayable(games: Games, board: Board): string | undefined {
  try {
    return void termsOf(games, board);
  } catch (error) {
    const cure = games.find(board.game)
      ? 'Load the rules that it was made for, or make a new board.'
      : 'Start it with --game and the game’s folder.';
    return `${(error as Refusal).message} ${cure}`;
  }
}

/** Gives each mode of each kit game its standard board, or throws and adds none. One with no run follows its game's defaults. */
export async function addKitBoards(db: Database, games: Games): Promise<void> {
  if (!games.ofKit.length) return;
  const wanted = games.ofKit.flatMap((game) => modesOf(game).map((mode) => ({ ...mode, ...game.module })));
  // In one order, so that two servers that start together can't each wait for the other's lock.
  wanted.sort((a, b) => (a.name < b.name ? -1 : 1));
  await db.transaction().execute(async (transaction) => {
    for (const { name, rules, mode, path } of wanted) {
      if (await addBoard(transaction, { name, rules, options: { mode } })) continue;
      const board = await lockBoard(transaction, name);
      if (board.game !== rules.tag)
        throw new Error(
          `Could not load the game "${path}". <${rules.tag}> needs the board "${name}", which this database has for <${board.game}>. Give the game another tag, or use another database.`,
        );
      if (isStandard(board) && !(await hasRuns(transaction, name)))
        await changeBoard(transaction, name, rulesColumns(rules, { mode }));
    }
  });
}
