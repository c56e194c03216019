// Makes the WordPress plug-in's zip, from wordpress/ and the scripts in dist/.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import colourNames from 'color-name';
import { zipSync } from 'fflate';
import { build, type Rolldown } from 'vite';
import { games, scores } from './wordpress-catalogue.ts';

const SOURCE = 'wordpress/plugin';
/** All that arcade.min.js may fetch, and no other way in. */
const GAME_FILE = /^(arcade\.min\.js|LICENSES\.txt|.+-[\da-f]{8}\.js)$/;
const FOR_READERS = ['page', 'player'];
/** The keys in the catalogue whose texts people read. */
const WORDS = ['label', 'help', 'choiceLabels'];

const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
const files = new Map<string, Buffer>();

const quoted = (text: string): string => `'${text.replace(/['\\]/g, '\\$&')}'`;

/** Words become calls of `__`, where WordPress's translation tools find them. */
function toPhp(value: unknown, indent: string, isWords = false): string {
  if (typeof value === 'string') return isWords ? `__( ${quoted(value)}, 'arcade-elements' )` : quoted(value);
  if (typeof value !== 'object' || !value) return String(value);
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  const width = Math.max(...entries.map(([key]) => quoted(key).length));
  const inner = `${indent}\t`;
  const lines = entries.map(([key, each]) => {
    const hasWords = isWords || WORDS.includes(key) || (key === 'title' && value === scores);
    const name = Array.isArray(value) ? '' : `${quoted(key).padEnd(width)} => `;
    return `${inner}${name}${toPhp(each, inner, hasWords)},\n`;
  });
  return lines.length ? `array(\n${lines.join('')}${indent})` : 'array()';
}

function cataloguePhp(digest: string): string {
  const hexes = Object.entries(colourNames).map(([name, rgb]) => [
    name,
    `#${Buffer.from(rgb).toString('hex')}`,
  ]);
  return `<?php
/**
 * The games, with their modes, options, slots and colours. The build writes this file from the games' own source.
 *
 * @package ArcadeElements
 */

namespace ArcadeElements;

defined( 'ABSPATH' ) || exit;

/** Changes whenever a script or a style does, so that no browser keeps an old one. */
const BUILD = '${version}-${digest}';

/** Gives the catalogue, in the language of the moment. */
function catalogue(): array {
\tstatic $by_locale = array();

\treturn $by_locale[ determine_locale() ] ??= ${toPhp({ games, scores, colourNames: Object.fromEntries(hexes) }, '\t')};
}
`;
}

/** Only those that go into readers' pages are minified. Translation tools read the others. */
async function script(name: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    build: {
      target: 'es2022',
      write: false,
      minify: FOR_READERS.includes(name),
      lib: { entry: `wordpress/scripts/${name}.ts`, formats: ['iife'], name: 'unused' },
      rolldownOptions: { preserveEntrySignatures: false },
    },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

for (const name of readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).sort()) {
  if (!statSync(`${SOURCE}/${name}`).isFile()) continue;
  const text = readFileSync(`${SOURCE}/${name}`, 'utf8')
    .replaceAll('{{version}}', version)
    .replace('{{games}}', games.map(({ help, tag }) => `* ${help} (\`${tag}\`)`).join('\n'));
  files.set(name.replaceAll('\\', '/'), Buffer.from(text));
}
for (const name of ['editor', 'settings', ...FOR_READERS])
  files.set(`scripts/${name}.js`, Buffer.from(await script(name)));
for (const name of readdirSync('dist').filter((each) => GAME_FILE.test(each)))
  files.set(`games/${name}`, readFileSync(`dist/${name}`));
files.set('LICENSE.txt', readFileSync('LICENSE'));

const digest = createHash('sha256')
  .update(Buffer.concat([...files.values()]))
  .digest('hex');
files.set('includes/catalogue.php', Buffer.from(cataloguePhp(digest.slice(0, 8))));

const entries = [...files].map(([name, bytes]) => [`arcade-elements/${name}`, bytes]);
// With a fixed date, the same source makes the same zip.
writeFileSync(
  'dist/arcade-elements-wordpress.zip',
  zipSync(Object.fromEntries(entries), { level: 9, mtime: new Date(2026, 0, 1) }),
);
