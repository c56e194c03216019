import { GAMES } from '../src/catalogue.ts';
import type { OptionSpec } from '../src/core/options.ts';
import { docComment } from './doc-comment.ts';
import { type English, englishOfGames, SCORES_ENGLISH, SHARED_ENGLISH } from './english.ts';

const block = (lines: string[]): string => ['{', ...lines.map((line) => `  ${line}`), '}'].join('\n');
const nested = (lines: string[]): string => block(lines).replaceAll('\n', '\n  ');

function valuesOf(spec: OptionSpec): string {
  if ('choices' in spec) return spec.choices.map((choice) => `'${choice}'`).join(' | ');
  if ('min' in spec) return spec.default === null ? 'number | null' : 'number';
  return 'boolean';
}

/** A run has only the options of its own version of the rules, so a later one may be absent. */
const optionLine = ([name, spec]: [string, OptionSpec]): string =>
  `readonly ${name}${spec.since ? '?' : ''}: ${valuesOf(spec)};`;

/** Where several tables have a key, the first gives its comment. */
function keyLines(tables: English[]): string[] {
  const keys = new Set(tables.flatMap(Object.keys));
  return [...keys].map((key) => {
    const english = tables.find((table) => key in table)?.[key];
    return `${english ? `${docComment(english)} ` : ''}'${key}'?: string;`;
  });
}

/** Keys of the first release, which a program may still name. */
const RETIRED = ["/** @deprecated It is no longer shown. */ 'versus'?: string;"];

/** The types of each tag's options and `strings`. */
export async function byTagText(): Promise<string> {
  const games = await englishOfGames();
  const options = GAMES.map(
    ({ tag, options = {} }) => `'${tag}': ${nested(Object.entries(options).map(optionLine))};`,
  );
  const strings = games.map(
    ({ tag, byMode }) => `'${tag}': SharedStrings & ${nested(keyLines(Object.values(byMode)))};`,
  );
  const ofAnyGame = games.map(({ tag }) => `StringsByTag['${tag}']`).join(' & ');
  return `// Written by \`npm run manifest\`, from the catalogue and the English words.

export interface OptionsByTag ${block(options)}

type SharedStrings = ${block([...keyLines(Object.values(SHARED_ENGLISH)), ...RETIRED])};

export interface StringsByTag ${block([
    ...strings,
    docComment('It hands its words on to a game in which a run is watched or challenged.'),
    `'arcade-scores': ${ofAnyGame} & ${nested(keyLines([SCORES_ENGLISH]))};`,
  ])}

/** What a tag's \`strings\` takes, as in \`GameStrings<'serpent-game'>\`: a text for any of its keys. */
export type GameStrings<Tag extends string = string> = Tag extends keyof StringsByTag
  ? StringsByTag[Tag]
  : Record<string, string>;
`;
}
