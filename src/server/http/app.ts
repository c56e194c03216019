import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { etag, RETAINED_304_HEADERS } from 'hono/etag';
import type { Logger } from 'pino';
import { adminRoutes } from '../admin/routes.js';
import { Refusal } from '../refusal.js';
import type { Services } from '../services.js';
import { noteAddress } from './address.js';
import { apiRoutes } from './api.js';
import { bodyLimit } from './body-limit.js';
import { answerErrors, refuse } from './errors.js';
import { fileRoutes } from './files.js';
import { pageRoutes } from './pages.js';
import { playRoutes } from './play.js';
import { rateLimit } from './rate-limit.js';
import type { AppSettings } from './settings.js';

export function createApp(services: Services, settings: AppSettings, log: Logger): Hono {
  const app = new Hono();
  app.use(async (c, next) => {
    const began = performance.now();
    c.header('X-Content-Type-Options', 'nosniff');
    c.header('Cache-Control', 'no-cache');
    await next();
    const { method, path } = c.req;
    log.debug({ method, path, status: c.res.status, ms: Math.round(performance.now() - began) }, 'request');
  });
  app.use(noteAddress(settings.proxies));
  const origin = settings.origins.length ? settings.origins : '*';
  app.use(
    '/v1/*',
    cors({
      origin,
      allowMethods: ['GET', 'POST', 'PUT'],
      exposeHeaders: ['ETag', 'Retry-After'],
      maxAge: 7200,
    }),
  );
  if (settings.rateLimit) {
    const limit = rateLimit(services, settings.rateLimit);
    for (const path of ['/v1/*', '/boards/*', '/watch/*', '/admin/*', '/']) app.use(path, limit);
  }
  app.route('/', adminRoutes(services, settings));
  app.on(['POST', 'PUT'], '*', bodyLimit());
  app.get(
    '*',
    etag({
      retainedHeaders: [
        ...RETAINED_304_HEADERS,
        'access-control-allow-origin',
        'access-control-expose-headers',
      ],
    }),
  );
  return app
    .route('/', apiRoutes(services, settings.publicUrl))
    .route('/', pageRoutes(services, settings))
    .route('/', playRoutes(services, settings))
    .route('/', fileRoutes(settings.dist, services.games))
    .notFound((c) => refuse(c, new Refusal('not-found', `There is no route for this ${c.req.method}.`)))
    .onError(answerErrors(log, services.health));
}
