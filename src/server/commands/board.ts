import { Command } from 'commander';
import { refuseUnusedOptions } from '../../core/modes.js';
import type { Rules } from '../../core/rules.js';
import { MAX_SEED_CHARACTERS } from '../../core/seed.js';
import { isoTime } from '../calendar.js';
import type { Board } from '../database/tables.js';
import {
  addBoard,
  BOARD_NAME,
  closeBoard,
  findBoard,
  isStandard,
  listBoards,
  optionsOf,
} from '../store/boards.js';
import { readAs, readGame, readOptions, readTime } from './arguments.js';
import { type DatabaseFlags, databaseOption, withDatabase } from './database-option.js';
import { printTable } from './terminal.js';

interface AddFlags extends DatabaseFlags {
  game: Rules;
  option?: string[];
  seed: string;
  opens?: number;
  closes?: number;
}

function printBoards(boards: Board[]): void {
  const time = (ms: number | null): string => (ms === null ? '-' : isoTime(ms).replace(/\.\d+/, ''));
  const options = (board: Board): string =>
    Object.entries(optionsOf(board))
      .flatMap(([name, value]) => (value === null ? [] : `${name}=${value}`))
      .join(' ');
  printTable(
    ['BOARD', 'GAME', 'OPENS', 'CLOSES', 'SEED', 'OPTIONS'],
    boards.map((board) => [
      board.name,
      board.game,
      time(board.opens_at),
      time(board.closes_at),
      board.seed ?? board.seed_kind,
      options(board),
    ]),
  );
}

async function add(typed: string, flags: AddFlags): Promise<void> {
  const { game: rules, seed, opens: opensAt, closes: closesAt } = flags;
  const name = typed.trim().toLowerCase();
  if (!BOARD_NAME.test(name))
    throw new Error(`A board’s name is up to 64 of a-z, 0-9, dot, hyphen and underscore, not "${typed}".`);
  if (closesAt !== undefined && closesAt <= Math.max(opensAt ?? 0, Date.now()))
    throw new Error(`The board would close at ${isoTime(closesAt)}, which is past or before it opens.`);
  const options = readOptions(rules, flags.option ?? []);
  refuseUnusedOptions(rules.options, options);
  await withDatabase(
    flags,
    async (db) => {
      if (!(await addBoard(db, { name, rules, options, seed, opensAt, closesAt })))
        throw new Error(`There is already a board "${name}".`);
      printBoards([await findBoard(db, name)]);
    },
    { mayCreate: true },
  );
}

function close(typed: string, flags: DatabaseFlags & { at?: number }): Promise<void> {
  return withDatabase(flags, async (db) => {
    const board = await findBoard(db, typed);
    const { name, closes_at: closesAt } = board;
    if (isStandard(board))
      throw new Error(`"${name}" is its game’s own board, which is always open. Add a board for a contest.`);
    // Its replays may be public by now, so it must never open again.
    if (closesAt !== null && closesAt <= Date.now())
      return console.log(`"${name}" closed at ${isoTime(closesAt)}.`);
    await closeBoard(db, name, Math.max(flags.at ?? 0, Date.now()));
    printBoards([await findBoard(db, name)]);
  });
}

export function boardCommand(): Command {
  const board = new Command('board').description('add, list and close boards');
  board
    .command('add <name>')
    .description('make a board')
    .requiredOption('--game <tag>', 'the game, such as vector-rocks', readGame)
    .option('--option <name=value>', 'a rule option; repeat it for more', (pair, earlier: string[] = []) => [
      ...earlier,
      pair,
    ])
    .option(
      '--seed <seed>',
      'fresh, daily, or the one seed of every run',
      readAs<string>({ default: null, maxLength: MAX_SEED_CHARACTERS }),
      'fresh',
    )
    .option('--opens <time>', 'such as 2027-01-31T18:00, in UTC unless it names a zone', readTime)
    .option('--closes <time>', 'likewise; a date alone is the start of that day', readTime)
    .action(add);
  board
    .command('list')
    .description('list the boards')
    .action((flags: DatabaseFlags) => withDatabase(flags, async (db) => printBoards(await listBoards(db))));
  board
    .command('close <name>')
    .description('stop new runs; those under way have 10 minutes')
    .option('--at <time>', 'close it later, not now', readTime)
    .action(close);
  for (const command of board.commands) command.addOption(databaseOption());
  return board;
}
