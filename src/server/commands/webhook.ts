import { Command } from 'commander';
import {
  addWebhook,
  hostOf,
  listDeliveries,
  listWebhooks,
  removeWebhook,
  retryWebhook,
} from '../manage/webhooks.js';
import { EVENTS } from '../webhooks/announcer.js';
import { repeated } from './arguments.js';
import { type DatabaseFlags, withDatabaseOptions, withDesk } from './database-option.js';
import { limitOption, printTable, say, shortTime } from './terminal.js';

function add(url: string, flags: DatabaseFlags & { event?: string[]; board?: string }): Promise<void> {
  return withDesk(flags, async (desk) => {
    const { id, secret } = await addWebhook(desk, { url, events: flags.event, board: flags.board });
    say(`Added the webhook ${id}. Its secret is shown only this once:`);
    say(secret);
  });
}

function list(flags: DatabaseFlags): Promise<void> {
  return withDesk(flags, async ({ db }) => {
    const webhooks = await listWebhooks(db);
    if (!webhooks.length) return say('No webhooks.');
    printTable(
      ['ID', 'BOARD', 'EVENTS', 'HOST'],
      webhooks.map((webhook) => [webhook.id, webhook.board ?? '(all)', webhook.events, hostOf(webhook)]),
    );
  });
}

function deliveries(flags: DatabaseFlags & { limit: number }): Promise<void> {
  return withDesk(flags, async ({ db }) => {
    const latest = await listDeliveries(db, flags.limit);
    if (!latest.length) return say('No deliveries.');
    printTable(
      ['AT', 'WEBHOOK', 'EVENT', 'ATTEMPTS', 'NEXT', 'OUTCOME'],
      latest.map((each) => [
        shortTime(each.created_at),
        each.webhook,
        each.event,
        each.attempts,
        each.due_at === null ? 'delivered' : shortTime(each.due_at),
        each.outcome ?? '-',
      ]),
    );
  });
}

export function webhookCommand(): Command {
  const webhook = new Command('webhook').description('tell other programs of scores, leaders and prizes');
  webhook
    .command('add <url>')
    .description('add a webhook, and print its secret')
    .option('--event <event>', `one of ${EVENTS.join(', ')}; repeat it for more (default: all)`, repeated)
    .option('--board <board>', 'only this board (default: all)')
    .action(add);
  webhook.command('list').description('list the webhooks').action(list);
  webhook
    .command('deliveries')
    .description('show the latest deliveries')
    .addOption(limitOption(20))
    .action(deliveries);
  webhook
    .command('retry <id-or-url>')
    .description('send what has failed now, and not after its pause')
    .action((which: string, flags: DatabaseFlags) =>
      withDesk(flags, async (desk) =>
        say(`A running server will now try ${await retryWebhook(desk, which)} again.`),
      ),
    );
  webhook
    .command('remove <id-or-url>')
    .description('remove a webhook, and what it has not yet been sent')
    .action((which: string, flags: DatabaseFlags) =>
      withDesk(flags, async (desk) => say(`Removed the webhook ${(await removeWebhook(desk, which)).id}.`)),
    );
  return withDatabaseOptions(webhook);
}
