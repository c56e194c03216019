// What the plug-in knows of the elements: their own tables of settings, in the words of custom-elements.json.
import { readFileSync } from 'node:fs';
import { GAMES } from '../src/catalogue.ts';
import { standardBoard } from '../src/core/boards.ts';
import { modeName, modesIn } from '../src/core/modes.ts';
import type { SettingSpec } from '../src/core/read-value.ts';
import { attributeName } from '../src/dom/attribute-name.ts';
import { ArcadeScores } from '../src/elements/arcade-scores.ts';
import { COMMON_SETTINGS, type SettingTable } from '../src/elements/settings.ts';
import { BOARD_NAME } from '../src/server/store/boards.ts';
import type { AttributeSpec, TagSpec, ThemeSpec } from '../wordpress/scripts/catalogue.ts';

interface Named {
  name: string;
  description?: string;
}

interface Declaration {
  tagName: string;
  description?: string;
  attributes: Named[];
  cssProperties: Named[];
  slots?: Named[];
}

const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8')) as {
  modules: { declarations: Declaration[] }[];
};

/** For the names that don't read well as they are. */
const LABELS: Record<string, string | undefined> = {
  cols: 'Columns',
  hud: 'Score and status',
  limit: 'Rows',
  radius: 'Corners',
  won: 'After a win',
  over: 'After a run without a win',
  all: 'All time',
};
/** The plug-in signs tokens itself. One that an Author typed would make every reader play as someone else. */
const NOT_FOR_AUTHORS = ['playerToken'];
const REWARD_SLOTS = ['won', 'over'];
const THEME_KINDS: Record<string, ThemeSpec['kind'] | undefined> = { font: 'font', radius: 'length' };
/** Pictures that are drawn larger than a piece, with the pixels that their longer side needs. */
const LARGE_PICTURES: Record<string, number | undefined> = {
  poster: 1400,
  backdrop: 1400,
  logo: 600,
  hero: 600,
};
const PIECE_PIXELS = 256;

const LANG: AttributeSpec = {
  label: 'Language',
  help: 'A code such as fr or ja. Without it, the language is the page’s.',
  kind: 'text',
  default: '',
  maxLength: 35,
};

const labelOf = (name: string): string =>
  LABELS[name] ?? name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');

const described = ({ name, description = '' }: Named): { label: string; help: string } => ({
  label: labelOf(name),
  // The editor shows an option only in the modes that use it.
  help: description.replace(' Only classic uses it.', '').replace(/`(.*?)`/g, '“$1”'),
});

const byName = <Spec>(list: Named[], specOf: (each: Named) => Spec): Record<string, Spec> =>
  Object.fromEntries(list.map((each) => [each.name, specOf(each)]));

function valuesOf(name: string, spec: SettingSpec): Omit<AttributeSpec, 'label' | 'help'> {
  if (typeof spec.default === 'boolean')
    return { kind: 'switch', default: spec.default ? 'on' : 'off', choices: ['on', 'off'] };
  const usual = String(spec.default ?? '');
  if ('min' in spec) return { kind: 'number', default: usual, min: spec.min, max: spec.max };
  if ('choices' in spec) {
    const labels = spec.choices.map((choice) => [choice, (name === 'mode' ? modeName : labelOf)(choice)]);
    return {
      kind: 'choice',
      default: usual,
      choices: spec.choices,
      choiceLabels: Object.fromEntries(labels),
    };
  }
  if (name === 'board') return { kind: 'board', default: usual, pattern: BOARD_NAME.source };
  const maxLength = 'maxLength' in spec && spec.maxLength < Infinity ? spec.maxLength : undefined;
  return { kind: 'text', default: usual, maxLength };
}

function tagSpec(tag: string, title: string, settings: SettingTable): TagSpec {
  const declaration = modules.map(({ declarations }) => declarations[0]).find((each) => each.tagName === tag);
  if (!declaration) throw new Error(`custom-elements.json lacks <${tag}>. Run "npm run manifest".`);
  const { description = title, attributes, cssProperties, slots = [] } = declaration;
  const offered = Object.entries(settings).filter(([property]) => !NOT_FOR_AUTHORS.includes(property));
  const settable = offered.map(([property, spec]) => {
    const name = attributeName(property);
    const attribute = attributes.find((each) => each.name === name) ?? { name };
    return [name, { ...described(attribute), ...valuesOf(name, spec) }];
  });
  return {
    tag,
    title,
    help: description,
    attributes: { ...Object.fromEntries(settable), lang: LANG },
    theme: byName(
      cssProperties.map((property) => ({ ...property, name: property.name.replace('--arcade-', '') })),
      (property) => ({ ...described(property), kind: THEME_KINDS[property.name] ?? 'colour' }),
    ),
    pictures: byName(
      slots.filter(({ name }) => !REWARD_SLOTS.includes(name)),
      (slot) => ({
        ...described(slot),
        pixels: LARGE_PICTURES[slot.name] ?? PIECE_PIXELS,
        takesEmoji: slot.name !== 'poster',
      }),
    ),
    rewards: byName(
      slots.filter(({ name }) => REWARD_SLOTS.includes(name)),
      described,
    ),
    boards: {},
  };
}

export const games: TagSpec[] = GAMES.map(({ tag, title, options = {} }) => {
  const game = tagSpec(tag, title, { ...COMMON_SETTINGS, ...options });
  const modes = modesIn(options);
  for (const [property, { usedIn, outranksMode }] of Object.entries(options))
    if (property !== 'mode')
      Object.assign(game.attributes[attributeName(property)], {
        isOption: true,
        isRule: true,
        usedIn,
        outranksMode,
      });
  game.attributes.seed.isRule = true;
  Object.assign(game.attributes.modes, { kind: 'modes', choices: modes });
  return { ...game, boards: Object.fromEntries(modes.map((mode) => [mode, standardBoard(tag, mode)])) };
});

export const scores: TagSpec = tagSpec('arcade-scores', 'High scores', ArcadeScores.definition.settings);
