import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { attributeName } from '../src/dom/attribute-name.ts';
import { ALL_TAGS } from './tags.ts';

interface Declaration {
  name: string;
  tagName?: string;
  members?: { name: string; privacy?: string; static?: boolean; attribute?: string }[];
  events?: { name: string }[];
  attributes?: { name: string }[];
}

interface Manifest {
  modules: { declarations: Declaration[] }[];
}

const typeOfEvent = (name: string): object => ({
  text: `GameEventMap['${name}']`,
  references: [{ name: 'GameEventMap', package: 'arcade-elements', start: 0, end: 'GameEventMap'.length }],
});

const moduleOf = (tag: string, declaration: Declaration): object => {
  const path = `dist/module/${tag}.js`;
  const reference = { name: declaration.name, module: path };
  return {
    kind: 'javascript-module',
    path,
    declarations: [declaration],
    exports: [
      { kind: 'js', name: declaration.name, declaration: reference },
      { kind: 'custom-element-definition', name: tag, declaration: reference },
    ],
  };
};

/** The Custom Elements Manifest, from the classes' comments. It names the files that ship, and only what is public. */
export function manifestText(): string {
  const modules = ['arcade-element', 'game-attributes', 'game-element', ...ALL_TAGS].map((name) => {
    const file = `src/elements/${name}.ts`;
    return ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.ES2022, true);
  });
  const declarations = (create({ modules }) as Manifest).modules.flatMap((module) => module.declarations);
  const published = ALL_TAGS.map((tag) => {
    const declaration = declarations.find(({ tagName }) => tagName === tag);
    if (!declaration) throw new Error(`No class has "@tag ${tag}" in its comment.`);
    return moduleOf(tag, {
      ...declaration,
      members: declaration.members
        ?.filter((member) => !member.privacy && !member.static && !member.name.startsWith('#'))
        .map((member) => ({ ...member, attribute: member.attribute && attributeName(member.attribute) })),
      events: declaration.events?.map((event) => ({ ...event, type: typeOfEvent(event.name) })),
      attributes: declaration.attributes?.map((attribute) => ({
        ...attribute,
        name: attributeName(attribute.name),
      })),
    });
  });
  const forReaders = (key: string, value: unknown): unknown => {
    if (key === 'inheritedFrom' || key === 'superclass') return undefined;
    return typeof value === 'string' ? value.replace(/^Setting<(.*)>$/, '$1 | null | undefined') : value;
  };
  return `${JSON.stringify({ schemaVersion: '1.0.0', modules: published }, forReaders, 2)}\n`;
}
