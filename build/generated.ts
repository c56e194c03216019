// The committed files that follow from the catalogue, the elements' comments and the routes.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { manifestText } from './manifest.ts';
import { openApiText } from './openapi.ts';
import { ALL_TAGS } from './tags.ts';

function indexText(): string {
  const { modules } = JSON.parse(manifestText()) as { modules: { declarations: Record<string, string>[] }[] };
  const classes = modules.map(
    ({ declarations: [{ name, tagName }] }) => `export { ${name} } from './${tagName}.js';`,
  );
  return [
    '// Written by `npm run manifest`, from the catalogue.',
    "export type { GameEventMap } from '../contract/events.js';",
    "export type { GameState } from '../core/lifecycle.js';",
    "export type { GameElement } from './game-element.js';",
    ...classes,
    '',
  ].join('\n');
}

/** With an export for each tag, after the main one. */
function packageText(): string {
  const manifest = JSON.parse(readFileSync('package.json', 'utf8')) as { exports: Record<string, unknown> };
  const tags = ALL_TAGS.map((tag) => [
    `./${tag}`,
    { types: `./dist/types/elements/${tag}.d.ts`, default: `./dist/module/${tag}.js` },
  ]);
  manifest.exports = { '.': manifest.exports['.'], ...Object.fromEntries(tags), ...manifest.exports };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

export const GENERATED: Record<string, () => string | Promise<string>> = {
  'custom-elements.json': manifestText,
  'openapi.json': openApiText,
  'package.json': packageText,
  'src/elements/index.ts': indexText,
};

if (import.meta.url === pathToFileURL(process.argv[1]).href)
  for (const [file, textOf] of Object.entries(GENERATED)) writeFileSync(file, await textOf());
