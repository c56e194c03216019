import { request, type RequestError } from './client.js';
import type { Receipt } from './protocol.js';
import { RunList, type UnsentRun } from './run-list.js';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;

export interface Delivery {
  accepted(run: UnsentRun, receipt: Receipt): void;
  refused(run: UnsentRun, error: RequestError): void;
  /** Unless it `isSaved`, it is lost with the page. */
  delayed(run: UnsentRun, isSaved: boolean): void;
}

const mayPassLater = ({ status, code }: RequestError): boolean =>
  !status || status >= 500 || status === 429 || code === 'too-soon';

/** The runs that some element of this page is sending or is asking a name for, so that no other sends them too. Another copy of this code
 * has other tags, and an outbox takes up only the runs of its own. */
const underWay = new Set<string>();
/** How each outbox on the page takes up what another has dropped. */
const takers = new Map<Outbox, () => void>();

/** Keeps each run in storage from before it is sent until the server has answered for good. */
export class Outbox {
  /** The runs that were refused with nobody there to hear it. */
  readonly refusals: RunList;
  readonly #parcels: RunList;
  readonly #delivery: Delivery;
  /** Calling one ends its wait. */
  readonly #waits = new Set<() => void>();
  readonly #life = new AbortController();

  constructor(mayStore: () => boolean, delivery: Delivery) {
    this.refusals = new RunList(mayStore, 'outbox', 'refusals');
    this.#parcels = new RunList(mayStore, 'outbox', 'parcels');
    this.#delivery = delivery;
    addEventListener('online', () => this.#endWaits(), { signal: this.#life.signal });
  }

  send(run: UnsentRun): void {
    this.save(run);
    underWay.delete(run.id);
    void this.#deliver(run);
  }

  /** Leaves a run for a later visit to send. Returns whether it will outlast the page. */
  save(run: UnsentRun): boolean {
    underWay.add(run.id);
    this.#parcels.change([], run);
    return this.#parcels.outlastsPage;
  }

  withdraw(run: UnsentRun): void {
    this.#parcels.change([run]);
  }

  has({ id }: UnsentRun): boolean {
    return this.#parcels.all.some((run) => run.id === id);
  }

  /** Takes up what an earlier visit left. */
  resume(isOurs: (run: UnsentRun) => boolean): void {
    const take = (): void => this.#parcels.all.filter(isOurs).forEach((run) => void this.#deliver(run));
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
    const { server, id, token, name, replay, playerId } = run;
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
          body: { token, name, replay, playerId },
        });
        report = () => this.#delivery.accepted(run, receipt);
      } catch (cause) {
        const error = cause as RequestError;
        if (mayPassLater(error)) {
          this.#delivery.delayed(run, this.#parcels.outlastsPage);
          // At random, so that a classroom doesn't come back all at once.
          await this.#wait(Math.max(error.retryAfterMs, waitMs) * (1 + Math.random() / 4));
        } else report = () => this.#delivery.refused(run, error);
      }
    }
    underWay.delete(id);
    if (!report) return takers.forEach((take) => take());
    this.withdraw(run);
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
}
