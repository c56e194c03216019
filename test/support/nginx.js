import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { needsDebian } from './debian.js';
import { until } from './score-server.js';

const NGINX = '/usr/sbin/nginx';

export const NEEDS_NGINX = needsDebian('nginx', NGINX);

/**
 * An nginx of its own, on loopback, whose one `server` block holds `locations`, and stands after `inHttp`.
 * Resolves with what stops it.
 */
export async function startNginx(port, locations, inHttp = '') {
  const prefix = mkdtempSync(path.join(tmpdir(), 'arcade-nginx-'));
  chmodSync(prefix, 0o755);
  const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    path.join(prefix, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${folders.join(' ')} ${inHttp} server { listen 127.0.0.1:${port}; ${locations} } }`,
  );
  const child = spawn(NGINX, ['-p', prefix, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  const exited = once(child, 'close');
  await until(() => {
    assert.equal(child.exitCode, null, 'nginx did not start.');
    return fetch(`http://127.0.0.1:${port}/`).then(Boolean, () => false);
  });
  return async () => {
    child.kill();
    await exited;
    rmSync(prefix, { recursive: true });
  };
}
