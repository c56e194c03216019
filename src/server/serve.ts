import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import type { Logger } from 'pino';
import { MINUTE_MS } from './calendar.js';
import { openDatabase } from './database/open.js';
import type { Database } from './database/tables.js';
import type { Games } from './games/games.js';
import { addKitBoards, whyUnplayable } from './games/boards.js';
import { loadGames } from './games/load.js';
import { Health } from './health.js';
import { createApp } from './http/app.js';
import type { AppSettings } from './http/settings.js';
import { Leases } from './leases.js';
import { loggingRefusals, tokenReader } from './player-tokens.js';
import { hasClosed, listBoards } from './store/boards.js';
import { sweepDeliveries } from './store/deliveries.js';
import { rememberAddress } from './store/public-address.js';
import { sweepRequestCounts } from './store/request-counts.js';
import { moveLeases, sweepRuns, takeLease } from './store/runs.js';
import { readSecret } from './store/secret.js';
import { sweepTries } from './store/tries.js';
import type { VerifierSettings } from './verifying/verifier.js';
import { Verifiers } from './verifying/verifiers.js';
import { Dispatcher } from './webhooks/dispatcher.js';

const SWEEP_EVERY_MS = 5 * MINUTE_MS;
/** Under the 10 s that container hosts allow before they kill. A browser sends again whatever is cut off. */
const DRAIN_MS = 8000;
const REQUEST_TIMEOUT_MS = 60_000;
/** A browser can't open these. */
const EVERY_INTERFACE = ['0.0.0.0', '::'];

export interface ServerSettings extends AppSettings {
  database: string;
  host: string;
  port: number;
  /** Longer than a load balancer keeps an idle connection, or it would send on one that is just closing. */
  keepAliveMs: number;
  verifier: VerifierSettings;
  /** The modules or folders of games that were made with the kit. */
  games?: string[];
}

export interface RunningServer {
  url: string;
  isDatabaseNew: boolean;
  games: Games;
  /** What its owner should know about its games and boards. */
  warnings: string[];
  /** Finishes the requests under way, and then lets go of everything. */
  close(): Promise<void>;
}

async function drain(server: Server): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  const idle = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await closed;
  clearInterval(idle);
  clearTimeout(deadline);
}

async function warningsAbout(db: Database, games: Games, now: number): Promise<string[]> {
  const unseen = games.ofKit
    .filter(({ script }) => !script)
    .map(
      ({ rules, scriptPath }) =>
        `There is no script for browsers at ${scriptPath}, so the server ranks <${rules.tag}> but can’t show it on its own pages.`,
    );
  const boards = (await listBoards(db)).filter((board) => !hasClosed(board, now));
  return [...unseen, ...boards.flatMap((board) => whyUnplayable(games, board) ?? [])];
}

export async function startServer(
  settings: ServerSettings,
  log: Logger,
  now = Date.now,
): Promise<RunningServer> {
  const { host, port, dist } = settings;
  let isDatabaseNew = false;
  const games = await loadGames(settings.games ?? [], dist);
  const db = await openDatabase(settings.database, () => (isDatabaseNew = true));
  await addKitBoards(db, games).catch(async (error: unknown) => {
    await db.destroy();
    throw error;
  });
  const warnings = await warningsAbout(db, games, now());
  const verifiers = new Verifiers(games, dist, settings.verifier, log);
  const services = {
    db,
    secret: await readSecret(db),
    games,
    verifiers,
    leases: new Leases(db, now, { take: takeLease, move: moveLeases }),
    health: new Health(db),
    readToken: loggingRefusals(await tokenReader(settings.playerSecret), log),
    log,
    now,
  };
  const app = createApp(services, settings, log);
  const serverOptions = { requestTimeout: REQUEST_TIMEOUT_MS, keepAliveTimeout: settings.keepAliveMs };
  const server = createAdaptorServer({
    fetch: app.fetch,
    serverOptions,
    overrideGlobalObjects: false,
  }) as Server;

  async function sweep(): Promise<void> {
    try {
      for (const sweepOne of [sweepRuns, sweepTries, sweepDeliveries]) await sweepOne(db, now());
      await sweepRequestCounts(db, Math.floor(now() / MINUTE_MS));
    } catch (error) {
      log.warn({ error: String(error) }, 'sweep failed');
    }
  }
  const sweeper = setInterval(() => void sweep(), SWEEP_EVERY_MS);
  await sweep();
  const dispatcher = new Dispatcher(db, now, log);

  async function close(): Promise<void> {
    clearInterval(sweeper);
    await Promise.all([drain(server), dispatcher.close()]);
    await verifiers.close();
    await db.destroy();
  }

  const urlOn = (name: string): string =>
    `http://${name.includes(':') ? `[${name}]` : name}:${(server.address() as AddressInfo).port}`;

  try {
    await once(server.listen(port, host), 'listening');
    await rememberAddress(
      db,
      settings.publicUrl ?? `${urlOn(EVERY_INTERFACE.includes(host) ? 'localhost' : host)}/`,
    );
  } catch (cause) {
    await close();
    const { code, message } = cause as NodeJS.ErrnoException;
    throw new Error(code === 'EADDRINUSE' ? `Port ${port} is taken. Choose another with --port.` : message, {
      cause,
    });
  }
  return { url: urlOn(host), isDatabaseNew, games, warnings, close };
}
