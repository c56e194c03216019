import type { Blueprint, ElementPlan } from '../blueprint.js';
import { attribute, childrenOf, enclosed, indented, markupOf, tagsOf } from './markup.js';

const LISTENER = 'const onOver = ({ detail }) => console.log(detail.score);';

const camelCase = (name: string): string =>
  name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
const componentName = (tag: string): string => camelCase(`-${tag}`);

function component({ tag, attributes, theme }: ElementPlan, more = '', children: string[] = []): string {
  const props = Object.entries(attributes).map(([name, value]) =>
    typeof value === 'string' || value === true
      ? attribute(camelCase(name), value)
      : ` ${camelCase(name)}={${value}}`,
  );
  const style = Object.entries(theme).map(([name, value]) => `'--arcade-${name}': '${value}'`);
  if (style.length) props.push(` style={{ ${style.join(', ')} }}`);
  return enclosed(componentName(tag), props.join('') + more, children);
}

export function react(blueprint: Blueprint): string {
  const { scores } = blueprint;
  const game = component(
    blueprint.game,
    ' onGameOver={onOver}',
    childrenOf(blueprint, { endingTag: 'span' }),
  );
  return `'use client';
import { ${tagsOf(blueprint).map(componentName).join(', ')} } from 'arcade-elements/react/components';

${LISTENER}

export default function Game() {
  return (
${indented(scores ? enclosed('', '', [game, component(scores)]) : game, 4)}
  );
}`;
}

export function vue(blueprint: Blueprint): string {
  const imports = tagsOf(blueprint).map((tag) => `import 'arcade-elements/${tag}';`);
  return `<script setup>
${imports.join('\n')}

${LISTENER}
</script>

<template>
${indented(markupOf(blueprint, { endingTag: 'span', more: ' @game-over="onOver"' }))}
</template>`;
}
