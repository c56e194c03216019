import type { OptionValue } from '../../src/core/options.js';
import type { GameFacts } from '../../src/core/rules.js';
import { attributeName } from '../../src/dom/attribute-name.js';
import { type Variant, variantsOf } from '../variants.js';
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

export function variantOf({ attributes: { mode, players } }: Design, game: GameFacts): Variant {
  const variants = variantsOf(game);
  const isChosen = ({ attributes }: Variant): boolean =>
    attributes.mode === mode && attributes.players === players;
  return variants.find(isChosen) ?? variants[0];
}

/** The options that are left to choose once a variant has been. */
export const optionsIn = ({ options = {} }: GameFacts, { mode }: Variant): string[] =>
  Object.keys(options).filter(
    (name) => name !== 'mode' && name !== 'players' && (options[name].usedIn?.includes(mode) ?? true),
  );

/** Drops the options that the variant has no use for. */
export function chooseVariant({ attributes }: Design, game: GameFacts, variant: Variant): void {
  const kept = optionsIn(game, variant);
  for (const name of Object.keys(game.options ?? {}))
    if (!kept.includes(name)) Reflect.deleteProperty(attributes, attributeName(name));
  if (variant.attributes.players) delete attributes.modes;
  Object.assign(attributes, variant.attributes);
}

/** Few runs are won in a game with no goal, except against a second player, so its message follows a lost one. */
export const rewardSlot = (design: Design): 'won' | 'over' => {
  const { tag, attributes } = design;
  const hasGoal = GAMES.some(
    (game) => game.tag === tag && optionsIn(game, variantOf(design, game)).includes('goal'),
  );
  return (hasGoal && attributes.goal !== 0) || attributes.players === 2 ? 'won' : 'over';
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
