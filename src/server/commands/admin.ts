import { Command } from 'commander';
import {
  A_ROLE,
  addAdmin,
  adminNamed,
  changeRole,
  inviteAgain,
  listAdmins,
  readRole,
  removeAdmin,
} from '../manage/admins.js';
import { rememberedAddress } from '../store/public-address.js';
import { DEFAULT_HOST, DEFAULT_PORT, readRoot } from './arguments.js';
import { type DatabaseFlags, withDatabaseOptions, withDesk } from './database-option.js';
import { printTable, say, shortTime } from './terminal.js';

const DEFAULT_ROOT = `http://${DEFAULT_HOST}:${DEFAULT_PORT}/`;

function add(name: string, flags: DatabaseFlags & { role?: string; publicUrl?: string }): Promise<void> {
  const role = flags.role === undefined ? undefined : readRole(flags.role);
  return withDesk(
    flags,
    async (desk) => {
      const knownRoot = flags.publicUrl ?? (await rememberedAddress(desk.db));
      const root = knownRoot ?? DEFAULT_ROOT;
      const isKnown = await adminNamed(desk.db, name);
      if (isKnown && role) await changeRole(desk, name, role, { keepsAnOwner: false });
      const { admin, link } = await (isKnown
        ? inviteAgain(desk, name, root)
        : addAdmin(desk, name, role ?? 'owner', root));
      say(`This link signs ${admin.name} in as ${A_ROLE[admin.role]}. It works once, within 24 hours:`);
      say(link);
      if (!knownRoot)
        console.error(
          'No server has run on this database yet. If yours will have another address, add --public-url.',
        );
    },
    { mayCreate: true },
  );
}

function list(flags: DatabaseFlags): Promise<void> {
  return withDesk(flags, async ({ db }) => {
    const admins = await listAdmins(db);
    if (!admins.length) return say('No admins, so the server has no admin page.');
    printTable(
      ['ROLE', 'ADDED', 'NAME'],
      admins.map(({ role, added_at: addedAt, name }) => [role, shortTime(addedAt), name]),
    );
  });
}

function remove(name: string, flags: DatabaseFlags): Promise<void> {
  return withDesk(flags, async (desk) => {
    const removed = await removeAdmin(desk, name, { keepsAnOwner: false });
    say(`Removed ${removed.name}, who is now signed out everywhere.`);
  });
}

export function adminCommand(): Command {
  const admin = new Command('admin').description('let people into the admin page');
  admin
    .command('add <name>')
    .description('add an admin, and print their sign-in link; for a name that exists, a new link')
    .option('--role <role>', 'owner (the default), or moderator, who sees only names and runs')
    .option('--public-url <url>', 'the server’s address (default: that of the last server started)', readRoot)
    .action(add);
  admin.command('list').description('list the admins').action(list);
  admin.command('remove <name>').description('remove an admin, and end their sessions').action(remove);
  return withDatabaseOptions(admin);
}
