import { writeFile } from 'node:fs/promises';
import { Command } from 'commander';
import { searchPlayers } from '../manage/find-players.js';
import { exportPlayer } from '../manage/player-export.js';
import { banPlayer, erasePlayer, renamePlayer } from '../manage/players.js';
import { idOf, isSignedIn } from '../players.js';
import { counted } from '../wording.js';
import { type DatabaseFlags, withDatabaseOptions, withDesk } from './database-option.js';
import { printTable, say } from './terminal.js';

const WHO = 'the player’s id, the id or claim code of one of their runs, or their prize code';
const MAX_MATCHES = 50;

type UndoFlags = DatabaseFlags & { undo?: true };

function find(text: string, flags: DatabaseFlags): Promise<void> {
  return withDesk(flags, async ({ db }) => {
    const matches = await searchPlayers(db, text, { byIds: true, limit: MAX_MATCHES });
    if (!matches.length) return say('No player matches.');
    printTable(
      ['RUN', 'SIGNED IN AS', 'BANNED', 'NAME'],
      matches.map(({ run, player, banned_at: bannedAt, name, given_name: givenName }) => [
        run,
        isSignedIn(player) ? idOf(player) : '-',
        bannedAt === null ? '-' : 'yes',
        givenName === null ? name : `${name} (renamed ${givenName})`,
      ]),
    );
  });
}

function ban(who: string, flags: UndoFlags): Promise<void> {
  return withDesk(flags, async (desk) => {
    const { described, isSignedIn, isChanged } = await banPlayer(desk, who, flags);
    if (!isChanged) return say(`Nothing changed: ${described} is ${flags.undo ? 'not' : 'already'} banned.`);
    if (flags.undo) return say(`Lifted the ban on ${described}, whose runs are listed again.`);
    say(`Banned ${described}. They are off every board, and their later runs will be refused.`);
    if (!isSignedIn)
      say(
        'They are anonymous, so they can clear their browser’s storage and return. The cures are "board edit --review" and "board edit --signed-in".',
      );
  });
}

function rename(who: string, name: string | undefined, flags: UndoFlags): Promise<void> {
  if ((name === undefined) !== !!flags.undo) throw new Error('Give either the new name or --undo.');
  return withDesk(flags, async (desk) => {
    const given = await renamePlayer(desk, who, name ?? null);
    say(`Their runs, later ones too, are listed under ${given === null ? 'their own name' : `"${given}"`}.`);
  });
}

function exportOne(who: string, flags: DatabaseFlags & { output?: string }): Promise<void> {
  return withDesk(flags, async (desk) => {
    const json = await exportPlayer(desk, who);
    if (flags.output) await writeFile(flags.output, json);
    else process.stdout.write(json);
  });
}

function erase(who: string, flags: DatabaseFlags): Promise<void> {
  return withDesk(flags, async (desk) =>
    say(`Erased the player and ${counted(await erasePlayer(desk, who), 'run')}.`),
  );
}

export function playerCommand(): Command {
  const player = new Command('player').description('find, ban, rename, export and erase players');
  const about = (name: string, description: string): Command =>
    player.command(name).description(description).argument('<who>', WHO);
  player.command('find <text>').description('look for players by name, id or code').action(find);
  about('ban', 'take a player off every board, and refuse their later runs')
    .option('--undo', 'lift the ban')
    .action(ban);
  about('rename', 'list a player under another name, whatever they send')
    .argument('[name]', 'the new name')
    .option('--undo', 'give them their own name back')
    .action(rename);
  about('export', 'write all that is stored about a player, as JSON')
    .option('--output <file>', 'default: standard output')
    .action(exportOne);
  about('erase', 'delete all that is stored about a player, on every board, for good').action(erase);
  return withDatabaseOptions(player);
}
