import { Command, Option } from 'commander';
import type { Verdict } from '../database/tables.js';
import { changeFilter, judgeName, listFilterWords, listReviews } from '../manage/names.js';
import { type DatabaseFlags, withDatabaseOptions, withDesk } from './database-option.js';
import { limitOption, printTable, say, shortTime } from './terminal.js';

type UndoFlags = DatabaseFlags & { undo?: true };

function list(flags: DatabaseFlags & { verdict: Verdict; limit: number }): Promise<void> {
  return withDesk(flags, async ({ db }) => {
    const reviews = await listReviews(db, flags.verdict, flags.limit);
    if (!reviews.length) return say(`No name is ${flags.verdict}.`);
    printTable(
      ['SINCE', 'RUN', 'NAME'],
      reviews.map(({ at, run, name }) => [shortTime(at), run, name]),
    );
  });
}

function filter(flags: DatabaseFlags): Promise<void> {
  return withDesk(flags, async ({ db }) => {
    const words = await listFilterWords(db);
    if (!words.length) return say('Only the built-in filter is in use.');
    printTable(
      ['KIND', 'WORD'],
      words.map(({ kind, word }) => [kind, word]),
    );
  });
}

const judging = (verdict: Verdict) => (which: string, flags: UndoFlags) =>
  withDesk(flags, async (desk) => {
    const given = flags.undo ? 'waiting' : verdict;
    say(`"${await judgeName(desk, which, given)}" is now ${given}.`);
  });

const filtering = (kind: 'blocked' | 'allowed') => (typed: string, flags: UndoFlags) =>
  withDesk(flags, async (desk) => {
    const word = await changeFilter(desk, kind, typed, flags);
    say(`"${word}" is ${flags.undo ? 'no longer ' : ''}${kind}. Names that are already listed stay.`);
  });

export function nameCommand(): Command {
  const name = new Command('name').description('approve and reject names, and change the word filter');
  const undoable = (usage: string, description: string): Command =>
    name.command(usage).description(description).option('--undo', 'take that back');
  name
    .command('list')
    .description('list the names that wait for approval')
    .addOption(
      new Option('--verdict <verdict>', 'or others')
        .choices(['waiting', 'approved', 'rejected'])
        .default('waiting'),
    )
    .addOption(limitOption(100))
    .action(list);
  undoable('approve <name-or-run>', 'show a name that waits').action(judging('approved'));
  undoable('reject <name-or-run>', 'list its runs as "Player", and refuse it from now on').action(
    judging('rejected'),
  );
  undoable('block <word>', 'refuse any name that holds this word').action(filtering('blocked'));
  undoable('allow <name>', 'let this name through the filter').action(filtering('allowed'));
  name.command('filter').description('list the blocked words and allowed names').action(filter);
  return withDatabaseOptions(name);
}
