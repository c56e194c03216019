import { Reporter } from '../cabinet/reporter.js';
import { TopTen } from '../cabinet/top-ten.js';
import type { Host } from '../contract/host.js';
import type { Runner } from '../contract/runner.js';
import type { Result } from '../core/rules.js';
import type { Run } from '../core/run.js';
import { Shelf } from '../storage/shelf.js';
import type { MockServer } from './mock-server.js';

const nothing = (): void => {};
/** In memory, so that `best` grows from run to run of one element, and no test affects another. */
const shelves = new WeakMap<Element, Shelf>();

/** Takes the cabinet's place for one run, so that a listener can call the element's methods as it would in play. */
export class HeadlessCabinet implements Runner {
  readonly isDemo = false;
  readonly coversPoster = false;
  readonly holdsPausedRun = false;
  readonly refresh = nothing;
  readonly interrupt = nothing;
  readonly settle = nothing;
  readonly #host: Host;
  readonly #run: Run;
  readonly #step: () => void;
  readonly #leave: () => void;
  readonly #server?: MockServer;
  /** Null once the run has ended or was abandoned. */
  #reporter: Reporter | null;
  #wake = nothing;
  #hasFinished = false;

  constructor(host: Host, run: Run, step: () => void, leave: () => void, server?: MockServer) {
    this.#host = host;
    this.#run = run;
    this.#step = step;
    this.#leave = leave;
    this.#server = server;
    const stakes = server?.admission ?? {};
    this.#reporter = new Reporter(host, {}, { run, stakes, isAssisted: false }, String, nothing);
  }

  async play(): Promise<Result> {
    const { events, lifecycle, element } = this.#host;
    const run = this.#run;
    if (this.#server?.keepsRunFromStarting) return this.#turnAway();
    events.hold(() => {
      lifecycle.send('play');
      this.#reporter?.began();
      this.#server?.reportRefusal();
    });
    while (!run.ended && element.isConnected) {
      if (lifecycle.isIn('paused')) await new Promise<void>((wake) => (this.#wake = wake));
      else this.#step();
      events.hold(() => this.#reporter?.ticked());
    }
    if (run.ended) this.end();
    run.stop();
    if (this.#hasFinished) this.#server?.reportReceipt();
    return run.result();
  }

  start(seed: string | null | undefined): Promise<void> {
    this.#leave();
    return this.#host.element.start({ seed });
  }

  startDemo(): void {
    this.#leave();
  }

  pause(): void {
    const { lifecycle } = this.#host;
    if (!this.#run.ended && lifecycle.isIn('playing')) lifecycle.send('pause');
  }

  resume(): void {
    const { lifecycle } = this.#host;
    this.#wake();
    if (this.#reporter && lifecycle.isIn('paused')) lifecycle.send('resume');
  }

  end(): void {
    const { element, events, lifecycle } = this.#host;
    const reporter = this.#reporter;
    if (!reporter || !lifecycle.accepts('lose')) return;
    this.clear();
    this.#hasFinished = true;
    const shelf = shelves.get(element) ?? new Shelf(() => false);
    shelves.set(element, shelf);
    const topTen = new TopTen(shelf, this.#run.rules, this.#run.options, false);
    topTen.add(this.#run, '');
    events.hold(() => reporter.ended(topTen.best));
  }

  clear(): void {
    this.#reporter = null;
    this.#run.stop();
    this.#wake();
  }

  dispose(): void {
    this.clear();
  }

  snapshot(): object {
    return this.#run.rules.snapshot(this.#run.state);
  }

  #turnAway(): Result {
    const { events, lifecycle, element } = this.#host;
    events.hold(() => {
      lifecycle.send('load');
      element.reset();
      this.#server?.reportRefusal();
    });
    return this.#run.result();
  }
}
