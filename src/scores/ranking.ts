import type { Host } from '../contract/host.js';
import type { Leaders, Pass, Ranking, Terms } from '../contract/ranking.js';
import type { Say } from '../contract/words.js';
import { standardBoard } from '../core/boards.js';
import { Shelf } from '../storage/shelf.js';
import { ranking, scoreTable } from '../strings/en.js';
import { sayFrom } from '../strings/say.js';
import { boardPath, request, RequestError, serverUrl } from './client.js';
import { EntryForm } from './board-entry.js';
import { Membership } from './membership.js';
import { Outbox, type UnsentRun } from './outbox.js';
import type { PublicBoard, Receipt, ScorePage, Ticket } from './protocol.js';
import { tableNote } from './table-note.js';

const NAME_PROBLEMS: Record<string, string | undefined> = {
  'name-empty': 'nameEmpty',
  'name-too-long': 'nameTooLong',
  'name-obscene': 'nameObscene',
};
/** The host's mistakes, which would otherwise pass for a server that is down. */
const WORTH_A_WARNING = ['unknown-board', 'other-game', 'rules-version'];
const TOO_LATE = ['board-closed', 'seed-retired'];

/** Opens runs on one game's score server, hands them in, and reads its board. */
export class RankingClient implements Ranking {
  readonly #host: Host;
  readonly #shelf: Shelf;
  readonly #say: Say;
  readonly #outbox: Outbox;
  readonly #onPageHide = (): void => this.#latest?.entry.leave();
  #isClosed = false;
  #latest?: { id: string; entry: EntryForm };
  #leaders?: { rows?: Leaders['rows']; claim: string };

  constructor(host: Host) {
    this.#host = host;
    this.#shelf = new Shelf(() => host.setting('storage') !== 'off');
    this.#say = sayFrom(host.word, { ...ranking, ...scoreTable });
    this.#outbox = new Outbox(this.#shelf, {
      accepted: (run, receipt) => this.#accepted(run, receipt),
      refused: (run, error) => this.#refused(run, error),
      delayed: ({ id }) => this.#show(id, { step: 'waiting', word: 'willRetry' }),
    });
    addEventListener('pagehide', this.#onPageHide);
  }

  async open(maxRulesVersion: number, signal: AbortSignal): Promise<Pass | undefined> {
    const { server, board } = this.#place();
    const body = { board, playerId: new Membership(this.#shelf, server).playerId, maxRulesVersion };
    const ticket = await this.#ask<Ticket>('runs', { method: 'POST', body, signal });
    return ticket && { ...ticket, server, board };
  }

  get excuse(): string | undefined {
    return this.#isClosed ? this.#say('tooLate') : undefined;
  }

  async terms(maxRulesVersion: number, signal: AbortSignal): Promise<Terms | undefined> {
    const board = await this.#ask<PublicBoard>(boardPath(this.#place().board), { signal });
    return board?.seedKind === 'fresh' ? board : board && this.open(maxRulesVersion, signal);
  }

  entry({ server, board, id, token }: Pass, replay: string, ownName: string): EntryForm {
    const membership = new Membership(this.#shelf, server);
    const { name } = membership;
    const entry = new EntryForm({
      html: this.#host.lit.html,
      say: this.#say,
      name: (this.#host.setting('playerName') as string | null) ?? (name || ownName),
      isKnown: membership.hasSent,
      send: (chosen) => {
        membership.hasSent = true;
        this.#outbox.send({ server, board, id, token, name: chosen || name, replay, at: Date.now() });
      },
      refresh: this.#host.refresh,
    });
    this.#latest = { id, entry };
    return entry;
  }

  get leaders(): Leaders {
    const { rows, claim } = this.#leaders ?? {};
    const word = tableNote(rows, !!this.#leaders && !rows);
    // Isolated, or right-to-left text would reorder its groups.
    const proof = claim ? `${this.#say('claim')} \u2066${claim}\u2069` : '';
    return { rows: rows ?? [], note: word ? this.#say(word) : proof };
  }

  async fetchLeaders(): Promise<void> {
    const { server, board } = this.#place();
    const page = await request<ScorePage>(server, `${boardPath(board)}/scores`).catch(() => {});
    const { claim, runs } = new Membership(this.#shelf, server).standing(board);
    const rows = page?.scores?.map((row) => ({ ...row, isOwn: runs.includes(row.run) }));
    this.#leaders = { rows, claim };
    this.#host.refresh();
  }

  sendUnsent(): void {
    const { server } = this.#place();
    this.#outbox.resume((run) => run.server === server && run.replay.startsWith(`${this.#host.tag}.`));
  }

  dispose(): void {
    removeEventListener('pagehide', this.#onPageHide);
    this.#outbox.dispose();
  }

  #place(): { server: string; board: string } {
    const { setting, tag } = this.#host;
    return {
      server: serverUrl(String(setting('server'))),
      board: String(setting('board') ?? standardBoard(tag, setting('mode'))).toLowerCase(),
    };
  }

  async #ask<Answer extends { game: string }>(
    path: string,
    sending: Parameters<typeof request>[2],
  ): Promise<Answer | undefined> {
    const { tag } = this.#host;
    try {
      const answer = await request<Answer>(this.#place().server, path, sending);
      if (answer.game !== tag) throw new RequestError(0, 'other-game', `Its board is for <${answer.game}>.`);
      return answer;
    } catch (error) {
      const { code, message } = error as RequestError;
      this.#isClosed = code === 'board-closed';
      if (WORTH_A_WARNING.includes(code)) console.warn(`<${tag}> is unranked. ${message}`);
      return undefined;
    }
  }

  #show(id: string, progress: EntryForm['progress']): void {
    if (this.#latest?.id === id) this.#latest.entry.progress = progress;
  }

  #accepted({ server, board, id, name }: UnsentRun, receipt: Receipt): void {
    const membership = new Membership(this.#shelf, server);
    const { rank, score, claim } = receipt;
    if (name !== scoreTable.anonymous) membership.name = name;
    membership.accepted(board, id, receipt);
    this.#show(id, { step: 'accepted', receipt });
    // It may be on show already, without this run.
    if (this.#leaders) void this.fetchLeaders();
    this.#host.events.emit('game-submit', { board, rank, score, claim });
  }

  #refused(run: UnsentRun, { code, message }: RequestError): void {
    const problem = NAME_PROBLEMS[code];
    const canAskAgain = this.#latest?.id === run.id && this.#latest.entry.isOnShow;
    if (problem && canAskAgain) return this.#show(run.id, { step: 'asking', word: problem });
    // The score matters more than the name.
    if (problem && run.name !== scoreTable.anonymous)
      return this.#outbox.send({ ...run, name: scoreTable.anonymous });
    this.#show(run.id, { step: 'refused', word: TOO_LATE.includes(code) ? 'tooLate' : 'notAccepted' });
    this.#host.events.emit('game-error', { code: 'submit', message });
  }
}
