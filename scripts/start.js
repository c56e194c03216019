import './build.js';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { serveSite } from './static-server.js';

const CLI = 'dist/server/cli.js';
const DATABASE = '.cache/demo-scores.db';

/** Resolves with its URL, or undefined if it couldn't start. */
async function startScoreServer(port) {
  const flags = ['--port', String(port), '--db', DATABASE];
  const child = spawn(process.execPath, [CLI, 'serve', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.once('exit', () => child.kill());
  const lines = createInterface(child.stdout);
  const [first] = await Promise.race([once(lines, 'line'), once(lines, 'close')]);
  lines.on('line', console.log);
  return first && JSON.parse(first).url;
}

function signInLink(server) {
  const flags = ['--db', DATABASE, '--public-url', server];
  const printed = execFileSync(process.execPath, [CLI, 'admin', 'add', 'demo', ...flags], {
    encoding: 'utf8',
  });
  return printed.trim().split('\n').at(-1);
}

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit());
mkdirSync('.cache', { recursive: true });
const server = (await startScoreServer(8787)) ?? (await startScoreServer(0));

const port = Number(process.env.PORT ?? 8000);
const { url } = await serveSite({ port, server }).catch((error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  console.log(`Port ${port} is taken, so the site is on another.`);
  return serveSite({ server });
});
console.log(
  server
    ? `The score server is at ${server}/\nIts database is ${DATABASE}. Name it in a command, as in: node dist/server/cli.js board list --db ${DATABASE}`
    : 'The score server did not start, so there are no live boards.',
);
if (server) console.log(`This link into its admin page works once: ${signInLink(server)}`);
console.log(`The site is at ${url}/ until you press Ctrl+C.`);
