import { plainJson } from '../core/json.js';
import type { Reason } from './protocol.js';

const TIMEOUT_MS = 45_000;

/** The server's refusal, or with status 0, no answer from it. */
export class RequestError extends Error {
  readonly status: number;
  readonly code: string;
  readonly retryAfterMs: number;
  /** When the board opens, when it closed, or when there are more tries. */
  readonly at?: string;

  constructor(status: number, code: string, message: string, retryAfterMs = 0, at?: string) {
    super(message);
    this.status = status;
    this.code = code;
    this.retryAfterMs = retryAfterMs;
    this.at = at;
  }
}

export const retryAfterMsOf = ({ headers }: Response): number =>
  Number(headers.get('Retry-After')) * 1000 || 0;

export const unreachable = (server: string): RequestError =>
  new RequestError(0, 'unreachable', `No score server answered at ${server}.`);

/** The `server` attribute as an absolute URL that ends in a slash, however it was written. */
export function serverUrl(written: string): string {
  const lacksScheme = /^(localhost|[\w-]+(\.[\w-]+)+)(:\d+)?(\/|$)/i.test(written);
  try {
    return new URL((lacksScheme ? '//' : '') + written.replace(/\/*$/, '/'), document.baseURI).href;
  } catch {
    // A request to it fails like one to any server that isn't there.
    return written;
  }
}

export const boardPath = (board: string): string => `boards/${encodeURIComponent(board)}`;

interface Sending {
  method?: 'POST' | 'PUT';
  body?: object;
  signal?: AbortSignal;
}

/** Calls a route under `/v1/`. Throws nothing but RequestErrors. */
export async function request<Answer>(
  server: string,
  path: string,
  { method, body, signal }: Sending = {},
): Promise<Answer> {
  let response: Response | undefined;
  let refusal: Partial<Reason> | undefined;
  const text = plainJson(body);
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    response = await fetch(`${server}v1/${path}`, {
      method,
      body: text,
      // So that a score sent as the page closes still arrives. Browsers allow 64 KiB of this at once.
      keepalive: method === 'PUT' && text.length < 16_000,
      headers: body && { 'Content-Type': 'application/json' },
      credentials: 'omit',
      signal: signal ?? timeout.signal,
    });
    const answer = (await response.json()) as Answer & { error?: typeof refusal };
    if (response.ok) return answer;
    refusal = answer.error;
  } catch {
    // No answer, or one from something else, such as a proxy or a hotel's sign-in page.
  } finally {
    clearTimeout(timer);
  }
  if (!response || !refusal?.code) throw unreachable(server);
  throw new RequestError(
    response.status,
    refusal.code,
    String(refusal.message),
    retryAfterMsOf(response),
    refusal.at,
  );
}
