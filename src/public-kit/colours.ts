import type { GameDefinition } from './definition.js';

type Colours = Record<'accent' | 'background' | 'text' | 'field', string>;

export function coloursOf({ theme = {} }: Pick<GameDefinition, 'theme'>): Colours {
  const { accent = '#f7c548', background = '#0c1220', text = '#f4ecd8', field = background } = theme;
  return { accent, background, text, field };
}

/** From `#rrggbb` or `#rgb` to 0xRRGGBB. */
export const colourNumber = (hex: string): number =>
  parseInt(hex.length > 4 ? hex.slice(1) : hex.slice(1).replace(/./g, '$&$&'), 16);
