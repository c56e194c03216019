import type { z } from '@hono/zod-openapi';
import type { Context, ErrorHandler } from 'hono';
import { HTTPException } from 'hono/http-exception';
import type { Logger } from 'pino';
import { isDatabaseTrouble } from '../database/dialects.js';
import type { Health } from '../health.js';
import { Refusal, REFUSALS, RETRY_MS } from '../refusal.js';
import { errorPage } from './layout.js';

export function badRequest({ issues }: z.ZodError): Refusal {
  const causes = issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`);
  return new Refusal('bad-request', `${causes.join('; ')}.`);
}

/** A page for a person who followed a link, and JSON for anything else. */
export function refuse(
  c: Context,
  { code, message, retryAfterMs, reason }: Refusal,
  page = errorPage,
): Response | Promise<Response> {
  if (retryAfterMs !== undefined)
    c.header('Retry-After', String(Math.max(1, Math.ceil(retryAfterMs / 1000))));
  c.header('Cache-Control', 'no-store');
  const wantsPage = !c.req.path.startsWith('/v1/') && c.req.header('Accept')?.includes('text/html');
  return wantsPage ? c.html(page(message), REFUSALS[code]) : c.json({ error: reason }, REFUSALS[code]);
}

export function answerErrors(log: Logger, health: Health, page = errorPage): ErrorHandler {
  function refusalFor(error: Error, c: Context): Refusal {
    if (error instanceof Refusal) return error;
    // Hono's own, for a body that can't be parsed; or else the client has hung up.
    if (error instanceof HTTPException || c.req.raw.signal.aborted)
      return new Refusal('bad-request', 'The body must be JSON, sent as application/json.');
    const { name, message, stack } = error;
    // Not the error itself, since a database's may quote a player's row.
    log.error({ error: { name, message, stack }, method: c.req.method, path: c.req.path }, 'request failed');
    if (!isDatabaseTrouble(error))
      return new Refusal('internal', 'The server failed. Its log has the cause.');
    health.doubt();
    return new Refusal('database-unavailable', 'The database is away, or is full.', RETRY_MS);
  }
  return (error, c) => refuse(c, refusalFor(error, c), page);
}
