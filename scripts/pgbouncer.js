import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { onPath } from './engines.js';
import { freePort } from './static-server.js';

const DEBIAN = '/usr/sbin/pgbouncer';
export const SKIPPED_PGBOUNCER = 'PgBouncer was skipped: it is neither on PATH nor in /usr/sbin.';

/** Without one it throws if SKIP_NOTHING is set. */
export function findPgBouncer() {
  const program = existsSync(DEBIAN) ? DEBIAN : onPath('pgbouncer');
  if (!program && process.env.SKIP_NOTHING) throw new Error(SKIPPED_PGBOUNCER);
  return program;
}

/** A throwaway PgBouncer on loopback in front of `database`, with its defaults but for `poolMode`. */
export async function startPgBouncer(database, poolMode) {
  const folder = mkdtempSync(path.join(tmpdir(), 'arcade-pgbouncer-'));
  const url = new URL(database);
  const port = await freePort();
  chmodSync(folder, 0o755);
  writeFileSync(path.join(folder, 'users'), `"${url.username}" ""\n`);
  const settings = [
    '[databases]',
    `* = host=${url.hostname} port=${url.port}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = trust',
    'auth_file = users',
    `pool_mode = ${poolMode}`,
  ];
  writeFileSync(path.join(folder, 'settings.ini'), settings.join('\n'));
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? ['--user', 'nobody'] : [];
  const child = spawn(findPgBouncer(), [...user, 'settings.ini'], { cwd: folder, stdio: 'pipe' });
  const exited = once(child, 'exit');
  await new Promise((resolve, reject) => {
    createInterface(child.stderr).on('line', (line) => line.includes('process up') && resolve());
    exited.then(() => reject(new Error('PgBouncer did not start.')));
  });
  url.port = port;
  return {
    url: url.href,
    async remove() {
      child.kill('SIGKILL');
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}
