import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { after } from 'node:test';
import pg from 'pg';

/** The first release, and what it stored. None of it is ever regenerated. */
const FOLDER = 'test/golden/release-0.1.0';

const readText = (file) => readFileSync(path.join(FOLDER, file), 'utf8');
export const readKept = (name) => JSON.parse(readText(`${name}.json`));

/** The folder of its package. That is inside the checkout, where it finds Lit and the database drivers. */
export function unpackRelease() {
  mkdirSync('.cache', { recursive: true });
  const folder = mkdtempSync(path.resolve('.cache/release-'));
  after(() => rmSync(folder, { recursive: true }));
  execFileSync('tar', ['-xzf', path.join(FOLDER, 'arcade-elements-0.1.0.tgz'), '-C', folder]);
  return path.join(folder, 'package');
}

/** Fills a new database with the release's, and gives what the release answered from it. */
export async function restoreScores(database) {
  if (!database.startsWith('postgres')) {
    copyFileSync(path.join(FOLDER, 'scores.db'), database);
    return readKept('sqlite-answers');
  }
  const client = new pg.Client(database);
  await client.connect();
  await client.query(readText('scores.sql')).finally(() => client.end());
  return readKept('postgres-answers');
}

const isObject = (value) => typeof value === 'object' && value !== null;

/** `present` without the fields that `released` lacks, since a later release may add some. Lists keep their length. */
export function withoutAdditions(present, released) {
  if (!isObject(present) || !isObject(released)) return present;
  if (Array.isArray(present)) return present.map((item, at) => withoutAdditions(item, released[at]));
  return Object.fromEntries(
    Object.keys(released).map((key) => [key, withoutAdditions(present[key], released[key])]),
  );
}
