import { modules } from '../../custom-elements.json';
import type { GameTag } from '../../src/elements/game-attributes.js';
import { attributeName } from '../../src/dom/attribute-name.js';
import { gameOf } from '../posters.js';
import { variantsOf } from '../variants.js';

/** Where this site has the library. */
export const OWN_FILES = new URL('arcade/', location.href).href;

/** Every game that arcade.js has defined, with its option table. Those with most ways to play lead. */
export const GAMES: GameTag[] = modules
  .flatMap(({ declarations: [{ tagName }] }) => gameOf(tagName) ?? [])
  .sort((one, other) => variantsOf(other).length - variantsOf(one).length);

export const gameNamed = (tag: string | null): GameTag | undefined => GAMES.find((game) => game.tag === tag);

export interface Described {
  name: string;
  description: string;
}

function listed(tag: string, kind: 'attributes' | 'slots'): Described[] {
  const declarations: ({ tagName: string } & Partial<Record<typeof kind, Described[]>>)[] = modules.map(
    ({ declarations: [first] }) => first,
  );
  return (declarations.find(({ tagName }) => tagName === tag)?.[kind] ?? []).map(({ name, description }) => ({
    name,
    description: description.replace(/`(.*?)`/g, '“$1”'),
  }));
}

/** What the manifest says of an option, without its Markdown. */
export const describeOption = (tag: string, option: string): string =>
  listed(tag, 'attributes').find(({ name }) => name === attributeName(option))?.description ?? '';

/** What is on the field comes first, and then what is around it. */
const SLOT_ORDER = ['piece', 'hero', 'hazard', 'backdrop', 'logo', 'poster'];
const placeOf = ({ name }: Described): number => SLOT_ORDER.indexOf(name.replace(/-\d+$/, ''));

export const pictureSlotsOf = (tag: string): Described[] =>
  listed(tag, 'slots')
    .filter((slot) => placeOf(slot) >= 0)
    .sort((one, other) => placeOf(one) - placeOf(other) || one.name.localeCompare(other.name));

const LABELS: Record<string, string | undefined> = {
  cols: 'Columns',
  time: 'Seconds',
  wave: 'First wave',
  assist: 'Spin assist',
};

/** For an attribute or a slot. */
export const labelOf = (name: string): string =>
  LABELS[name] ?? name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');

export const LANGUAGES = {
  '': 'Same as my page',
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
  pt: 'Português',
  ja: '日本語',
  ko: '한국어',
  zh: '中文',
  ar: 'العربية',
};

export const FONTS = {
  '': 'The game’s own',
  'Georgia, serif': 'Serif',
  'system-ui, sans-serif': 'Sans serif',
  monospace: 'Monospace',
};
