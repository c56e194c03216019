import type { OptionValue } from '../../src/core/options.js';
import type { GameFacts } from '../../src/core/rules.js';
import { attributeName } from '../../src/dom/attribute-name.js';
import { type Variant, variantsOf } from '../variants.js';
import type { Picture } from './picture.js';

/** By attribute name. Whatever is left at its default is absent. */
export type Attributes = Record<string, NonNullable<OptionValue>>;

/** All that has been chosen, even what the present game or board has no use for. Addresses are as they were typed. */
export interface Design {
  version: 2;
  tag: string;
  attributes: Attributes;
  /** By the name after `--arcade-`. */
  theme: Record<string, string>;
  /** By slot. */
  pictures: Record<string, Picture | undefined>;
  /** Follows a win, in place of the message. */
  reward: string;
  /** Follows any run. */
  message: string;
  server: string;
  board: string;
  showsScores: boolean;
  /** Where arcade.min.js is hosted. */
  files: string;
  /** Where the downloaded folder is hosted. */
  folder: string;
}

export const newDesign = (tag: string, { attributes }: Variant): Design => ({
  version: 2,
  tag,
  attributes,
  theme: {},
  pictures: {},
  reward: '',
  message: '',
  server: '',
  board: '',
  showsScores: false,
  files: '',
  folder: '',
});

export function variantOf({ mode, players }: Attributes, game: GameFacts): Variant {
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

export const without = <Value>(record: Record<string, Value>, names: string[]): Record<string, Value> =>
  Object.fromEntries(Object.entries(record).filter(([name]) => !names.includes(name)));

export const ruleAttributesOf = ({ options = {} }: GameFacts): string[] =>
  Object.keys(options).map(attributeName);

/** Drops the options that the variant has no use for. */
export function chooseVariant(design: Design, game: GameFacts, variant: Variant): void {
  const kept = optionsIn(game, variant).map(attributeName);
  const dropped = ruleAttributesOf(game).filter((name) => !kept.includes(name));
  if (variant.attributes.players) dropped.push('modes');
  design.attributes = { ...without(design.attributes, dropped), ...variant.attributes };
}

export const hasGoal = (attributes: Attributes, game: GameFacts): boolean =>
  optionsIn(game, variantOf(attributes, game)).includes('goal') && attributes.goal !== 0;

/** Every mode but classic has a win. Classic needs a goal or a second player. */
export const canBeWon = (attributes: Attributes, game: GameFacts): boolean =>
  !!(attributes.mode ?? attributes.modes ?? attributes.players) || hasGoal(attributes, game);
