import { FRAME_PERMISSIONS } from '../../src/core/frame-permissions.js';
import { attributesOf, type Design, rewardSlot, styleOf, themeOf } from './design.js';

export interface Way {
  label: string;
  advice: string;
  code(design: Design): string;
  /** What of this design it can't do. */
  warning?(design: Design): string | false;
}

// Braces too, which JSX, Vue and the templates of site generators would read as code.
const escaped = (text: string): string =>
  text.replace(/[&<>"{}]/g, (character) => `&#${character.charCodeAt(0)};`);
const attribute = ([name, text]: [string, string]): string =>
  text ? ` ${name}="${escaped(text)}"` : ` ${name}`;
const indented = (text: string, spaces: number): string => text.replace(/^/gm, ' '.repeat(spaces));

function markup(design: Design, more: string, rewardTag: string): string {
  const { tag, reward } = design;
  const child =
    reward && `\n  <${rewardTag} slot="${rewardSlot(design)}">${escaped(reward)}</${rewardTag}>\n`;
  return `<${tag}${attributesOf(design).map(attribute).join('')}${more}>${child}</${tag}>`;
}

const styleAttribute = (design: Design): string =>
  styleOf(design) ? attribute(['style', styleOf(design)]) : '';
const plainMarkup = (design: Design): string => markup(design, styleAttribute(design), 'template');

function frameAddress(design: Design): string {
  return `${design.files}embed.html?${new URLSearchParams([['game', design.tag], ...attributesOf(design), ...themeOf(design)])}`;
}

/** By a ref, which unlike an `ongame-over` prop works after server rendering too. */
function react(design: Design): string {
  const style = themeOf(design)
    .map(([name, value]) => `'--arcade-${name}': '${value}'`)
    .join(', ');
  const more = `${style && ` style={{ ${style} }}`} ref={listen}`;
  return `import 'arcade-elements/${design.tag}';

const onOver = ({ detail }) => console.log(detail.score);

function listen(game) {
  game.addEventListener('game-over', onOver);
  return () => game.removeEventListener('game-over', onOver);
}

export default function Game() {
  return (
${indented(markup(design, more, 'p'), 4)}
  );
}`;
}

function vue(design: Design): string {
  return `<script setup>
import 'arcade-elements/${design.tag}';

const onOver = ({ detail }) => console.log(detail.score);
</script>

<template>
${indented(markup(design, `${styleAttribute(design)} @game-over="onOver"`, 'p'), 2)}
</template>`;
}

export const WAYS: Way[] = [
  {
    label: 'Script',
    advice: 'Paste it into an HTML block in WordPress or Ghost, or into a Markdown post.',
    code: (design) =>
      `<script src="${escaped(design.files)}arcade.min.js" crossorigin></script>\n${plainMarkup(design)}`,
  },
  {
    label: 'Single file',
    advice: 'One file that fetches no other, for a page on disk or a plug-in that merges scripts.',
    warning: ({ attributes: { lang = 'en' } }) =>
      lang !== 'en' && 'The single file speaks English only. For another language, use Script.',
    code: (design) =>
      `<script src="${escaped(design.files)}standalone/${design.tag}.min.js"></script>\n${plainMarkup(design)}`,
  },
  {
    label: 'Iframe',
    advice: 'For sites that allow no script, such as Wix. Notion takes just the address inside src.',
    warning: ({ reward }) => !!reward && 'An iframe can’t show your reward. For that, use Script.',
    code: (design) =>
      `<iframe src="${frameAddress(design).replaceAll('&', '&amp;').replaceAll('"', '%22')}" title="Game" height="540" style="display: block; width: 100%; border: 0" allow="${FRAME_PERMISSIONS}" referrerpolicy="no-referrer-when-downgrade" loading="lazy"></iframe>`,
  },
  {
    label: 'React',
    advice: 'For React 19, with the package installed. Import arcade-elements/react for types.',
    code: react,
  },
  {
    label: 'Vue',
    advice: 'For Vue 3, with the package installed and the tag named in compilerOptions.isCustomElement.',
    code: vue,
  },
];
