import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import { pino } from 'pino';
import { nameOfDatabase } from '../database/open.js';
import { startServer } from '../serve.js';
import {
  DEFAULT_HOST,
  DEFAULT_PORT,
  DEFAULT_VERIFY_TIMEOUT_MS,
  readRoot,
  readUrl,
  repeated,
  wholeNumber,
} from './arguments.js';
import {
  type DatabaseFlags,
  databaseLocation,
  databaseOption,
  newDatabaseNotice,
} from './database-option.js';

/** What RFC 7518 asks of a key for HS256. */
const MIN_SECRET_LENGTH = 32;

interface Flags extends DatabaseFlags {
  port: number;
  host: string;
  game?: string[];
  origin?: string[];
  publicUrl?: string;
  rateLimit: number;
  trustProxy?: number;
  keepAlive: number;
  workers: number;
  queue: number;
  verifyTimeout: number;
  logLevel: string;
}

const readOrigins = (typed: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...typed.split(',').map((each) => readUrl(each).origin),
];

async function serve(flags: Flags, dist: URL): Promise<void> {
  const { port, host, publicUrl, rateLimit, workers, queue } = flags;
  const log = pino({ level: flags.logLevel });
  const database = databaseLocation(flags);
  const playerSecret = process.env.ARCADE_PLAYER_SECRET || undefined;
  const server = await startServer(
    {
      ...{ port, host, publicUrl, rateLimit, dist, database, playerSecret },
      keepAliveMs: flags.keepAlive * 1000,
      games: flags.game,
      origins: flags.origin ?? [],
      proxies: flags.trustProxy ?? 0,
      verifier: { workers, queue, timeoutMs: flags.verifyTimeout },
    },
    log,
  );
  const signalled = new Promise((resolve) =>
    ['SIGTERM', 'SIGINT'].forEach((signal) => process.once(signal, resolve)),
  );
  log.info({ url: server.url, database: nameOfDatabase(database) }, 'listening');
  if (server.isDatabaseNew) log.info(newDatabaseNotice(database));
  for (const { rules, module } of server.games.ofKit)
    log.info({ game: rules.tag, module: module.path }, `ranking <${rules.tag}>`);
  for (const warning of server.warnings) log.warn(warning);
  if (playerSecret && playerSecret.length < MIN_SECRET_LENGTH)
    log.warn(
      `ARCADE_PLAYER_SECRET has under ${MIN_SECRET_LENGTH} characters, so a player could work it out from their token.`,
    );
  if (playerSecret !== playerSecret?.trim())
    log.warn('ARCADE_PLAYER_SECRET begins or ends with a space or a line break, which counts as part of it.');
  await signalled;
  log.info('stopping');
  await server.close();
}

export function serveCommand(dist: URL): Command {
  return new Command('serve')
    .description('run the score server')
    .addOption(
      new Option('--port <number>', 'the port, or 0 for any')
        .env('PORT')
        .default(DEFAULT_PORT)
        .argParser(wholeNumber(0, 65535)),
    )
    .option('--host <address>', 'the address to listen on', DEFAULT_HOST)
    .addOption(databaseOption())
    .option(
      '--game <module>',
      'a game made with the kit, by its folder or its rules.mjs; repeat it for more',
      repeated,
    )
    .option(
      '--origin <url>',
      'a site whose pages may call the server; repeat it for more (default: all)',
      readOrigins,
    )
    .option('--public-url <url>', 'the address that the public uses, with its path', readRoot)
    .option(
      '--rate-limit <count>',
      'reads, and writes, from one address a minute; 0 for no limit',
      wholeNumber(0, 1e9),
      1200,
    )
    .addOption(
      new Option('--trust-proxy [count]', 'believe X-Forwarded-For from this many proxies')
        .preset('1')
        .argParser(wholeNumber(0, 9)),
    )
    .option(
      '--keep-alive <seconds>',
      'how long an idle connection stays open; set it above the load balancer’s',
      wholeNumber(1, 86_400),
      75,
    )
    .option(
      '--workers <count>',
      'threads that verify replays',
      wholeNumber(1, 256),
      Math.max(1, Math.min(8, availableParallelism() - 1)),
    )
    .option('--queue <count>', 'replays that may wait for a thread', wholeNumber(0, 10_000), 100)
    .option(
      '--verify-timeout <ms>',
      'the time allowed for one replay',
      wholeNumber(1, 600_000),
      DEFAULT_VERIFY_TIMEOUT_MS,
    )
    .addOption(
      new Option('--log-level <level>', 'debug logs every request')
        .choices(['debug', 'info', 'warn', 'error', 'silent'])
        .default('info'),
    )
    .action((flags: Flags) => serve(flags, dist));
}
