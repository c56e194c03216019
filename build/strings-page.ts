import { modeName } from '../src/core/modes.ts';
import { type English, englishOfGames, SCORES_ENGLISH, SHARED_ENGLISH } from './english.ts';

const INTRODUCTION = `<!-- Written by \`npm run manifest\`, from the English words in src/. -->

# The keys of \`strings\`

The \`strings\` property replaces any text that a reader sees or hears. Your text is used in every language and every mode,
and is never read as markup.

\`\`\`js
document.querySelector('sweets-match').strings = { title: 'Bun Rush', play: 'Go!', best: 'Record: {score}' };
\`\`\`

A name in braces stands for a value, and you may move it or leave it out. In hints and help, \`{KeyW}\`, \`{ArrowUp}\` and
\`{Space}\` stand for the player's own key. Where you have replaced a piece with a picture, its \`alt\` names it instead.
TypeScript knows [the keys of each tag](frameworks.md#types).`;

const row = (cells: string[]): string => `| ${cells.join(' | ')} |`;
const asText = (english = ''): string => english.replace(/[\\|*_<[`]/g, '\\$&');

/** A row for each key, and a column for each table. */
function table(columns: Record<string, English>): string {
  const tables = Object.values(columns);
  const headings = ['Key', ...Object.keys(columns)];
  const rows = [...new Set(tables.flatMap(Object.keys))].map((key) =>
    row([`\`${key}\``, ...tables.map((each) => asText(each[key]))]),
  );
  return [row(headings), row(headings.map(() => '---')), ...rows].join('\n');
}

/** The page of the docs that lists every key with its English. */
export async function stringsPageText(): Promise<string> {
  const shared = Object.entries(SHARED_ENGLISH).flatMap(([heading, English]) => [
    `### ${heading}`,
    table({ English }),
  ]);
  const games = (await englishOfGames()).flatMap(({ tag, title, byMode }) => [
    `### ${title}: \`<${tag}>\``,
    table(Object.fromEntries(Object.entries(byMode).map(([mode, english]) => [modeName(mode), english]))),
  ]);
  const parts = [
    INTRODUCTION,
    '## Every game',
    ...shared,
    "## Each game's own",
    'Each mode has a column. An empty cell means that the mode has no text of its own for that key.',
    ...games,
    '## `<arcade-scores>`',
    'It uses the shared words for tables of scores, and these. It hands all its `strings` on to a game in which a run is watched or challenged, so it takes every key on this page.',
    table({ English: SCORES_ENGLISH }),
  ];
  return `${parts.join('\n\n')}\n`;
}
