import { Command } from 'commander';
import { readLog } from '../manage/desk.js';
import { type DatabaseFlags, databaseOption, withDesk } from './database-option.js';
import { limitOption, printTable, say, shortTime } from './terminal.js';

export function logCommand(): Command {
  return new Command('log')
    .description('show who did what, the latest first')
    .addOption(limitOption(50))
    .addOption(databaseOption())
    .action((flags: DatabaseFlags & { limit: number }) =>
      withDesk(flags, async ({ db }) => {
        const entries = await readLog(db, flags.limit);
        if (!entries.length) return say('Nothing has been done yet.');
        printTable(
          ['AT', 'WHO', 'WHAT'],
          entries.map(({ at, actor, deed }) => [shortTime(at), actor, deed]),
        );
      }),
    );
}
