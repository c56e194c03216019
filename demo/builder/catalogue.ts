import { modules } from '../../custom-elements.json';
import type { GameTag } from '../../src/elements/game-attributes.js';
import { attributeName } from '../../src/dom/attribute-name.js';
import { gameOf } from '../posters.js';
import { variantsOf } from '../variants.js';

/** Every game that arcade.js has defined, with its option table. Those with most ways to play lead. */
export const GAMES: GameTag[] = modules
  .flatMap(({ declarations: [{ tagName }] }) => gameOf(tagName) ?? [])
  .sort((one, other) => variantsOf(other).length - variantsOf(one).length);

/** What the manifest says of an option, without its Markdown. */
export function describeOption(tag: string, option: string): string {
  const { attributes = [] } =
    modules.map(({ declarations }) => declarations[0]).find(({ tagName }) => tagName === tag) ?? {};
  return (
    attributes.find(({ name }) => name === attributeName(option))?.description.replace(/`(.*?)`/g, '“$1”') ??
    ''
  );
}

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

export const COLOURS = { accent: 'Accent', background: 'Background', text: 'Text' };

export const PALETTES: Record<string, Partial<Record<keyof typeof COLOURS, string>>> = {
  Original: {},
  Paper: { accent: '#b3401a', background: '#fbf6ea', text: '#2c2420' },
  Ocean: { accent: '#5fd4ff', background: '#07203a', text: '#e6f5ff' },
  Forest: { accent: '#b8e986', background: '#10241a', text: '#eef7e8' },
  Neon: { accent: '#ff6fd8', background: '#170a26', text: '#fbeeff' },
};
