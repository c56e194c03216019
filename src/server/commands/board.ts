import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { isoTime, UTC } from '../calendar.js';
import type { Board } from '../database/tables.js';
import { addKitBoards } from '../games/boards.js';
import { type Games, OUR_GAMES } from '../games/games.js';
import { loadGames } from '../games/load.js';
import type { BoardFields } from '../manage/board-fields.js';
import { closeBoard, createBoard, editBoard, planBoard } from '../manage/boards.js';
import type { Desk } from '../manage/desk.js';
import { readTag } from '../manage/typed.js';
import { listBoards, optionsOf } from '../store/boards.js';
import { repeated } from './arguments.js';
import { type DatabaseFlags, withDatabaseOptions, withDesk } from './database-option.js';
import { printTable, shortTime } from './terminal.js';

const OR_KIT_GAME = 'or the folder or rules.mjs of one made with the kit';
const REMOVABLE = ['opens', 'closes', 'title', 'page', 'tries'] as const;
type Removable = (typeof REMOVABLE)[number];

/** Commander gives `false` for a `--no-` flag. */
type Flags = DatabaseFlags &
  Omit<BoardFields, Removable | 'options'> &
  Partial<Record<Removable, string | false>> & { option?: string[] };

function fieldsFrom(flags: Flags): BoardFields {
  const { game, seed, zone, signedIn, review, option: options } = flags;
  const fields: BoardFields = { game, seed, zone, signedIn, review, options };
  for (const name of REMOVABLE) {
    const typed = flags[name];
    fields[name] = typed === false ? '' : typed;
  }
  // An empty variable in a script is likelier than a wish for the default.
  for (const name of ['seed', 'zone', 'opens', 'closes', 'tries'] as const)
    if (typeof flags[name] === 'string' && !flags[name].trim()) throw new Error(`--${name} is empty.`);
  return fields;
}

function contestOf({ zone, signed_in: signedIn, tries, review, page, title }: Board): string {
  const settings = [
    zone !== UTC && zone,
    signedIn && 'signed-in',
    tries !== null && `tries=${tries}`,
    review && 'review',
    page,
    title !== null && `"${title}"`,
  ];
  return settings.filter(Boolean).join(' ');
}

function printBoards(boards: Board[]): void {
  const options = (board: Board): string =>
    Object.entries(optionsOf(board))
      .flatMap(([name, value]) => (value === null ? [] : `${name}=${value}`))
      .join(' ');
  printTable(
    ['BOARD', 'GAME', 'OPENS', 'CLOSES', 'SEED', 'OPTIONS', boards.some(contestOf) ? 'CONTEST' : ''],
    boards.map((board) => [
      board.name,
      board.game,
      shortTime(board.opens_at),
      shortTime(board.closes_at),
      board.seed ?? board.seed_kind,
      options(board),
      contestOf(board),
    ]),
  );
}

/** `--game` takes one of our tags, or else what `serve --game` takes. */
async function withGame(fields: BoardFields, dist: URL): Promise<{ fields: BoardFields; games: Games }> {
  const { game = '' } = fields;
  const isModule = !OUR_GAMES.find(readTag(game)) && (/[./\\]/.test(game) || existsSync(game));
  if (!isModule) return { fields, games: OUR_GAMES };
  const games = await loadGames([game], dist);
  return { fields: { ...fields, game: games.ofKit[0].rules.tag }, games };
}

async function add(name: string, flags: Flags, dist: URL): Promise<void> {
  const { fields, games } = await withGame(fieldsFrom(flags), dist);
  planBoard(games, name, fields, Date.now());
  const create = async (desk: Desk): Promise<void> => {
    await addKitBoards(desk.db, games);
    printBoards([await createBoard(desk, name, fields)]);
  };
  return withDesk(flags, create, { mayCreate: true, games });
}

async function edit(name: string, flags: Flags, dist: URL): Promise<void> {
  const { fields, games } = await withGame(fieldsFrom(flags), dist);
  if (Object.values(fields).every((value) => value === undefined))
    throw new Error('Name what to change. "board edit --help" lists the flags.');
  return withDesk(flags, async (desk) => printBoards([await editBoard(desk, name, fields)]), { games });
}

function close(name: string, flags: DatabaseFlags & { at?: string }): Promise<void> {
  return withDesk(flags, async (desk) => {
    const { board, wasClosed } = await closeBoard(desk, name, flags.at);
    if (wasClosed) console.log(`"${board.name}" closed at ${isoTime(board.closes_at ?? 0)}.`);
    else printBoards([board]);
  });
}

function withSettings(command: Command): Command {
  return command
    .option('--option <name=value>', 'a rule option; repeat it for more', repeated)
    .option('--seed <seed>', 'fresh (the default), daily, or the one seed of every run')
    .option('--title <text>', 'shown wherever the board is')
    .option('--zone <zone>', 'where its days, weeks and times lie, such as Europe/Paris (default: UTC)')
    .option('--opens <time>', 'such as 2027-01-31T18:00, in the board’s zone unless it has an offset')
    .option('--closes <time>', 'likewise; a date alone is the start of that day')
    .option('--signed-in', 'only players with a token')
    .option('--tries <count>', 'runs that a player may open in a day')
    .option('--review', 'list a new name as a placeholder until it is approved')
    .option('--page <url>', 'your page with the game, where Play and the QR code lead');
}

export function boardCommand(dist: URL): Command {
  const board = new Command('board').description('add, edit, list and close boards');
  withSettings(
    board
      .command('add <name>')
      .requiredOption('--game <tag>', `the game, such as vector-rocks, ${OR_KIT_GAME}`),
  )
    .description('make a board')
    .action((name: string, flags: Flags) => add(name, flags, dist));
  const editing = withSettings(
    board.command('edit <name>').option('--game <tag>', `the game, ${OR_KIT_GAME}`),
  )
    .description('change a board; its game, options, seed and zone only until it has a run')
    .action((name: string, flags: Flags) => edit(name, flags, dist));
  for (const name of [...REMOVABLE, 'signed-in', 'review'])
    editing.option(`--no-${name}`, `take away --${name}`);
  board
    .command('list')
    .description('list the boards')
    .action((flags: DatabaseFlags) => withDesk(flags, async ({ db }) => printBoards(await listBoards(db))));
  board
    .command('close <name>')
    .description('stop new runs; those under way have 10 minutes')
    .option('--at <time>', 'close it later, not now')
    .action(close);
  return withDatabaseOptions(board);
}
