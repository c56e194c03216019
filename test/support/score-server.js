import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { botRun } from 'arcade-elements/rules';
import { SignJWT } from 'jose';

export const CLI = path.resolve('dist/server/cli.js');
export const GAME = 'space-probe';

/** On this seed the probe's bot has 3 points from tick 60 to 66, 7 at 2 s, 10 at 3 s and 23 at 5 s. */
export const STEADY_SEED = 'one for all';

/** 500 kB of text that would take a minute to normalise. */
export const PILE_OF_ACCENTS = 'a' + '\u0301'.repeat(125_000) + '\u0316'.repeat(125_000);

export const PLAYER_SECRET = 'what the shop and its score server both know';

/** A token as a host signs it. By default it outlasts any test's clock. */
export const signToken = ({ exp = 4e9, ...claims }, secret = PLAYER_SECRET, alg = 'HS256') =>
  new SignJWT({ ...claims, exp }).setProtectedHeader({ alg }).sign(Buffer.from(secret));

/** A caller of the routes. A run of up to 120 ticks may be handed in at once. */
export function clientOf(url) {
  async function call(method, route, body, headers) {
    const response = await fetch(url + route, {
      method,
      body: typeof body === 'object' && !Buffer.isBuffer(body) ? JSON.stringify(body) : body,
      headers: { 'content-type': 'application/json', ...headers },
    });
    const text = await response.text();
    const json =
      text && response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, text, json, code: json?.error?.code };
  }
  const client = {
    url,
    call,
    get: (route, headers) => call('GET', route, undefined, headers),
    /** Opens a run, and has the bot play it. `games` has the rules of a kit game. */
    async play({ board = GAME, playerId = 'someone', playerToken, ticks = 120, games } = {}) {
      const { status, json: ticket, text } = await call('POST', '/v1/runs', { board, playerId, playerToken });
      assert.equal(status, 201, text);
      return { ...ticket, ...botRun(ticket.game, { ...ticket, maxTicks: ticks, games }) };
    },
    finish: ({ id, token, replay }, changes) =>
      call('PUT', `/v1/runs/${id}`, { token, replay, name: 'Ada', ...changes }),
    scores: async (board = GAME, query = '') =>
      (await client.get(`/v1/boards/${board}/scores?${query}`)).json.scores,
  };
  return client;
}

/** Gives up after a minute, so that a fault fails its test and doesn't hang the run. */
export async function until(isTrue) {
  for (let tries = 0; !(await isTrue()); tries++) {
    assert.ok(tries < 3000, `It never came true: ${isTrue}`);
    await sleep(20);
  }
}

export function expectRefusal({ status, json }, wantedStatus, wantedCode, cause = /\w/) {
  assert.deepEqual([status, json.error?.code], [wantedStatus, wantedCode]);
  assert.match(json.error.message, cause);
}

const environmentFor = (database) => ({
  ...process.env,
  PORT: undefined,
  ARCADE_PLAYER_SECRET: PLAYER_SECRET,
  DATABASE_URL: database.startsWith('postgres') ? database : '',
});
const flagsFor = (database) => (database.startsWith('postgres') ? [] : ['--db', database]);

/** Runs one command of the built command line. */
export function command(database, ...args) {
  return spawnSync(process.execPath, [CLI, ...args, ...flagsFor(database)], {
    env: environmentFor(database),
    encoding: 'utf8',
  });
}

/** The built server, as a process of its own. */
export const spawnServer = (database, ...flags) => spawnServerOf(CLI, database, ...flags);

/** A server's process that ends with the test. */
export async function serverFor(test, database, ...flags) {
  const server = await spawnServer(database, ...flags);
  test.after(() => server.stop('SIGKILL'));
  return server;
}

/** The server of any release's command line. */
export async function spawnServerOf(cli, database, ...flags) {
  const child = spawn(process.execPath, [cli, 'serve', '--port', '0', ...flagsFor(database), ...flags], {
    env: environmentFor(database),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'close');
  const log = [];
  const lines = createInterface(child.stdout).on('line', (line) => log.push(JSON.parse(line)));
  await Promise.race([once(lines, 'line'), exited]);
  assert.ok(log.length, 'The server did not start.');
  return {
    ...clientOf(log[0].url),
    log,
    pid: child.pid,
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

/** The server in this process, on a clock that the test moves. By default it starts at noon on a Wednesday. */
export async function runServer(database, { startsAt = '2027-01-06T12:00Z', ...settings } = {}) {
  const [{ pino }, { openDatabase }, { startServer }, { addBoard }, { GAMES }] = await Promise.all(
    [
      'pino',
      ...['server/database/open', 'server/serve', 'server/store/boards', 'catalogue'].map(
        (name) => `../../src/${name}.js`,
      ),
    ].map((name) => import(name)),
  );
  const clock = { now: Date.parse(startsAt) };
  const verifier = { workers: 1, queue: 100, timeoutMs: 60_000 };
  const defaults = {
    database,
    host: '127.0.0.1',
    port: 0,
    dist: pathToFileURL('dist/'),
    origins: [],
    rateLimit: 0,
    proxies: 0,
    keepAliveMs: 75_000,
    playerSecret: PLAYER_SECRET,
    verifier,
  };
  const server = await startServer({ ...defaults, ...settings }, pino({ level: 'error' }), () => clock.now);
  const db = await openDatabase(database);
  return {
    ...clientOf(server.url),
    clock,
    db,
    desk: { db, games: server.games, actor: 'a test', now: () => clock.now },
    addBoard: (name, { game = GAME, ...plan } = {}) =>
      addBoard(db, { name, rules: GAMES.find(({ rules }) => rules.tag === game).rules, ...plan }),
    stop: () => Promise.all([server.close(), db.destroy()]),
  };
}
