import type { GameDefinition } from './definition.js';

type Colours = Record<'accent' | 'background' | 'text' | 'field', string>;

export function coloursOf({ theme = {} }: Pick<GameDefinition, 'theme'>): Colours {
  const { accent = '#f7c548', background = '#0c1220', text = '#f4ecd8', field = background } = theme;
  return { accent, background, text, field };
}
