import { existsSync } from 'node:fs';

/** Test options that skip a test, and say why, unless a Debian package's `file` is there. With SKIP_NOTHING it throws. */
export function needsDebian(name, file) {
  const reason = !existsSync(file) && `Debian’s ${name} is not installed.`;
  if (reason && process.env.SKIP_NOTHING) throw new Error(reason);
  return { skip: reason };
}
