// Gathers every key that `strings` takes, with its English, from the files that the games read.
import { existsSync, readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { GAMES } from '../src/catalogue.ts';
import { CLASSIC, modeName, modesIn } from '../src/core/modes.ts';
import type { GameFacts } from '../src/core/rules.ts';
import { DEFAULT_WORDS } from '../src/kit/default-controls.ts';
import * as runWords from '../src/strings/en.ts';
import * as menuWords from '../src/strings/menus/en.ts';
import * as posterWords from '../src/strings/posters/en.ts';

export type English = Record<string, string>;
type Exports = Record<string, unknown>;

export interface GameEnglish extends GameFacts {
  byMode: Record<string, English>;
}

/** A file splits its words into tables, so that each script takes only those that it needs. */
const tablesIn = (file: Exports): English =>
  Object.assign({}, ...Object.values(file).filter((value) => typeof value === 'object')) as English;

const load = async (file: string): Promise<Exports> =>
  existsSync(file) ? ((await import(pathToFileURL(file).href)) as Exports) : {};

const { scoreboard, ...sharedMenuWords } = menuWords;

export const SCORES_ENGLISH: English = scoreboard;

/** What every game has, under headings for a reader. */
export const SHARED_ENGLISH: Record<string, English> = {
  'The poster': { ...tablesIn(posterWords), [CLASSIC]: modeName(CLASSIC) },
  'A run and its replay': tablesIn(runWords),
  'The ending, help, settings, sharing and tables of scores': tablesIn(sharedMenuWords),
  'Where a game has no word of its own': DEFAULT_WORDS as English,
};

async function englishOfMode(
  folder: string,
  { title, options = {} }: GameFacts,
  mode: string,
): Promise<English> {
  const [posterFile, wordsFile] =
    mode === CLASSIC ? ['poster.ts', 'words/en.ts'] : [`${mode}-poster.ts`, `words/${mode}/en.ts`];
  const { tagline = '' } = await load(`${folder}/${posterFile}`);
  const { words } = await load(`${folder}/${wordsFile}`);
  const modeNames = modesIn(options)
    .slice(1)
    .map((each) => [each, modeName(each)]);
  return { title, tagline, ...Object.fromEntries(modeNames), ...(words as English) };
}

/** In the catalogue's order. */
export async function englishOfGames(): Promise<GameEnglish[]> {
  const folders: Record<string, string> = {};
  for (const name of readdirSync('src/games')) {
    const { game } = (await load(`src/games/${name}/game.ts`)) as { game?: GameFacts };
    if (game) folders[game.tag] = `src/games/${name}`;
  }
  return Promise.all(
    GAMES.map(async (game) => {
      const byMode: GameEnglish['byMode'] = {};
      for (const mode of modesIn(game.options ?? {}))
        byMode[mode] = await englishOfMode(folders[game.tag], game, mode);
      return { ...game, byMode };
    }),
  );
}
