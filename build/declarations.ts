// Writes the types for React and Vue, and the data for editors, into dist/ from custom-elements.json.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { findGame } from '../src/catalogue.ts';
import { docComment } from './doc-comment.ts';

interface Named {
  name: string;
  description?: string;
}

interface Tag extends Named {
  tagName: string;
  attributes: (Named & { fieldName: string; type: { text: string } })[];
  events?: Named[];
  slots?: Named[];
  cssParts: Named[];
  cssProperties: Named[];
}

const read = <Json>(file: string): Json => JSON.parse(readFileSync(file, 'utf8')) as Json;
const write = (file: string, data: object): void =>
  writeFileSync(`dist/${file}`, `${JSON.stringify(data, null, 2)}\n`);

const tags = read<{ modules: { declarations: Tag[] }[] }>('custom-elements.json').modules.flatMap(
  ({ declarations }) => declarations,
);
const inputsOf = ({ attributes }: Tag): Tag['attributes'] =>
  attributes.filter(({ name }) => !['state', 'score'].includes(name));
const plain = ({ name, description }: Named): Named => ({ name, description });
const comment = ({ description = '' }: Named): string => docComment(description);

type Attribute = Tag['attributes'][number];

/** A switch takes words too, since a server's markup has no way to say `false`. */
const typeOf = ({ type }: Attribute): string =>
  type.text.replace('boolean', "boolean | 'on' | 'off' | ''").replace('number', 'number | `${number}`');

/** React drops `false` under a name that is no property's, which would leave a switch on if that is its default. */
function typeInReact(attribute: Attribute, name: string, { tagName }: Tag): string {
  const isOnByDefault = findGame(tagName)?.options?.[attribute.fieldName]?.default === true;
  const type = typeOf(attribute);
  return isOnByDefault && name !== attribute.fieldName ? type.replace('boolean', 'true') : type;
}

/** Each setting under both its names. */
function propsOf(tag: Tag, handlerName: (event: string) => string, typeUnder: typeof typeInReact): string {
  const settings = inputsOf(tag).flatMap((attribute) =>
    [...new Set([attribute.fieldName, attribute.name])].map(
      (name) => `${comment(attribute)} '${name}'?: ${typeUnder(attribute, name, tag)};`,
    ),
  );
  const handlers = (tag.events ?? []).map(
    (event) =>
      `${comment(event)} '${handlerName(event.name)}'?: (event: Arcade.GameEventMap<'${tag.tagName}'>['${event.name}']) => void;`,
  );
  return ['{', ...settings, ...handlers, `strings?: Arcade.GameStrings<'${tag.tagName}'> | null;`, '}'].join(
    '\n',
  );
}

const forEachTag = (typeOfTag: (tag: Tag) => string): string =>
  tags.map((tag) => `${comment(tag)}\n'${tag.tagName}': ${typeOfTag(tag)};`).join('\n');
const START = `import type * as Arcade from './elements/index.js';\nexport * from './elements/index.js';`;

writeFileSync(
  'dist/types/react.d.ts',
  `${START}
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
declare module 'react' {
interface CSSProperties {
${tags[0].cssProperties.map((property) => `${comment(property)} '${property.name}'?: string;`).join('\n')}
}
namespace JSX {
interface IntrinsicElements {
${forEachTag((tag) => `DetailedHTMLProps<HTMLAttributes<Arcade.${tag.name}>, Arcade.${tag.name}> & ${propsOf(tag, (event) => `on${event}`, typeInReact)}`)}
}}}
`,
);
// So that a component's `style` takes the CSS properties.
appendFileSync('dist/types/react/components.d.ts', "import '../react.js';\n");

const vueHandler = (event: string): string =>
  `on-${event}`.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
writeFileSync(
  'dist/types/vue.d.ts',
  `${START}
import type { HTMLAttributes, PublicProps } from 'vue';
declare module 'vue' {
interface GlobalComponents {
${forEachTag((tag) => `new () => Arcade.${tag.name} & { $props: HTMLAttributes & PublicProps & ${propsOf(tag, vueHandler, typeOf)} }`)}
}}
`,
);

const choicesOf = (type: string): Named[] => [...type.matchAll(/'(\w+)'/g)].map(([, name]) => ({ name }));

write('vscode.html-custom-data.json', {
  version: 1.1,
  tags: tags.map((tag) => ({
    name: tag.tagName,
    description: tag.description,
    attributes: inputsOf(tag).map((attribute) => ({
      ...plain(attribute),
      values: choicesOf(attribute.type.text),
    })),
  })),
});
write('vscode.css-custom-data.json', { version: 1.1, properties: tags[0].cssProperties.map(plain) });

const { name, version } = read<Record<string, string>>('package.json');
const elements = tags.map((tag) => ({
  name: tag.tagName,
  description: tag.description,
  attributes: inputsOf(tag).map((attribute) => ({
    ...plain(attribute),
    value: { type: attribute.type.text },
  })),
  slots: tag.slots?.map(plain),
  js: { events: tag.events?.map(plain) },
  css: { parts: tag.cssParts.map(plain), properties: tag.cssProperties.map(plain) },
}));
write('web-types.json', {
  name,
  version,
  'description-markup': 'markdown',
  contributions: { html: { elements } },
});
