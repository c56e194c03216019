import type { OptionValue } from './options.js';

/** The name of the board that every server has for a game in one of its modes. */
export function standardBoard(tag: string, mode: OptionValue | undefined): string {
  return mode && mode !== 'classic' ? `${tag}-${mode}` : tag;
}
