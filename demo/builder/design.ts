import type { OptionValue } from '../../src/core/options.js';
import { GAMES } from './catalogue.js';

/** All that has been chosen. Whatever is left at its default is absent. */
export interface Design {
  tag: string;
  /** By attribute name. */
  attributes: Record<string, NonNullable<OptionValue>>;
  /** By the name after `--arcade-`. */
  theme: Record<string, string>;
  reward: string;
  /** The folder of arcade.js, with a closing slash. */
  files: string;
}

/** A game with no goal can't be won, except against a second player, so its message follows any run. */
export const rewardSlot = ({ tag, attributes }: Design): 'won' | 'over' => {
  const hasGoal = GAMES.some((game) => game.tag === tag && game.options?.goal) && attributes.goal !== 0;
  return hasGoal || attributes.players === 2 ? 'won' : 'over';
};

/** Black or white, whichever reads better on a colour such as #ffcb52. */
export function inkFor(colour: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => (parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.18 ? '#000000' : '#ffffff';
}

export function themeOf({ theme }: Design): [name: string, value: string][] {
  return Object.entries(theme.accent ? { ...theme, 'accent-text': inkFor(theme.accent) } : theme);
}

export const styleOf = (design: Design): string =>
  themeOf(design)
    .map(([name, value]) => `--arcade-${name}: ${value}`)
    .join('; ');

/** A switch is its bare name when on. */
export const attributesOf = ({ attributes }: Design): [name: string, text: string][] =>
  Object.entries(attributes).map(([name, value]) => [
    name,
    value === true ? '' : value === false ? 'off' : String(value),
  ]);
