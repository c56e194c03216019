import { Refusal, RETRY_MS } from '../refusal.js';
import { FairQueue, type Sender } from './fair-queue.js';
import { Crash, type Engine, type Turn, type TurnResult, type Verdict } from './turn.js';

export interface VerifierSettings {
  workers: number;
  /** How many replays may wait for a worker. */
  queue: number;
  timeoutMs: number;
}

/** The longest that a newcomer waits for a worker that is busy with a long replay. */
const TURN_MS = 3;

interface Worker {
  engine: Engine;
  isBusy: boolean;
  dropped: number[];
}

interface Job {
  id: number;
  replay: string;
  sender: Sender;
  spentMs: number;
  worker?: Worker;
  resolve(verdict: Verdict): void;
  reject(reason: unknown): void;
}

const busy = (): Refusal => new Refusal('busy', 'Too many runs are waiting to be verified.', RETRY_MS);
export const tooSlow = (): Refusal =>
  new Refusal('verify-timeout', 'The replay took too long to verify.', RETRY_MS);

/** Plays replays in other threads, so that this one goes on answering, and in turns, so that none holds up another. */
export class Verifier {
  readonly #workers: Worker[];
  readonly #settings: VerifierSettings;
  readonly #queue = new FairQueue<Job>();
  readonly #keepsRunsApart: boolean;
  #lastId = 0;
  #isClosed = false;

  /** If it `keepsRunsApart`, a worker plays one run to its end, and begins the next with a fresh engine. */
  constructor(
    engineAt: (index: number) => Engine,
    settings: VerifierSettings,
    { keepsRunsApart = false } = {},
  ) {
    this.#settings = settings;
    this.#keepsRunsApart = keepsRunsApart;
    this.#workers = Array.from({ length: settings.workers }, (_, at) => ({
      engine: engineAt(at),
      isBusy: false,
      dropped: [],
    }));
  }

  /** Throws a refusal, which is no verdict, when there is no room, the time runs out or `signal` calls it off. */
  judge(replay: string, sender: Sender, signal?: AbortSignal): Promise<Verdict> {
    const { workers, queue } = this.#settings;
    return new Promise((resolve, reject) => {
      const job: Job = { id: ++this.#lastId, replay, sender, spentMs: 0, resolve, reject };
      const callOff = (): void => this.#drop(job, new Refusal('busy', 'Its sender has hung up.', RETRY_MS));
      if (this.#isClosed) return reject(busy());
      this.#queue.add(job);
      if (signal?.aborted) return callOff();
      signal?.addEventListener('abort', callOff, { once: true });
      const surplus = this.#queue.jobs.length > workers + queue && this.#queue.surplus();
      if (surplus) this.#drop(surplus, busy());
      this.#giveTurns();
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const job of this.#queue.jobs) this.#drop(job, busy());
    await Promise.all(this.#workers.map(({ engine }) => engine.stop()));
  }

  #drop(job: Job, reason: unknown): void {
    if (!this.#queue.remove(job)) return;
    job.worker?.dropped.push(job.id);
    job.reject(reason);
  }

  #giveTurns(): void {
    for (const worker of this.#workers) {
      if (worker.isBusy) continue;
      const [begun] = this.#keepsRunsApart ? this.#heldBy(worker) : [];
      const job = begun ?? this.#queue.next((each) => (each.worker ?? worker) === worker);
      if (job) void this.#takeTurn(worker, job);
    }
  }

  #heldBy(worker: Worker): Job[] {
    return this.#queue.jobs.filter((job) => job.worker === worker);
  }

  async #takeTurn(worker: Worker, job: Job): Promise<void> {
    const replay = job.worker ? undefined : job.replay;
    const turn: Turn = { id: job.id, replay, ms: TURN_MS, dropped: worker.dropped.splice(0) };
    job.worker = worker;
    worker.isBusy = true;
    try {
      this.#record(job, await worker.engine.play(turn));
    } catch (error) {
      // The others go first, since they are likelier to be sound.
      if (error instanceof Crash)
        for (const other of this.#heldBy(worker)) if (other !== job) this.#drop(other, error);
      this.#drop(job, error);
      this.#beginAgain(worker);
    }
    if (this.#keepsRunsApart && !this.#heldBy(worker).length) await worker.engine.stop();
    worker.isBusy = false;
    this.#giveTurns();
  }

  #record(job: Job, { spentMs, verdict }: TurnResult): void {
    this.#queue.charge(job, spentMs);
    job.spentMs += spentMs;
    if (verdict && this.#queue.remove(job)) job.resolve(verdict);
    else if (job.spentMs > this.#settings.timeoutMs) this.#drop(job, tooSlow());
  }

  /** A thread that was stuck or has crashed is replaced, and the runs that it held are lost with it. */
  #beginAgain(worker: Worker): void {
    for (const job of this.#heldBy(worker)) {
      worker.dropped.push(job.id);
      Object.assign(job, { worker: undefined, spentMs: 0 });
    }
  }
}
