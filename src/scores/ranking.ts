import type { Host } from '../contract/host.js';
import type { Leaders, Pass, Ranking, Terms } from '../contract/ranking.js';
import { standardBoard } from '../core/boards.js';
import { modeOf } from '../core/modes.js';
import { Shelf } from '../storage/shelf.js';
import { refusals } from '../strings/en.js';
import { boardPath, request, RequestError, serverUrl } from './client.js';
import { Membership } from './membership.js';
import type { PublicBoard, ScorePage, Ticket } from './protocol.js';
import { Submissions } from './submissions.js';

/** The host's mistakes, which would otherwise pass for a server that is down. */
const WORTH_A_WARNING = ['unknown-board', 'other-game', 'other-mode', 'rules-version'];

/** Opens runs on one game's score server, and reads its board. */
export class RankingClient implements Ranking {
  readonly runs: Submissions;
  leaders: Leaders = {};
  readonly #host: Host;
  readonly #shelf: Shelf;
  #isClosed = false;

  constructor(host: Host) {
    this.#host = host;
    this.#shelf = new Shelf(() => host.setting('storage') !== 'off');
    this.runs = new Submissions(host, this.#shelf, {
      place: () => this.#place(),
      // It may be on show already, without that run.
      changed: () => this.leaders.rows && void this.fetchLeaders(),
    });
  }

  async open(maxRulesVersion: number, signal: AbortSignal): Promise<Pass | undefined> {
    this.runs.leaveAll();
    const { server, board } = this.#place();
    const body = { board, playerId: new Membership(this.#shelf, server).playerId, maxRulesVersion };
    const ticket = await this.#ask<Ticket>('runs', { method: 'POST', body, signal });
    return ticket && { ...ticket, server, board };
  }

  get excuse(): string | undefined {
    return this.#isClosed ? (this.#host.word('tooLate') ?? refusals.tooLate) : undefined;
  }

  async terms(maxRulesVersion: number, signal: AbortSignal): Promise<Terms | undefined> {
    const board = await this.#ask<PublicBoard>(boardPath(this.#place().board), { signal });
    return board?.seedKind === 'fixed' ? this.open(maxRulesVersion, signal) : board;
  }

  async fetchLeaders(): Promise<void> {
    const { server, board } = this.#place();
    const [page, terms] = await Promise.all([
      request<ScorePage>(server, `${boardPath(board)}/scores`).catch(() => {}),
      request<PublicBoard>(server, boardPath(board)).catch(() => {}),
    ]);
    const { claim, runs } = new Membership(this.#shelf, server).standing(board);
    const rows = page?.scores?.map((row) => ({ ...row, isOwn: runs.includes(row.run) }));
    this.leaders = { rows, hasFailed: !rows, options: terms?.options, claim };
    this.#host.refresh();
  }

  #place(): { server: string; board: string } {
    const { setting, tag } = this.#host;
    return {
      server: serverUrl(String(setting('server'))),
      board: String(setting('board') ?? standardBoard(tag, setting('mode'))).toLowerCase(),
    };
  }

  async #ask<Answer extends Terms & { game: string }>(
    path: string,
    sending: Parameters<typeof request>[2],
  ): Promise<Answer | undefined> {
    const { tag, setting } = this.#host;
    try {
      const answer = await request<Answer>(this.#place().server, path, sending);
      if (answer.game !== tag) throw new RequestError(0, 'other-game', `Its board is for <${answer.game}>.`);
      // A board that the page names decides the mode. One that only has the standard name may be an owner's own.
      const mode = modeOf(answer.options);
      if (!setting('board') && mode !== setting('mode'))
        throw new RequestError(0, 'other-mode', `Its board is for the mode "${mode}".`);
      return answer;
    } catch (error) {
      const { code, message } = error as RequestError;
      this.#isClosed = code === 'board-closed';
      if (WORTH_A_WARNING.includes(code)) console.warn(`<${tag}> is unranked. ${message}`);
      return undefined;
    }
  }
}
