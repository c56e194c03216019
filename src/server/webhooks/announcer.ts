import { isoTime } from '../calendar.js';
import { idAt } from '../codes.js';
import type { Board, Database, FinishedRun, Webhook } from '../database/tables.js';
import { idOf, isSignedIn } from '../players.js';
import { type Naming, shownName } from '../shown-name.js';
import { counted } from '../wording.js';
import { inChat } from './chat-text.js';

export const EVENTS = ['score.accepted', 'leader.changed', 'prize.won'] as const;
export type EventName = (typeof EVENTS)[number];

type Subject = Naming & Pick<FinishedRun, 'id' | 'player' | 'score' | 'ticks'>;

interface Event {
  type: EventName;
  subject: Subject;
  /** Makes its sentence from the player's name, the board's and the score. */
  say(name: string, board: string, score: string): string;
  more?: object;
}

const takes = ({ events }: Webhook, type: EventName): boolean => events.split(' ').includes(type);

/** Gathers what happened on a board in one transaction, and stores it there for each webhook that wants it. */
export class Announcer {
  readonly #transaction: Database;
  readonly #board: Board;
  readonly #webhooks: Webhook[];
  readonly #events: Event[] = [];

  private constructor(transaction: Database, board: Board, webhooks: Webhook[]) {
    this.#transaction = transaction;
    this.#board = board;
    this.#webhooks = webhooks;
  }

  static async of(transaction: Database, board: Board): Promise<Announcer> {
    const webhooks = await transaction
      .selectFrom('webhooks')
      .selectAll()
      .where((where) => where('board', 'is', null).or('board', '=', board.name))
      .execute();
    return new Announcer(transaction, board, webhooks);
  }

  wants(type: EventName): boolean {
    return this.#webhooks.some((webhook) => takes(webhook, type));
  }

  accepted(subject: Subject, prizesGone: boolean): void {
    const regret = prizesGone ? ' That would have won a prize, but the codes have run out.' : '';
    this.#events.push({
      type: 'score.accepted',
      subject,
      say: (name, board, score) => `${name} scored ${score} on ${board}.${regret}`,
      more: { prizesGone },
    });
  }

  leads(subject: Subject): void {
    this.#events.push({
      type: 'leader.changed',
      subject,
      say: (name, board, score) => `${name} now leads ${board} with ${score}.`,
    });
  }

  /** The code stays out of the text, which a whole chat reads. */
  won(subject: Subject, prize: string, codesLeft: number): void {
    const stock = codesLeft ? `The board has ${counted(codesLeft, 'code')} left.` : 'That was the last code.';
    this.#events.push({
      type: 'prize.won',
      subject,
      say: (name, board, score) => `${name} won a prize on ${board} with ${score}. ${stock}`,
      more: { prize, codesLeft },
    });
  }

  async store(now: number): Promise<void> {
    const deliveries = this.#events.flatMap((event) =>
      this.#webhooks
        .filter((webhook) => takes(webhook, event.type))
        .map((webhook) => ({
          id: idAt(now),
          webhook: webhook.id,
          event: event.type,
          body: this.#bodyOf(event, now),
          player: event.subject.player,
          created_at: now,
          attempts: 0,
          due_at: now,
        })),
    );
    if (deliveries.length) await this.#transaction.insertInto('deliveries').values(deliveries).execute();
  }

  #bodyOf({ type, subject, say, more }: Event, now: number): string {
    const { name: board, title } = this.#board;
    const { id, player, score, ticks } = subject;
    const shown = shownName(subject);
    // An anonymous player's id is their only secret, and means nothing to the host.
    const sub = isSignedIn(player) ? idOf(player) : null;
    return JSON.stringify({
      type,
      timestamp: isoTime(now),
      text: say(inChat(shown.name), inChat(title ?? board), score.toLocaleString('en')),
      data: { board, title, run: id, player: sub, ...shown, score, ticks, ...more },
    });
  }
}
