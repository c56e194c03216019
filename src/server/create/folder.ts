import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** Contents by path, with `/` between folders. */
export type Files = Map<string, Buffer>;

/** A new repository has the first, and a folder that was opened in the Finder has the second. */
const HARMLESS = ['.git', '.DS_Store'];

/** These files of `root`, and all that is in those of them that are folders. */
export function readFiles(root: string, names: string[]): Files {
  const under = (name: string): [string, Buffer][] => {
    const place = path.join(root, name);
    if (!statSync(place).isDirectory()) return [[name, readFileSync(place)]];
    const children = readdirSync(place).filter((child) => child !== 'node_modules');
    return children.flatMap((child) => under(path.posix.join(name, child)));
  };
  return new Map(names.flatMap(under));
}

export function refuseUsedFolder(folder: string): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is a file. Choose another name.`);
  const used = readdirSync(folder).find((name) => !HARMLESS.includes(name));
  if (used) throw new Error(`The folder ${folder} is not empty: it has ${used}. Choose another name.`);
}

/** Writes all of them or none, so that the command can be run again after a full disk. */
export function writeFiles(folder: string, files: Files): void {
  const made: (string | undefined)[] = [];
  try {
    for (const [name, contents] of files) {
      const file = path.join(folder, name);
      made.push(mkdirSync(path.dirname(file), { recursive: true }), file);
      writeFileSync(file, contents);
    }
  } catch (cause) {
    for (const place of made) if (place) rmSync(place, { recursive: true, force: true });
    throw new Error(`Can't write the project in ${folder}: ${(cause as Error).message}`, { cause });
  }
}
