import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Command } from 'commander';
import type { Board } from '../database/tables.js';
import { MAX_FILE_BYTES } from '../manage/codes-file.js';
import { addPrize, editPrize, listMisses, listWins, removePrize } from '../manage/prizes.js';
import { idOf } from '../players.js';
import { findBoard, listBoards } from '../store/boards.js';
import { codesLeft, hasRunOut } from '../store/prizes.js';
import { counted, quoted } from '../wording.js';
import { type DatabaseFlags, withDatabaseOptions, withDesk } from './database-option.js';
import { limitOption, printTable, say, shortTime } from './terminal.js';

function printStock(boards: Board[]): void {
  printTable(
    ['BOARD', 'SCORE', 'WON', 'LEFT', 'RUNS THAT FOUND NONE'],
    boards.map((board) => [
      board.name,
      board.prize_score ?? '-',
      board.codes_given,
      codesLeft(board),
      board.prizes_missed,
    ]),
  );
  for (const board of boards.filter(hasRunOut))
    say(`The codes of ${board.name} have run out. Load more with "prize add".`);
}

/** One byte past the limit is enough to know that it is too large. */
const readStart = (file: string): Promise<Buffer> =>
  buffer(createReadStream(file, { end: MAX_FILE_BYTES })).catch((cause: NodeJS.ErrnoException) => {
    throw new Error(cause.code === 'ENOENT' ? `There is no file ${file}.` : `${file}: ${cause.message}`, {
      cause,
    });
  });

async function add(
  name: string,
  flags: DatabaseFlags & { score?: string; codes: string; column?: string },
): Promise<void> {
  const codes = await readStart(flags.codes);
  await withDesk(flags, async (desk) => {
    const { board, taken, skipped } = await addPrize(desk, name, { ...flags, codes });
    say(`Took ${counted(taken, 'code')}, and skipped ${counted(skipped.length, 'line')}.`);
    for (const { line, text, reason } of skipped) say(`Skipped line ${line}, ${quoted(text)}: ${reason}.`);
    printStock([board]);
  });
}

function list(name: string | undefined, flags: DatabaseFlags & { limit: number }): Promise<void> {
  return withDesk(flags, async ({ db }) => {
    if (name === undefined) {
      const boards = (await listBoards(db)).filter((board) => board.codes_loaded);
      return boards.length ? printStock(boards) : say('No board has a prize.');
    }
    const board = await findBoard(db, name);
    printStock([board]);
    for (const { player, name, score } of await listMisses(db, board))
      say(
        `${quoted(name)}, whose id is ${quoted(idOf(player))}, scored ${score} when no code was left, and has none.`,
      );
    const wins = await listWins(db, board, flags.limit);
    if (!wins.length) return;
    say('');
    printTable(
      ['WON AT', 'CODE', 'SCORE', 'PLAYER', 'NAME'],
      wins.map((win) => [
        shortTime(win.finished_at),
        win.code,
        win.score ?? '-',
        idOf(win.player ?? '-'),
        win.name ?? '(erased)',
      ]),
    );
  });
}

export function prizeCommand(): Command {
  const prize = new Command('prize').description('load, count and withdraw prize codes');
  prize
    .command('add <board>')
    .description('give a code to each player who reaches a score; use it again for more codes')
    .option('--score <score>', 'the score that wins; needed the first time')
    .requiredOption('--codes <file>', 'a code on each line, or a spreadsheet’s CSV')
    .option('--column <column>', 'the heading or number of the column with the codes')
    .action(add);
  prize
    .command('edit <board>')
    .description('change the score that wins')
    .requiredOption('--score <score>', 'for the runs to come')
    .action((name: string, flags: DatabaseFlags & { score: string }) =>
      withDesk(flags, async (desk) => printStock([await editPrize(desk, name, flags.score)])),
    );
  prize
    .command('list [board]')
    .description('count the codes; with a board, also show its latest winners')
    .addOption(limitOption(20))
    .action(list);
  prize
    .command('remove <board>')
    .description('withdraw the codes that nobody has won')
    .action((name: string, flags: DatabaseFlags) =>
      withDesk(flags, async (desk) =>
        say(`Withdrew ${counted(await removePrize(desk, name), 'code')}. Winners keep theirs.`),
      ),
    );
  return withDatabaseOptions(prize);
}
