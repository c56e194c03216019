import type { Host } from '../contract/host.js';
import type { Admission } from '../contract/ranking.js';
import { standardBoard } from '../core/boards.js';
import { modeOf } from '../core/modes.js';
import type { Run } from '../core/run.js';

/** What a score server would say of the run. It accepts the run unless there is a `refusal`. */
export interface MockAnswer {
  /** 1 by default. */
  rank?: number | null;
  claim?: string;
  /** The code that the run wins. */
  prize?: string | null;
  /** The server's code for why it won't open the run, such as `no-tries-left`. */
  refusal?: string;
}

/** Checked, since a slip in a test would otherwise pass for a run that won nothing. */
export function checkAnswer(answer: MockAnswer): void {
  if (typeof answer !== 'object' || !answer)
    throw new TypeError('server must be an object, such as { prize: "SAVE10" }.');
  const { rank = null, claim = '', prize, refusal = '', ...others } = answer;
  const [stray] = Object.keys(others);
  if (stray) throw new TypeError(`server has no "${stray}". It takes rank, claim, prize and refusal.`);
  if (rank !== null && !(Number.isInteger(rank) && rank >= 1))
    throw new RangeError('server.rank must be a whole number from 1, or null.');
  for (const [name, value] of Object.entries({ claim, prize: prize ?? '', refusal }))
    if (typeof value !== 'string') throw new TypeError(`server.${name} must be a string.`);
  if (refusal && prize) throw new TypeError('A run that is refused can’t win a prize.');
}

/** Fires the events that a score server's answers lead to, for one run. */
export class MockServer {
  readonly admission: Admission;
  readonly #host: Host;
  readonly #run: Run;
  readonly #answer: MockAnswer;

  constructor(host: Host, run: Run, answer: MockAnswer) {
    const { seed, options } = run;
    const board = String(host.setting('board') ?? standardBoard(host.tag, modeOf(options))).toLowerCase();
    this.#host = host;
    this.#run = run;
    this.#answer = answer;
    this.admission = answer.refusal
      ? { refusal: { code: answer.refusal, message: `The mock server refused the run: ${answer.refusal}.` } }
      : { pass: { id: '', token: '', server: '', playerId: '', board, seed, options } };
  }

  /** An element of an earlier release has no such setting, and may throw if it is asked for it. */
  get keepsRunFromStarting(): boolean {
    const { element, setting } = this.#host;
    return !!this.admission.refusal && 'rankedOnly' in element && !!setting('rankedOnly');
  }

  reportRefusal(): void {
    const { refusal } = this.admission;
    if (refusal)
      this.#host.events.emit('game-error', {
        code: 'refused',
        reason: refusal.code,
        message: refusal.message,
      });
  }

  reportReceipt(): void {
    const { pass } = this.admission;
    const { rank = 1, claim = 'TEST-TEST-TEST', prize = null } = this.#answer;
    const { score } = this.#run.state;
    if (pass) this.#host.events.emit('game-submit', { board: pass.board, rank, score, claim, prize });
  }
}
