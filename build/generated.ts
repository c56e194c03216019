// The committed files that follow from the catalogue, the elements' comments, the English words and the routes.
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { byTagText } from './by-tag.ts';
import { docComment } from './doc-comment.ts';
import { manifestText } from './manifest.ts';
import { openApiText } from './openapi.ts';
import { stringsPageText } from './strings-page.ts';
import { ALL_TAGS } from './tags.ts';

const NOTICE = 'Written by `npm run manifest`, from the catalogue.';

function classes(): { name: string; tagName: string; description: string }[] {
  const { modules } = JSON.parse(manifestText()) as {
    modules: { declarations: ReturnType<typeof classes> }[];
  };
  return modules.map(({ declarations: [declaration] }) => declaration);
}

const indexText = (): string =>
  [
    `// ${NOTICE}`,
    "export type { GameEventMap } from '../contract/events.js';",
    "export type { GameStrings } from '../contract/by-tag.js';",
    "export type { GameState } from '../core/lifecycle.js';",
    "export type { GameElement } from './game-element.js';",
    ...classes().map(({ name, tagName }) => `export { ${name} } from './${tagName}.js';`),
    '',
  ].join('\n');

const componentsText = (): string =>
  [
    `// ${NOTICE}`,
    "'use client';",
    "import * as elements from '../elements/index.js';",
    "import { createComponent } from './create-component.js';",
    ...classes().flatMap(({ name, tagName, description }) => [
      '',
      docComment(description),
      `export const ${name} = createComponent('${tagName}', elements.${name});`,
    ]),
    '',
  ].join('\n');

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
  'docs/strings.md': stringsPageText,
  'src/contract/by-tag.ts': byTagText,
  'src/elements/index.ts': indexText,
  'src/react/components.ts': componentsText,
};

if (import.meta.url === pathToFileURL(process.argv[1]).href)
  for (const [file, textOf] of Object.entries(GENERATED)) writeFileSync(file, await textOf());
