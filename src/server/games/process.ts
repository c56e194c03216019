import { type ChildProcess, fork } from 'node:child_process';
import { Crash, type Fault, type Turn, type TurnResult } from '../verifying/turn.js';
import type { Answer, Loaded, RulesModule } from './messages.js';

const MAX_LOAD_MS = 10_000;
const STANDARD_ERROR = 2;

/** One life of the process that runs a game's rules. Ask it one thing at a time. A failure is a `Crash`, and is for good. */
export class RulesProcess {
  readonly #child: ChildProcess;
  readonly #closed: Promise<unknown>;
  #crash?: Crash;
  #asker?: { resolve(answer: Answer): void; reject(crash: Crash): void };

  constructor(dist: URL) {
    this.#child = fork(new URL('server/rules-process.js', dist), {
      execArgv: [],
      // JSON has no Infinity, which an option's `since` may be.
      serialization: 'advanced',
      // Standard output is the server's log, or a command's result.
      stdio: ['ignore', STANDARD_ERROR, STANDARD_ERROR, 'ipc'],
    });
    this.#closed = new Promise((resolve) => this.#child.once('close', resolve));
    this.#child
      .on('message', (answer: Answer) =>
        'crash' in answer ? this.#fail(answer.crash) : this.#asker?.resolve(answer),
      )
      .on('error', ({ message }) => this.#fail({ fault: 'lost their process', detail: message }))
      .on('close', (code, signal) =>
        this.#fail({ fault: 'crashed their process', detail: `It ended with ${signal ?? code}.` }),
      );
  }

  load(module: RulesModule): Promise<Loaded> {
    return this.#ask(module, MAX_LOAD_MS) as Promise<Loaded>;
  }

  play(turn: Turn, limitMs: number): Promise<TurnResult> {
    return this.#ask(turn, limitMs) as Promise<TurnResult>;
  }

  async stop(): Promise<void> {
    this.#fail({ fault: 'were stopped' });
    await this.#closed;
  }

  #ask(question: RulesModule | Turn, limitMs: number): Promise<Answer> {
    const timer = setTimeout(() => this.#fail({ fault: `were stuck for ${limitMs / 1000} s` }), limitMs);
    return new Promise<Answer>((resolve, reject) => {
      if (this.#crash) return reject(this.#crash);
      this.#asker = { resolve, reject };
      this.#child.send(question);
    }).finally(() => clearTimeout(timer));
  }

  #fail(cause: Fault): void {
    this.#crash ??= new Crash(cause);
    this.#asker?.reject(this.#crash);
    this.#child.kill('SIGKILL');
  }
}
