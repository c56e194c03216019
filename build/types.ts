// Finishes dist/types/. Any file there can be imported through the export `./dist/*`, and so is promised for ever.
// So it keeps only the declarations that the entries need, and gives every path and name of the first release a home.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { posix as path } from 'node:path';
import { parseSync } from 'vite';

const FOLDER = 'dist/types';
const ENTRIES = [
  'elements/index.d.ts',
  'rules/index.d.ts',
  'testing/index.d.ts',
  'public-kit/index.d.ts',
  'vite/index.d.ts',
  'react/components.d.ts',
];
/** Where the first release's declarations are kept as they were, for the names that have no successor. */
const FIRST_RELEASE = 'first-release';

/** Where to look for the present declaration of what a released file exported, besides the same path. */
const MOVES: [released: RegExp, present: string][] = [
  [/^rules\/(\w+)\/options\./, 'games/$1/game.'],
  [/^rules\/(\w+)\//, 'games/$1/rules/'],
  [/^elements\/events\./, 'contract/events.'],
  [/^elements\/states\./, 'core/lifecycle.'],
];

type Files = Map<string, string>;

function readNeeded(): Files {
  const files: Files = new Map();
  const read = (name: string): void => {
    if (files.has(name)) return;
    const text = readFileSync(`${FOLDER}/${name}`, 'utf8');
    files.set(name, text);
    for (const [, specifier] of text.matchAll(/(?:from |import\(?) ?["'](\.[^"']+)\.js["']/g))
      read(path.join(path.dirname(name), `${specifier}.d.ts`));
  };
  ENTRIES.forEach(read);
  return files;
}

function exportsOf(name: string, text = ''): string[] {
  return parseSync(name, text).module.staticExports.flatMap(({ entries }) =>
    entries.flatMap(({ exportName }) => exportName.name ?? []),
  );
}

function reExport(names: string[], from: string, into: string): string {
  const specifier = path.relative(path.dirname(into), from).replace(/\.d\.ts$/, '.js');
  return names.length ? `export { ${names.join(', ')} } from './${specifier}';\n` : '';
}

function withReleased(present: Files): Files {
  const released = JSON.parse(readFileSync('build/released-types.json', 'utf8')) as Record<string, string>;
  const files = new Map(present);
  for (const [name, text] of Object.entries(released)) {
    const [pattern, replacement] = MOVES.find(([each]) => each.test(name)) ?? [];
    const moved = pattern && replacement ? name.replace(pattern, replacement) : name;
    const [here, there] = [name, moved].map((file) => exportsOf(file, present.get(file)));
    const missing = exportsOf(name, text).filter((each) => !here.includes(each));
    const found = missing.filter((each) => there.includes(each));
    const gone = missing.filter((each) => !there.includes(each));
    const kept = `${FIRST_RELEASE}/${name}`;
    // Tags and events are declared to the DOM once, by the present files.
    files.set(kept, text.replace(/^declare global \{[^]*?^\}\n/m, ''));
    files.set(name, (present.get(name) ?? '') + reExport(found, moved, name) + reExport(gone, kept, name));
  }
  return files;
}

const files = withReleased(readNeeded());
rmSync(FOLDER, { recursive: true });
for (const [name, text] of files) {
  mkdirSync(path.dirname(`${FOLDER}/${name}`), { recursive: true });
  writeFileSync(`${FOLDER}/${name}`, text);
}
