import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Database, Delivery, Webhook } from '../database/tables.js';
import { Leases } from '../leases.js';
import {
  type Attempt,
  byAge,
  dueDeliveries,
  LEADER_CHANGED,
  leaseWebhook,
  moveWebhookLeases,
  noteAttempts,
  postponeLeaders,
  unsentLeaders,
  webhooksWithWork,
} from '../store/deliveries.js';
import { post } from './post.js';

const POLL_MS = 500;
const BATCH_SIZE = 500;
/** After this a batch begins no more requests, so that what has arrived is soon noted. */
const BATCH_MS = 2000;
const REQUESTS_AT_ONCE = 8;
const FIRST_PAUSE_MS = 5000;
const LONGEST_PAUSE_MS = 6 * 60 * 60_000;

export const pauseAfter = (failures: number): number =>
  Math.min(FIRST_PAUSE_MS * 4 ** (failures - 1), LONGEST_PAUSE_MS);

/**
 * Sends what is stored, apart from any request. One server at a time holds a webhook, and each webhook goes at its own
 * pace. A delivery is marked only once it has arrived, so after a crash it may be sent twice, but never not at all.
 */
export class Dispatcher {
  readonly #db: Database;
  readonly #now: () => number;
  readonly #log: Logger;
  readonly #leases: Leases;
  readonly #stop = new AbortController();
  readonly #underWay = new Set<Promise<void>>();
  readonly #polling: Promise<void>;
  #isInTrouble = false;

  constructor(db: Database, now: () => number, log: Logger) {
    this.#db = db;
    this.#now = now;
    this.#log = log;
    this.#leases = new Leases(db, now, { take: leaseWebhook, move: moveWebhookLeases });
    setMaxListeners(0, this.#stop.signal);
    this.#polling = this.#poll();
  }

  /** What is cut off stays due. */
  async close(): Promise<void> {
    this.#stop.abort();
    await this.#polling;
    await Promise.all(this.#underWay);
  }

  async #poll(): Promise<void> {
    const { signal } = this.#stop;
    while (await sleep(POLL_MS, true, { signal }).catch(() => false)) {
      try {
        for (const webhook of await webhooksWithWork(this.#db, this.#now())) this.#start(webhook);
        this.#isInTrouble = false;
      } catch (error) {
        this.#complain(error);
      }
    }
  }

  #start(webhook: Webhook): void {
    const work = this.#leases
      .during(webhook.id, () => this.#sendBatch(webhook))
      .then((wasHeld) => (wasHeld ? moveWebhookLeases(this.#db, [webhook.id], 0) : undefined))
      .catch((error: unknown) => this.#complain(error))
      .finally(() => this.#underWay.delete(work));
    this.#underWay.add(work);
  }

  async #sendBatch(webhook: Webhook): Promise<void> {
    const [db, { signal }] = [this.#db, this.#stop];
    const due = await dueDeliveries(db, webhook.id, this.#now(), BATCH_SIZE);
    const others = due.filter(({ event }) => event !== LEADER_CHANGED).sort(byAge);
    const leaders = others.length < due.length ? await unsentLeaders(db, webhook.id) : [];
    const [began, deadline] = [this.#now(), performance.now() + BATCH_MS];
    const attempts: Attempt[] = [];
    const sendFrom = async (queue: Delivery[]): Promise<void> => {
      while (queue.length && performance.now() < deadline && !signal.aborted) {
        const [delivery] = queue.splice(0, 1);
        const { isDelivered, outcome } = await post(webhook, delivery, signal);
        if (!isDelivered && signal.aborted) return;
        const dueAt = isDelivered ? null : began + pauseAfter(delivery.attempts + 1);
        attempts.push({ id: delivery.id, outcome, due_at: dueAt });
        if (dueAt !== null && queue === leaders) return postponeLeaders(db, webhook.id, dueAt);
      }
    };
    // Leaders go one by one, and wait behind one that fails, so that the last that a chat hears of is the one who leads.
    await Promise.all([leaders, ...Array.from({ length: REQUESTS_AT_ONCE }, () => others)].map(sendFrom));
    if (attempts.length) await noteAttempts(db, attempts);
  }

  /** Once for each spell of trouble, since it looks twice a second. */
  #complain(error: unknown): void {
    if (!this.#isInTrouble) this.#log.warn({ error: String(error) }, 'webhooks are held up');
    this.#isInTrouble = true;
  }
}
