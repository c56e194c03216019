// Uses nothing but Node, since it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { isInRange } from './node-version.js';

process.chdir(path.join(path.dirname(fileURLToPath(import.meta.url)), '..'));

/** Runs a program with its output on show, and returns whether it succeeded. */
export function run(program, args, env = {}) {
  const shell = process.platform === 'win32' && program === 'npm';
  const { status, error } = spawnSync(program, args, {
    stdio: 'inherit',
    shell,
    env: { ...process.env, ...env },
  });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  return status === 0;
}

export function runOrExit(program, args, env) {
  if (!run(program, args, env)) process.exit(1);
}

const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** On another Node, npm leaves out the bundler's native part without a word, and the build then fails obscurely. */
function checkNode() {
  const { node: range } = read('package.json').engines;
  if (isInRange(process.versions.node, range)) return;
  console.error(
    `This is Node ${process.versions.node}, but the project needs ${range}. Get one from https://nodejs.org/.`,
  );
  process.exit(1);
}

/** Installs the packages, unless each is already there in the version that the lock file names. */
export function installPackages() {
  checkNode();
  const { packages } = read('package-lock.json');
  const isInstalled = (name) => {
    const manifest = `node_modules/${name}/package.json`;
    return existsSync(manifest) && read(manifest).version === packages[`node_modules/${name}`].version;
  };
  const wanted = Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies });
  if (!wanted.every(isInstalled)) runOrExit('npm', ['ci', '--include=dev', '--ignore-scripts']);
}
