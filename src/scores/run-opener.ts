import type { Host } from '../contract/host.js';
import type { BoardPlan, Pass, RunRequest, Terms } from '../contract/ranking.js';
import { modeOf } from '../core/modes.js';
import type { Shelf } from '../storage/shelf.js';
import { boardPath, request, RequestError, unreachable } from './client.js';
import { BARS, ownObstacle } from './obstacles.js';
import { briefly } from './patience.js';
import { isAt, type Place, placeOf } from './place.js';
import { guestOf, ownerOfNextRun, tokenOf } from './player.js';
import type { PublicBoard, Ticket } from './protocol.js';

/** The host's mistakes, which would otherwise pass for a server that is down. */
const WORTH_A_WARNING = ['unknown-board', 'other-game', 'other-mode', 'rules-version', 'game-not-loaded'];

const isPast = (moment?: string | null): boolean => !!moment && Date.parse(moment) <= Date.now();

/** Opens one game's runs. Each may cost a try, so it opens one last of all, and wastes none that it has opened. */
export class RunOpener {
  readonly #host: Host;
  readonly #shelf: Shelf;
  /** Passes that cost a try, and whose run has not begun. */
  readonly #unspent = new Set<Pass>();
  /** The request that a run is waiting for, which a second Play joins. */
  #opening?: Promise<unknown>;

  constructor(host: Host, shelf: Shelf) {
    this.#host = host;
    this.#shelf = shelf;
  }

  async plan({ own, mode, maxRulesVersion, isSlowed, isSeeded, getReady }: RunRequest): Promise<BoardPlan> {
    const { setting } = this.#host;
    const obstacle = setting('rankedOnly') && ownObstacle(this.#host, isSlowed, isSeeded);
    if (obstacle) return { ...own, refusal: obstacle };
    if (isSlowed) {
      // A slowed run is the board's game, off the board.
      const terms = await this.terms(maxRulesVersion);
      return { seed: terms?.seed ?? own.seed, options: terms?.options ?? own.options };
    }
    const place = placeOf(this.#host);
    let board: PublicBoard | undefined;
    try {
      // A standard board's mode is known already.
      if (setting('board')) board = await this.#board(place, maxRulesVersion);
      if (board && modeOf(board.options) !== mode) return { mode: modeOf(board.options) };
      await this.#opening;
      if (!getReady()) return own;
      const pass = this.#unspentPass(place, board) ?? (await this.#open(place, maxRulesVersion, board));
      return { seed: pass.seed, options: pass.options, pass };
    } catch (error) {
      const { code, message, at } = this.#warnOf(error);
      const isBarred = BARS.includes(code);
      if (isBarred) board ??= await this.#board(place, maxRulesVersion).catch(() => undefined);
      return { ...own, options: board?.options ?? own.options, refusal: { code, message, at }, isBarred };
    }
  }

  /** A fixed seed is told only with a run, so it stays unknown where that would cost a try. */
  async terms(maxRulesVersion: number): Promise<Terms | undefined> {
    const place = placeOf(this.#host);
    const board = await this.#board(place, maxRulesVersion).catch((error) => void this.#warnOf(error));
    if (board?.seedKind !== 'fixed' || board.tries) return board;
    return this.#open(place, maxRulesVersion, board).catch(() => board);
  }

  spend(pass: Pass): void {
    this.#unspent.delete(pass);
  }

  #unspentPass(place: Place, board?: PublicBoard): Pass | undefined {
    const isGood = (pass: Pass): boolean =>
      isAt(pass, place) && pass.guest === guestOf(this.#host) && !isPast(pass.dayEndsAt);
    return isPast(board?.closesAt) ? undefined : [...this.#unspent].find(isGood);
  }

  /** Undefined if its rules are of a later release. */
  async #board({ server, board }: Place, maxRulesVersion: number): Promise<PublicBoard | undefined> {
    const answer = this.#checked(await this.#inTime(request<PublicBoard>(server, boardPath(board)), server));
    return answer.rulesVersion > maxRulesVersion ? undefined : answer;
  }

  #open(place: Place, maxRulesVersion: number, board?: PublicBoard): Promise<Pass> {
    const owner = ownerOfNextRun(this.#host, this.#shelf, place.server);
    const { playerId } = owner;
    const body = { board: place.board, playerId, playerToken: tokenOf(this.#host), maxRulesVersion };
    const { nextDayAt = '', closesAt, tries } = board ?? {};
    const moreTriesAt = closesAt && closesAt <= nextDayAt ? undefined : nextDayAt;
    const coming = request<Ticket>(place.server, 'runs', { method: 'POST', body }).then((ticket) => {
      const pass = { ...this.#checked(ticket), ...place, ...owner, moreTriesAt };
      if (pass.triesLeft !== undefined) this.#unspent.add(pass);
      return pass;
    });
    const opened = tries ? coming : this.#inTime(coming, place.server);
    this.#opening = opened.catch(() => {});
    return opened;
  }

  /** With `ranked-only` there is no run to begin instead, so it waits. */
  async #inTime<Answer>(coming: Promise<Answer>, server: string): Promise<Answer> {
    const answer = await (this.#host.setting('rankedOnly') ? coming : briefly(coming));
    if (!answer) throw unreachable(server);
    return answer;
  }

  #checked<Answer extends Terms & { game: string }>(answer: Answer): Answer {
    const { tag, setting } = this.#host;
    if (answer.game !== tag) throw new RequestError(0, 'other-game', `Its board is for <${answer.game}>.`);
    // A board that the page names decides the mode. One that only has the standard name may be an owner's own.
    const mode = modeOf(answer.options);
    if (!setting('board') && mode !== setting('mode'))
      throw new RequestError(0, 'other-mode', `Its board is for the mode "${mode}".`);
    return answer;
  }

  #warnOf(cause: unknown): RequestError {
    const error = cause as RequestError;
    if (WORTH_A_WARNING.includes(error.code))
      console.warn(`<${this.#host.tag}> is unranked. ${error.message}`);
    return error;
  }
}
