import type { Reason } from '../scores/protocol.js';
import { isoTime } from './calendar.js';

export const REFUSALS = {
  'bad-request': 400,
  'sign-in': 401,
  'wrong-token': 403,
  forbidden: 403,
  banned: 403,
  'no-tries-left': 403,
  'not-found': 404,
  'unknown-board': 404,
  'unknown-run': 404,
  'board-closed': 409,
  'board-not-open': 409,
  'seed-retired': 409,
  'rules-version': 409,
  'game-not-loaded': 409,
  'already-finished': 409,
  'body-too-large': 413,
  'replay-too-long': 413,
  'replay-corrupt': 422,
  'replay-unfinished': 422,
  'replay-unsupported': 422,
  'replay-mismatch': 422,
  'rules-failed': 422,
  'too-soon': 422,
  'name-empty': 422,
  'name-too-long': 422,
  'name-obscene': 422,
  'rate-limited': 429,
  internal: 500,
  'unsupported-format': 501,
  busy: 503,
  'verify-timeout': 503,
  'game-unavailable': 503,
  'database-unavailable': 503,
} as const;

export type RefusalCode = keyof typeof REFUSALS;

/** How long a caller should wait when the server can't say when it will have room. */
export const RETRY_MS = 5000;

/** A request that won't be done, with the reason. It is shown to whoever asked. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  /** Set where the same request may succeed later. */
  readonly retryAfterMs?: number;
  #at?: string;

  constructor(code: RefusalCode, message: string, retryAfterMs?: number) {
    super(message);
    this.code = code;
    this.retryAfterMs = retryAfterMs;
  }

  /** Names the moment that its message speaks of, so that a page can give it in the reader's own time. */
  about(ms: number): this {
    this.#at = isoTime(ms);
    return this;
  }

  get reason(): Reason {
    return { code: this.code, message: this.message, at: this.#at };
  }
}

/** Something wrong in what was typed or sent. */
export const mistake = (message: string): Refusal => new Refusal('bad-request', message);
