import { standardBoard } from '../../../src/core/boards.js';
import { modeName, modeOf } from '../../../src/core/modes.js';
import type { GameFacts } from '../../../src/core/rules.js';
import { latestVersion } from '../../../src/core/versions.js';
import { boardPath, request, type RequestError } from '../../../src/scores/client.js';
import type { PublicBoard } from '../../../src/scores/protocol.js';
import { gameNamed } from '../catalogue.js';
import type { Finding } from './check.js';
import { fromAnotherSite, isAnswering, limitsOf, silenceAt } from './reach.js';

/** A board that has answered, and suits the game. */
export interface Board {
  server: string;
  terms: PublicBoard;
  /** False for the standard board of a mode, which an element finds by itself. */
  isNamed: boolean;
}

export interface BoardFinding {
  board?: Board;
  ofServer?: Finding;
  ofBoard?: Finding;
}

export interface WantedBoard {
  server: string;
  /** Empty for the standard board. */
  name: string;
  mode: string;
}

const isReadable = (address: string): Promise<boolean> =>
  fetch(address, { credentials: 'omit', cache: 'no-store' }).then(
    () => true,
    () => false,
  );

async function whyUnread(server: string, address: string, signal: AbortSignal): Promise<string> {
  if (!(await isAnswering(address, signal))) return silenceAt(server);
  if (await isReadable(address)) return `Something answers at ${server}, but it is not a score server.`;
  return `Something answers at ${server}, but it won’t let this page read the answer (CORS). If it is your score server, start it with --origin ${location.origin} as well as your site’s own.`;
}

function misfitOf(terms: PublicBoard, { name, mode }: WantedBoard, game: GameFacts): string | undefined {
  if (terms.game !== game.tag)
    return `The board “${terms.name}” is for ${gameNamed(terms.game)?.title ?? terms.game}, not ${game.title}.`;
  if (terms.rulesVersion > latestVersion(game.options ?? {}))
    return `The board “${terms.name}” needs a later release of the game than this one.`;
  if (!name && modeOf(terms.options) !== mode)
    return `The board “${terms.name}” is for ${modeName(modeOf(terms.options))}, not ${modeName(mode)}. Name a board here.`;
  return undefined;
}

function timesOf({ opensAt, closesAt }: PublicBoard): string[] {
  const spelled = (time: string): string =>
    new Date(time).toLocaleString('en-GB', { dateStyle: 'long', timeStyle: 'short' });
  const meanwhile = 'no run is ranked';
  if (closesAt && Date.parse(closesAt) <= Date.now())
    return [`This board closed on ${spelled(closesAt)}, so ${meanwhile}.`];
  if (opensAt && Date.parse(opensAt) > Date.now())
    return [`This board opens on ${spelled(opensAt)}. Until then ${meanwhile}.`];
  return [];
}

function signInOf({ signedIn }: PublicBoard): string[] {
  const note =
    'This board is for signed-in players. Your site must give the game each one’s token as player-token, which the WordPress plug-in does by itself.';
  return signedIn ? [note] : [];
}

/** Asks a score server for a board as the game would, and says what is wrong. */
export async function checkBoard(
  wanted: WantedBoard,
  game: GameFacts,
  signal: AbortSignal,
): Promise<BoardFinding> {
  const { server, mode } = wanted;
  const name = wanted.name || standardBoard(game.tag, mode);
  const address = `${server}/v1/${boardPath(name)}`;
  let terms: PublicBoard | undefined;
  try {
    terms = await request<PublicBoard>(`${server}/`, boardPath(name), { signal });
  } catch (error) {
    const { code, message } = error as RequestError;
    if (code === 'unknown-board')
      return {
        ofBoard: { fault: `This server has no board “${name}”. Its front page lists those that it has.` },
      };
    if (code === 'not-found')
      return {
        ofServer: { fault: `The score server is not at ${server}. Try the address without its last part.` },
      };
    if (code !== 'unreachable') return { ofServer: { fault: `The server refused. ${message}` } };
  }
  if (!terms?.game || !terms.options)
    return { ofServer: { fault: await whyUnread(server, address, signal) } };
  const fault = misfitOf(terms, wanted, game);
  if (fault) return { ofBoard: { fault } };
  const notes = limitsOf(server);
  if ((await fromAnotherSite(isReadable, address, signal)) === false)
    notes.push(
      'This server answers only the sites that its --origin options name (CORS). Make sure that yours is one.',
    );
  return {
    board: { server, terms, isNamed: !!wanted.name },
    ofServer: { notes },
    ofBoard: { notes: [...timesOf(terms), ...signInOf(terms)] },
  };
}
