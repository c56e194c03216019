#!/usr/bin/env node
import { Command } from 'commander';
import { adminCommand } from './commands/admin.js';
import { boardCommand } from './commands/board.js';
import { createCommand } from './commands/create.js';
import { logCommand } from './commands/log.js';
import { nameCommand } from './commands/name.js';
import { playerCommand } from './commands/player.js';
import { prizeCommand } from './commands/prize.js';
import { scoresCommand } from './commands/scores.js';
import { serveCommand } from './commands/serve.js';
import { printable } from './commands/terminal.js';
import { verifyCommand } from './commands/verify.js';
import { webhookCommand } from './commands/webhook.js';

const dist = new URL('..', import.meta.url);
const program = new Command('arcade-elements').description(
  'Starts a new game, runs the score server, and administers it.',
);
for (const command of [
  createCommand(dist),
  serveCommand(dist),
  boardCommand(dist),
  scoresCommand(),
  playerCommand(),
  nameCommand(),
  prizeCommand(),
  webhookCommand(),
  adminCommand(),
  logCommand(),
  verifyCommand(dist),
])
  program.addCommand(command);

// A reader such as `head` has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${printable((error as Error).message)}`);
  process.exitCode = 1;
}
