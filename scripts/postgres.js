import { execFileSync } from 'node:child_process';
import { appendFileSync, chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { freePort } from './static-server.js';

const DEBIAN = '/usr/lib/postgresql';
export const SKIPPED_POSTGRES =
  'PostgreSQL was skipped: its initdb is neither on PATH nor in /usr/lib/postgresql.';

/** The folder of PostgreSQL's programs. Without one it throws if SKIP_NOTHING is set. */
export function findPostgres() {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => `${DEBIAN}/${version}/bin`) : [];
  const folder = [...debian, ...(process.env.PATH ?? '').split(path.delimiter)].find((each) =>
    existsSync(path.join(each, 'initdb')),
  );
  if (!folder && process.env.SKIP_NOTHING) throw new Error(SKIPPED_POSTGRES);
  return folder;
}

/** A throwaway PostgreSQL on loopback, with its default durability. */
export async function startPostgres() {
  const folder = mkdtempSync(path.join(tmpdir(), 'arcade-postgres-'));
  const port = await freePort();
  // It refuses to run as root.
  const idOfNobody = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid?.() === 0 ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    execFileSync(path.join(findPostgres(), program), args, { ...user, cwd: folder, stdio: 'pipe' });
  const control = (...args) => run('pg_ctl', '-D', 'data', '-l', 'log', '-w', ...args);
  let databases = 0;
  const server = {
    start: () => control('start', '-o', `-h 127.0.0.1 -p ${port} -k ""`),
    /** As a power cut would. */
    crash: () => control('stop', '-m', 'immediate'),
    /** Turns on TLS with a self-signed certificate for localhost, and returns that certificate's file. */
    encrypt() {
      const files = ['-keyout', 'data/server.key', '-out', 'data/server.crt'];
      const request = ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-subj', '/CN=localhost', ...files];
      execFileSync('openssl', request, { ...user, cwd: folder, stdio: 'pipe' });
      appendFileSync(path.join(folder, 'data/postgresql.conf'), 'ssl = on\n');
      control('restart');
      return path.join(folder, 'data/server.crt');
    },
    newDatabase() {
      const name = `scores${++databases}`;
      run('createdb', '-h', '127.0.0.1', '-p', String(port), '-U', 'arcade', name);
      return `postgres://arcade@127.0.0.1:${port}/${name}`;
    },
    remove() {
      if (existsSync(path.join(folder, 'data/postmaster.pid'))) server.crash();
      rmSync(folder, { recursive: true });
    },
  };
  run('initdb', '-D', 'data', '-U', 'arcade', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  server.start();
  return server;
}
