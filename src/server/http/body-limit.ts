import type { Context, MiddlewareHandler } from 'hono';
import { Refusal, RETRY_MS } from '../refusal.js';
import { BodyBudget } from './body-budget.js';

const MAX_BODY_BYTES = 512 * 1024;
const MAX_DISCARDED_BYTES = 16 * 1024 * 1024;
/** Parsing costs by the value more than by the byte, and a real body has three or four. */
const MAX_JSON_VALUES = 10_000;

function noRoom(c: Context): Refusal {
  c.header('Connection', 'close');
  return new Refusal('busy', 'Too many uploads are under way.', RETRY_MS);
}

function checkValueCount(body: Buffer): void {
  let values = 0;
  for (const mark of ',[{')
    for (let at = body.indexOf(mark); at >= 0; at = body.indexOf(mark, at + 1))
      if (++values > MAX_JSON_VALUES) throw new Refusal('bad-request', 'The body holds too many values.');
}

/**
 * Hono's own limit answers while the client is still sending, and the client then sees a broken connection in place
 * of the 413. This one reads on, within reason, and throws away what is too much.
 */
async function readBody(c: Context, declared: number, hold: (size: number) => boolean): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of c.req.raw.body?.values({ preventCancel: true }) ?? []) {
    size += (chunk as Uint8Array).length;
    if (size > MAX_DISCARDED_BYTES) {
      c.header('Connection', 'close');
      break;
    }
    if (Math.max(size, declared) > MAX_BODY_BYTES) continue;
    if (!hold(size)) throw noRoom(c);
    chunks.push(chunk as Uint8Array);
  }
  if (size > MAX_BODY_BYTES) throw new Refusal('body-too-large', 'The body is over 512 KiB.');
  return Buffer.concat(chunks);
}

/** Limits each body, and all of them together. */
export function bodyLimit(): MiddlewareHandler {
  const budget = new BodyBudget();
  return async (c, next) => {
    const { url, method, headers, signal } = c.req.raw;
    const address = c.get('address');
    const declared = Number(headers.get('Content-Length'));
    if (declared <= MAX_BODY_BYTES && !budget.allows(address, declared, declared)) throw noRoom(c);
    let held = 0;
    function hold(size: number): boolean {
      if (!budget.allows(address, Math.max(size, declared), size - held)) return false;
      budget.count(address, size - held);
      held = size;
      return true;
    }
    try {
      const body = await readBody(c, declared, hold);
      checkValueCount(body);
      c.req.raw = new Request(url, { method, headers, signal, body });
      await next();
    } finally {
      budget.count(address, -held);
    }
  };
}
