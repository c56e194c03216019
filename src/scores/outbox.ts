import { isRecord, type Shelf } from '../storage/shelf.js';
import { request, type RequestError } from './client.js';
import type { Receipt } from './protocol.js';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;
/** A day past the time that a server keeps an open run, to allow for a wrong clock. */
const LIFE_MS = 8 * 24 * 60 * 60_000;

/** A finished run on its way to a server. */
export interface UnsentRun {
  server: string;
  board: string;
  id: string;
  token: string;
  name: string;
  replay: string;
  at: number;
}

export interface Delivery {
  accepted(run: UnsentRun, receipt: Receipt): void;
  refused(run: UnsentRun, error: RequestError): void;
  delayed(run: UnsentRun): void;
}

const isUnsentRun = (value: unknown): value is UnsentRun =>
  isRecord(value) &&
  ['server', 'board', 'id', 'token', 'name', 'replay'].every((field) => typeof value[field] === 'string') &&
  Date.now() - Number(value.at) < LIFE_MS;

const mayPassLater = ({ status, code }: RequestError): boolean =>
  !status || status >= 500 || status === 429 || code === 'too-soon';

/** The runs that some element of this page is sending, so that no other sends them too. */
const underWay = new Set<string>();
/** How each outbox on the page takes up what another has dropped. */
const takers = new Map<Outbox, () => void>();

/** Keeps each run in storage from before it is sent until the server has answered for good. */
export class Outbox {
  readonly #shelf: Shelf;
  readonly #delivery: Delivery;
  /** Calling one ends its wait. */
  readonly #waits = new Set<() => void>();
  readonly #life = new AbortController();

  constructor(shelf: Shelf, delivery: Delivery) {
    this.#shelf = shelf;
    this.#delivery = delivery;
    addEventListener('online', () => this.#endWaits(), { signal: this.#life.signal });
  }

  send(run: UnsentRun): void {
    this.#keep(run.id, [run]);
    void this.#deliver(run);
  }

  /** Takes up what an earlier visit left. */
  resume(isOurs: (run: UnsentRun) => boolean): void {
    const take = (): void =>
      this.#stored()
        .filter(isOurs)
        .forEach((run) => void this.#deliver(run));
    takers.set(this, take);
    take();
  }

  /** What is still unsent stays in storage. */
  dispose(): void {
    takers.delete(this);
    this.#life.abort();
    this.#endWaits();
  }

  async #deliver(run: UnsentRun): Promise<void> {
    const { server, id, token, name, replay } = run;
    if (underWay.has(id)) return;
    underWay.add(id);
    let report: (() => void) | undefined;
    for (
      let waitMs = FIRST_WAIT_MS;
      !report && !this.#life.signal.aborted;
      waitMs = Math.min(waitMs * 2, LONGEST_WAIT_MS)
    ) {
      try {
        const receipt = await request<Receipt>(server, `runs/${id}`, {
          method: 'PUT',
          body: { token, name, replay },
        });
        report = () => this.#delivery.accepted(run, receipt);
      } catch (cause) {
        const error = cause as RequestError;
        if (mayPassLater(error)) {
          this.#delivery.delayed(run);
          // At random, so that a classroom doesn't come back all at once.
          await this.#wait(Math.max(error.retryAfterMs, waitMs) * (1 + Math.random() / 4));
        } else report = () => this.#delivery.refused(run, error);
      }
    }
    underWay.delete(id);
    if (!report) return takers.forEach((take) => take());
    this.#keep(id, []);
    report();
  }

  #wait(ms: number): Promise<void> | undefined {
    if (this.#life.signal.aborted) return;
    return new Promise((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        this.#waits.delete(end);
        resolve();
      };
      const timer = setTimeout(end, ms);
      this.#waits.add(end);
    });
  }

  #endWaits(): void {
    for (const end of this.#waits) end();
  }

  #stored(): UnsentRun[] {
    const { parcels } = this.#shelf.read('outbox');
    return Array.isArray(parcels) ? parcels.filter(isUnsentRun) : [];
  }

  #keep(id: string, runs: UnsentRun[]): void {
    this.#shelf.write('outbox', {
      parcels: [...this.#stored().filter((run) => run.id !== id), ...runs],
    });
  }
}
