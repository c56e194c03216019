import type { Host } from '../contract/host.js';
import type { Ranking } from '../contract/ranking.js';
import { boardPath, request } from './client.js';
import { Membership } from './membership.js';
import { placeOf } from './place.js';
import { guestOf } from './player.js';
import type { PublicBoard, Row, ScorePage } from './protocol.js';

/** What a game's high-score screen shows of its board. */
export interface Top {
  /** Undefined until they have come. */
  rows?: (Row & { isOwn: boolean })[];
  hasFailed: boolean;
  board?: PublicBoard;
  /** The player's latest claim code. A signed-in player needs none. */
  claim?: string;
}

/** Fetches the top of one game's board. */
export class Leaders {
  readonly #host: Host;
  #answers?: { page?: ScorePage; board?: PublicBoard };
  /** The client's `acceptedCount` when they were last asked for. */
  #askedAt?: number;

  constructor(host: Host) {
    this.#host = host;
  }

  /** The next `top` asks again. What is known stays on show meanwhile. */
  expire(): void {
    this.#askedAt = undefined;
  }

  /** What is known so far. Whose rows are marked is decided each time, since the player may have changed. */
  top(ranking: Ranking): Top {
    if (this.#askedAt !== ranking.acceptedCount) void this.#fetch(ranking);
    if (!this.#answers) return { hasFailed: false };
    const { page, board } = this.#answers;
    const place = placeOf(this.#host);
    const holdings = ranking.watcher?.holdings;
    const { claim, runs } = guestOf(this.#host)
      ? { claim: undefined, runs: [holdings?.run] as unknown[] }
      : new Membership(ranking.shelf, place.server).standing(place.board);
    const rows = page?.scores?.map((row) => ({ ...row, isOwn: runs.includes(row.run) }));
    return { rows, hasFailed: !rows, board, claim };
  }

  async #fetch(ranking: Ranking): Promise<void> {
    const { server, board: name } = placeOf(this.#host);
    this.#askedAt = ranking.acceptedCount;
    const [page, board] = await Promise.all([
      request<ScorePage>(server, `${boardPath(name)}/scores`).catch(() => undefined),
      request<PublicBoard>(server, boardPath(name)).catch(() => undefined),
      // For a run that the player left unsent.
      ranking.withRuns(),
    ]);
    this.#answers = { page, board };
    this.#host.refresh();
  }
}
