import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { clashOf } from '../../rules/games.js';
import type { Crash } from '../verifying/turn.js';
import { Games, type KitGame } from './games.js';
import type { Loaded, RulesModule } from './messages.js';
import { RulesProcess } from './process.js';

const IN_A_FOLDER = ['rules.mjs', 'dist/rules.mjs'];
const BUILD_IT =
  'Run "npm run build" in the game’s project, and give --game that folder or its dist/rules.mjs.';
const MAX_FILE_MIB = 64;

const isFile = (file: string): boolean => existsSync(file) && statSync(file).isFile();

function readSmallFile(file: string): Buffer<ArrayBuffer> {
  if (statSync(file).size > MAX_FILE_MIB * 2 ** 20) throw new Error(`${file} is over ${MAX_FILE_MIB} MiB.`);
  return readFileSync(file);
}

function findModule(typed: string): string {
  if (!typed.trim()) throw new Error(`Its name is empty. ${BUILD_IT}`);
  const place = path.resolve(typed);
  if (!existsSync(place)) throw new Error(`There is no file or folder ${place}. ${BUILD_IT}`);
  const file = [place, ...IN_A_FOLDER.map((name) => path.join(place, name))].find(isFile);
  if (!file) throw new Error(`The folder has no ${IN_A_FOLDER.join(' or ')}. ${BUILD_IT}`);
  if (/\.[cm]?tsx?$/i.test(file)) throw new Error(`It is TypeScript, which must be built first. ${BUILD_IT}`);
  if (!/\.[cm]?js$/i.test(file)) throw new Error(`It is not a JavaScript module. ${BUILD_IT}`);
  return realpathSync(file);
}

function refusalFor({ cause: { fault, detail } }: Crash): Loaded {
  // Node's own frames say nothing about the module.
  const lines = detail?.split('\n    at ', 2).filter((line, at) => !at || line.includes('file://'));
  const told = lines ? `: ${lines.join(', at ').split('\n')[0]}` : '';
  return {
    refusal: `It never finished loading, because its code ${fault.replace('were', 'was')}${told}. Mend that, and build it again.`,
  };
}

/** In a process of its own, so that a module that loops or exits can still be named. */
async function inspect(module: RulesModule, dist: URL): Promise<Loaded> {
  const rules = new RulesProcess(dist);
  const loaded = await rules.load(module).catch(refusalFor);
  await rules.stop();
  return loaded;
}

async function loadGame(file: string, dist: URL): Promise<KitGame> {
  const module = { path: file, source: readSmallFile(file).toString() };
  const loaded = await inspect(module, dist);
  if ('refusal' in loaded)
    throw new Error(
      module.source.includes('customElements')
        ? 'It is the game’s script for browsers. Give --game the rules.mjs of the same build.'
        : loaded.refusal,
    );
  const scriptPath = path.join(path.dirname(file), `${loaded.outline.tag}.js`);
  const script = scriptPath !== file && isFile(scriptPath) ? readSmallFile(scriptPath) : undefined;
  return { rules: loaded.outline, title: loaded.title, module, scriptPath, script };
}

function refuseTaken(game: KitGame, known: Games): void {
  const clash = clashOf(
    game.rules,
    known.all.map(({ rules }) => rules),
  );
  if (!clash) return;
  const { owner, board } = clash;
  const source =
    known.ofKit.find(({ rules }) => rules.tag === owner)?.module.path ?? 'a game of arcade-elements';
  const cause = board
    ? `<${game.rules.tag}> needs the board "${board}", which is taken by <${owner}>, ${source}.`
    : `The tag "${owner}" is taken by ${source}.`;
  throw new Error(`${cause} Give the game another tag.`);
}

/** Our games and those that `--game` names, each by its module or its folder. An error names the module and the cure. */
export async function loadGames(typedModules: readonly string[], dist: URL): Promise<Games> {
  let games = new Games();
  for (const typed of typedModules) {
    try {
      const file = findModule(typed);
      if (games.ofKit.some(({ module }) => module.path === file)) continue;
      const game = await loadGame(file, dist);
      refuseTaken(game, games);
      games = new Games([...games.ofKit, game]);
    } catch (cause) {
      throw new Error(`Could not load the game "${typed}". ${(cause as Error).message}`, { cause });
    }
  }
  return games;
}
