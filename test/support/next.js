import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { freePort } from '../../scripts/static-server.js';
import { env, runWith } from './packed.js';

/** Next.js would otherwise report on its use, and ask the registry about the lock file. */
const SETTINGS = {
  NODE_ENV: 'production',
  NEXT_TELEMETRY_DISABLED: '1',
  NEXT_IGNORE_INCORRECT_LOCKFILE: '1',
};

/** Makes a production build of the app in a project's folder `next`, and serves it. */
export async function startNext(project) {
  const next = path.join(project, 'node_modules/next/dist/bin/next');
  const cwd = path.join(project, 'next');
  runWith(SETTINGS, cwd, process.execPath, next, 'build');
  const port = await freePort();
  const server = spawn(process.execPath, [next, 'start', '--hostname', '127.0.0.1', '--port', port], {
    cwd,
    env: { ...env, ...SETTINGS },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  await new Promise((resolve, reject) => {
    server.stdout.on('data', (text) => /Ready/.test(text) && resolve());
    ended.then(() => reject(new Error('Next.js ended before it was ready.')));
  });
  return { url: `http://127.0.0.1:${port}`, close: () => (server.kill(), ended) };
}
