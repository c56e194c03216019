import type { ElementHost } from '../../contract/host.js';
import { standardBoard } from '../../core/boards.js';
import { boardPath, request, serverUrl } from '../client.js';
import type { Place } from '../place.js';
import type { PlayerStatus } from '../protocol.js';
import { keptRuns } from './kept-runs.js';

/** A signed-in reader who has no run may yet play on another device. */
const ASK_AGAIN_MS = 60_000;

type Game = Element & Partial<Record<'server' | 'board' | 'mode' | 'playerToken', string | null>>;

const playsAt = (game: Game, { server, board }: Place): boolean =>
  !!game.server &&
  serverUrl(game.server) === server &&
  (game.board ?? standardBoard(game.localName, game.mode)).toLowerCase() === board;

/** Finds the runs of whoever is reading a table. */
export class Reader {
  readonly #host: ElementHost;
  /** The server's last answer, which is kept because it counts the question against its limit on writes. */
  #told?: { token: string; runs: string[]; at: number };

  constructor(host: ElementHost) {
    this.#host = host;
  }

  /** The table's own token, or else that of a game which sends its runs to the same board. */
  token(place: Place): string {
    const { element, setting } = this.#host;
    const own = setting('playerToken');
    if (own) return String(own);
    // No narrower selector would do, since frameworks set properties and leave no attribute.
    const games = [...(element.getRootNode() as ParentNode).querySelectorAll<Game>('*')];
    return games.find((game) => game.playerToken && playsAt(game, place))?.playerToken ?? '';
  }

  /** The next question goes to the server. */
  forget(): void {
    this.#told = undefined;
  }

  /** The latest first. Never rejects: the rows matter more than the mark. */
  async runs(place: Place): Promise<string[]> {
    const token = this.token(place);
    if (!token) return this.#host.setting('storage') === 'off' ? [] : keptRuns(place.server, place.board);
    const told = this.#told;
    if (told?.token === token && (told.runs.length || Date.now() - told.at < ASK_AGAIN_MS)) return told.runs;
    const runs = await request<PlayerStatus>(place.server, `${boardPath(place.board)}/player`, {
      method: 'POST',
      body: { playerToken: token },
    }).then(
      ({ run }) => (run ? [run] : []),
      () => [],
    );
    this.#told = { token, runs, at: Date.now() };
    return runs;
  }
}
