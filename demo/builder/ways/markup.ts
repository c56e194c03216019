import type { Blueprint, ElementPlan } from '../blueprint.js';
import type { Attributes } from '../design.js';
import type { ImagePicture } from '../picture.js';

// Braces too, which JSX, Vue and the templates of site generators would read as code.
export const escaped = (text: string): string =>
  text.replace(/[&<>"{}]/g, (character) => `&#${character.charCodeAt(0)};`);

export const indented = (text: string, spaces = 2): string => text.replace(/^/gm, ' '.repeat(spaces));

export const textOf = (value: Attributes[string]): string =>
  typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value);

/** A switch is its bare name when on. */
export const attribute = (name: string, value: Attributes[string]): string =>
  value === true ? ` ${name}` : ` ${name}="${escaped(textOf(value))}"`;

export const styleOf = ({ theme }: ElementPlan): string =>
  Object.entries(theme)
    .map(([name, value]) => `--arcade-${name}: ${value}`)
    .join('; ');

export const enclosed = (name: string, attributes: string, children: string[] = []): string =>
  `<${name}${attributes}>${children.length ? `\n${indented(children.join('\n'))}\n` : ''}</${name}>`;

/** How one kind of page differs from plain HTML. */
export interface Dialect {
  /** A template keeps a reward from readers without script, but frameworks don't all fill one. */
  endingTag?: 'template' | 'span';
  addressOf?(picture: ImagePicture): string;
  /** Further attributes of the game. */
  more?: string;
}

export function childrenOf({ pictures, endings }: Blueprint, dialect: Dialect): string[] {
  const { endingTag = 'template', addressOf = ({ source }) => source } = dialect;
  return [
    ...pictures.map(([slot, picture]) =>
      'emoji' in picture
        ? `<span slot="${slot}"${picture.name && attribute('aria-label', picture.name)}>${escaped(picture.emoji)}</span>`
        : `<img slot="${slot}"${attribute('alt', picture.name)} loading="lazy"${attribute('src', addressOf(picture))} />`,
    ),
    ...endings.map(([slot, text]) => `<${endingTag} slot="${slot}">${escaped(text)}</${endingTag}>`),
  ];
}

function elementOf(plan: ElementPlan, more = '', children: string[] = []): string {
  const style = styleOf(plan);
  const attributes = Object.entries({ ...plan.attributes, ...(style && { style }) });
  return enclosed(
    plan.tag,
    attributes.map(([name, value]) => attribute(name, value)).join('') + more,
    children,
  );
}

/** The game, and the table of scores if there is one. */
export function markupOf(blueprint: Blueprint, dialect: Dialect = {}): string {
  const { game, scores } = blueprint;
  const markup = elementOf(game, dialect.more, childrenOf(blueprint, dialect));
  return scores ? `${markup}\n${elementOf(scores)}` : markup;
}

export const tagsOf = ({ game, scores }: Blueprint): string[] =>
  scores ? [game.tag, scores.tag] : [game.tag];
