import type { MiddlewareHandler } from 'hono';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { MINUTE_MS } from '../calendar.js';
import { keyedDigest } from '../codes.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import { countRequest } from '../store/request-counts.js';

/** It is a POST only to keep the token out of addresses, which proxies log. */
const PLAYER_STATUS = /^\/v1\/boards\/[^/]+\/player$/;

const tooMany = (waitMs: number): Refusal =>
  new Refusal('rate-limited', 'Too many requests from this address.', waitMs);

/**
 * Allows each address `limit` reads and `limit` writes a minute. Writes are counted in the database, so that the
 * limit holds across servers. Each server also counts for itself, so that neither a read nor a flood causes a write.
 */
export function rateLimit({ db, secret, now }: Services, limit: number): MiddlewareHandler {
  const nearby = new RateLimiterMemory({ points: limit, duration: MINUTE_MS / 1000 });
  return async (c, next) => {
    const writes = !/^(GET|HEAD)$/.test(c.req.method) && !PLAYER_STATUS.test(c.req.path);
    const address = c.get('address');
    await nearby.consume(`${writes} ${address}`).catch(({ msBeforeNext }: RateLimiterRes) => {
      throw tooMany(msBeforeNext);
    });
    if (writes) {
      const minute = Math.floor(now() / MINUTE_MS);
      const client = keyedDigest(secret, `client ${minute} ${address}`).slice(0, 16);
      if ((await countRequest(db, client, minute)) > limit) throw tooMany(MINUTE_MS - (now() % MINUTE_MS));
    }
    await next();
  };
}
